"""The finished games. Each has a `main()` that plays it."""
