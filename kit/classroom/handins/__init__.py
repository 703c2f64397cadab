"""Finds each student's work in a download, and runs it for the answers that it defines."""
