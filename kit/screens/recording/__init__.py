"""What a run did, as plain data: its pictures, its keys, and the learner's variables."""
