"""The steps of the Birds vs Bats lessons and exercise."""
