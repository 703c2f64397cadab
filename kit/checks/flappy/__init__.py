"""The checks for Flappy: a module for each big step, and one for each lesson."""
