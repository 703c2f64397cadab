"""Running a learner's code where Python itself is in a web page, with no threads or processes."""
