import itertools
import os
import random
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts its background jobs with Ctrl+C ignored, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Thousands of checks fail on purpose here, and a search for each one's repair would take an hour.
os.environ["KIT_REPAIR"] = "0"


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test may touch the progress or the scores of whoever runs it."""
    monkeypatch.setenv("KIT_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.delenv("KIT_SCORES", raising=False)


@pytest.fixture(autouse=True)
def same_chances(monkeypatch):
    """A game that is given no seed is the same game in every run of its test."""
    seeds, seed = itertools.count(1), random.Random.seed

    def seeded(self, a=None, version=2):
        seed(self, next(seeds) if a is None else a, version)

    monkeypatch.setattr(random.Random, "seed", seeded)
    random.seed(0)
