"""Keeps a run's input on a tape, and plays it again through the learner's code as it now is."""
