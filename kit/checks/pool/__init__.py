"""The steps of the pool lessons and exercise."""
