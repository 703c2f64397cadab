"""Runs a learner's code under limits. `runner` is the interface that the rest of the kit uses."""
