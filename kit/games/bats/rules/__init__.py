"""The rules of Birds vs Bats. Nothing here draws.

game.py      one frame, in order; the keys; score and levels
bird.py      what every bird does
birds.py     the twelve, each with its figures and its power
enemies.py   bats, obstacles, shots and the biomes
loot.py      eggs and the three power-ups
goals.py     the achievements
"""
