"""How Birds vs Bats looks. Nothing here changes the game."""
