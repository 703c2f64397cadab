import pytest

from kit.games.cards import confirm_leaving, end_screen
from kit.games.menus import menu
from kit.graphics import GraphWin
from kit.screens.headless import Headless
from kit.screens.script import click, default_script, press

QUIT = (438, 322)


def outcome(screen, script):
    with Headless(script, seconds=4):
        return screen(GraphWin("", 600, 600))
    return None


@pytest.mark.parametrize(
    ("script", "game_keys", "choice"),
    [
        ([press(0.2, "space"), press(0.3, "Escape"), click(0.4, *QUIT)], (), None),
        ([press(0.3 * n, "space") for n in range(1, 7)], (), None),
        ([press(0.2, "Right"), press(1.5, "space")], (), "Play again"),
        ([click(1, *QUIT)], (), "Quit"),
        ([click(0.3 * n, *QUIT) for n in range(1, 12)], (), "Quit"),
        ([press(0.2, "Return")], (), "Play again"),
        ([press(0.2, "Return")], ["Return"], None),
        (default_script(4), (), "Play again"),
    ],
)
def test_an_end_screen_waits_until_the_player_has_stopped_playing(script, game_keys, choice):
    assert outcome(lambda win: end_screen(win, "END", ["0"], game_keys=game_keys), script) == choice


@pytest.mark.parametrize(
    ("second", "choice"),
    [(click(0.3, 302, 100), None), (click(0.3, 300, 146), "B"), (click(0.8, 300, 100), "A")],
)
def test_a_double_click_chooses_from_one_menu_only(second, choice):
    def two_menus(win):
        menu(win, ["Play"], 300, 100)
        return menu(win, ["A", "B"], 300, 100)

    assert outcome(two_menus, [click(0.1, 300, 100), second]) == choice


@pytest.mark.parametrize(
    ("keys", "leaves"), [(["Escape"], False), (["Return"], False), (["Right", "Return"], True)]
)
def test_leaving_has_to_be_chosen(keys, leaves):
    assert outcome(confirm_leaving, [press(0.1, key) for key in keys]) is leaves
