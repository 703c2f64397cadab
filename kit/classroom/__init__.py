"""What an instructor runs on a class's hand-ins."""
