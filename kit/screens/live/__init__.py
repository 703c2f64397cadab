"""The screen in a notebook. docs/architecture.md says how its parts fit together."""
