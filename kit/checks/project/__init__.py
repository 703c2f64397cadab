"""The checks for the final project."""
