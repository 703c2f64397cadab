"""The checks for Pong."""
