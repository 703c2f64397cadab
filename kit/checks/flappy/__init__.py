"""The checks for Flappy."""
