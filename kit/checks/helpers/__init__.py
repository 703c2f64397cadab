"""What a step is written with: calls, tables of cases, mistakes, and pictures."""
