"""Birds vs Bats. docs/bats.md is the guide, and rules/ has the rules."""

from kit.games.bats.app import main, play_with, watch
from kit.games.bats.config.sample import sample_config
from kit.games.bats.config.yaml_file import ConfigError
from kit.games.bats.config_loading import load_config, make_config
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import (
    Blue,
    Clockwork,
    Dinosaur,
    Glitch,
    Gold,
    Orange,
    Patchwork,
    Purple,
    Red,
    Stealth,
    White,
    Yellow,
)
from kit.games.bats.simulation import simulate

__all__ = [
    "Bird",
    "Blue",
    "Clockwork",
    "ConfigError",
    "Dinosaur",
    "Glitch",
    "Gold",
    "Orange",
    "Patchwork",
    "Purple",
    "Red",
    "Stealth",
    "White",
    "Yellow",
    "load_config",
    "main",
    "make_config",
    "play_with",
    "sample_config",
    "simulate",
    "watch",
]
