"""`kit grade`: the source's own checks, run on the answers that each hand-in defines."""
