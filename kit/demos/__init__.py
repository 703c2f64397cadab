"""Pictures and playgrounds that the lessons run the learner's code in."""
