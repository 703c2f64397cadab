"""Reads cells and programs: magics, statements, placeholders and definitions."""
