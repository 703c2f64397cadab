"""A student's own copy of the course: making it, taking it home, and finding what is wrong."""
