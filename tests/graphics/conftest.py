import pytest

from kit.graphics import GraphWin
from kit.screens.headless import Headless


@pytest.fixture
def screen():
    with Headless(seconds=600, record=True) as screen:
        yield screen


@pytest.fixture
def win(screen):
    window = GraphWin("Test", 100, 100)
    window.setBackground("white")
    return window
