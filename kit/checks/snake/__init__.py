"""The steps of the Snake lessons and exercise."""
