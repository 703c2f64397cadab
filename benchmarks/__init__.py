"""Speed, as ratios to baselines measured in the same run. docs/speed.md has the figures."""
