"""Finds the slip behind a failed check, by trying small edits to the learner's own code."""
