"""Who is stuck: a page about a class, from their files. No student's code is run."""
