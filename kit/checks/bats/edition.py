"""The learner's own edition: the finished game, with their birds and their settings."""

from statistics import median
from typing import Any
from unittest.mock import patch

from kit.checks import NotYet, Step
from kit.checks.helpers.pilots import run_piloted
from kit.games.bats import make_config, simulate
from kit.games.bats.rules.birds import TWELVE
from kit.games.bats.rules.game import Game
from kit.screens.headless import Headless

edition = Step(
    "bats.edition",
    "Your whole game",
    takes=["main"],
    in_order=True,
    saves="my_bats_game",
    is_design=True,
)

SHORTEST_SECONDS = 15


@edition.part("starts Birds vs Bats", seconds=5)
def game_of(main: Any) -> Game:
    """The last game that `main` sets up, so that any simulated before it do not count."""
    with patch.object(Game, "__init__", autospec=True, side_effect=Game.__init__) as set_up:
        run_piloted(main, screen := Headless(seconds=0.2))
    if not (set_up.called and screen.windows):
        advice = "It should call bats.main, with your settings and your birds."
        raise NotYet("main() did not open a game of Birds vs Bats.", advice, mistake="no-game")
    game: Game = set_up.call_args.args[0]
    return game


@edition.part("has a bird of yours in the flock", seconds=5)
def stars_their_bird(main: Any) -> None:
    game = game_of(main)
    if all(type(bird) in TWELVE for bird in game.birds):
        names = ", ".join(sorted({bird.name for bird in game.birds}))
        raise NotYet(
            f"The game starts with only the kit's birds: {names}.",
            'Name one of yours in the "formation" of the settings that bats.main is given.',
            mistake="no-own-bird",
        )


@edition.part("has a balance of your own", seconds=5)
def changes_a_setting(main: Any) -> None:
    flock = {"birds": {"formation", "randomize_lanes"}}
    if game_of(main).config.model_dump(exclude=flock) == make_config().model_dump(exclude=flock):
        raise NotYet(
            "Apart from the flock, every setting has its usual value.",
            "Change at least one more, such as the lives or the pace.",
            mistake="usual-settings",
        )


@edition.part("gives the player a chance", seconds=20)
def can_be_survived(main: Any) -> None:
    game = game_of(main)
    results = simulate(game.config, 5, birds=game.own_kinds, most_seconds=SHORTEST_SECONDS + 1)
    if (seconds := median(result.seconds for result in results)) < SHORTEST_SECONDS:
        raise NotYet(
            f"The bot's median game lasts {seconds:g} seconds.",
            f"It should last at least {SHORTEST_SECONDS}. Make it easier.",
            mistake="too-short",
        )
