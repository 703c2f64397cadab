"""Runs a step's parts on a learner's answer, and explains what went wrong."""
