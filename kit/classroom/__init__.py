"""What an instructor or an author runs, as opposed to what a notebook imports."""
