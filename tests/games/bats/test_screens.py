from itertools import pairwise

import pytest

from kit import play
from kit.games import bats
from kit.games.bats import app
from kit.games.bats.look.field import Field
from kit.games.bats.look.sounds import Sounds
from kit.games.bats.look.view import View
from kit.games.bats.rules import loot
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer
from kit.graphics import GraphWin
from kit.screens.headless import Headless
from tests.games.bats.staging import give, press, scene
from tests.games.support import clicks, frames, perform, sees, words


class Owl(bats.Bird):
    speed, damage, color, look, rarity = 2, 9, "brown", "hat", "rare"
    about = "Shoots twice."

    def power(self):
        self.shoot(4)
        self.shoot(4, speed=2)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_menu_help_quitting_and_playing_again():
    def player(screen):
        for label in ("Achievements", "Back", "Play", "Help"):
            yield from clicks(screen, label)
        for told in ("costs 200 points", "stunned", "Egg: a new bird"):
            assert told in " ".join(words(screen.windows[0]))
            yield from clicks(screen, "Next")
        shown = words(screen.windows[0])
        assert not any("[...]" in text for text in shown)
        assert {"Yellow", "Glitch", "Level 1: Windy Woods"} <= shown
        yield from frames(100)
        assert words(screen.windows[0]) == shown  # paused
        yield from clicks(screen, "Back")
        yield from sees(screen, "54")
        for answer in ("Keep playing", "Leave"):
            screen.press("Q")
            yield from clicks(screen, answer)
        for text in ("GAME OVER", "Score: 54", "Level 1", "Time 00:00:01"):
            yield from sees(screen, text)
        yield from clicks(screen, "Play again")
        yield from sees(screen, "GAME OVER")  # with nobody playing
        yield from clicks(screen, "Quit")

    screen = perform(bats.main, player)
    assert not screen.timed_out
    assert screen.sounds.count("lose") == 1 and "pot" in screen.sounds


def test_a_sound_is_heard_once_however_many_birds_make_it():
    game = scene("red! red! red")
    sounds = Sounds(game)
    with Headless() as screen:
        for lanes in ([0, 1], [], [2]):
            for lane in lanes:
                press(game, lane)
            sounds.play()
    assert screen.sounds == ["flap", "shoot"]


@pytest.mark.parametrize("count", [1, 4, 9, 10])
def test_play_with_flies_every_bird_or_says_why_not(count, monkeypatch, capsys):
    flying = []
    monkeypatch.setattr(app, "run", lambda win, game, *_, **__: flying.extend(game.birds))
    kinds = [type(f"Owl{n}", (Owl,), {}) for n in range(count)]
    with Headless(seconds=0.1):
        bats.play_with(*kinds)
    assert {type(bird) for bird in flying if isinstance(bird, Owl)} == set(kinds[:9])
    assert sum(isinstance(bird, Owl) for bird in flying) == min(9, max(3, count))
    assert ("only from eggs: Owl9" in capsys.readouterr().out) == (count > 9)


def test_birds_move_in_every_picture_and_the_cursor_answers_at_once():
    game, heights, views = scene("red", controls={"right": ["d", "Right"]}), [], []

    def main():
        views.append(View(win := GraphWin("", *Field(game.config).size), game))
        app.run(win, game, views[0])

    def player(screen):
        yield from frames(20)
        for _ in range(60):
            heights.append(views[0]._actors[game.birds[0]].layer.shapes[2].getAnchor().y)
            yield
        before = game.frame
        for key in ("d", "Down", "Right"):
            screen.press(key)
        yield
        assert (game.cursor, game.frame) == (2, before)

    perform(main, player)
    assert [a - b for a, b in pairwise(heights)] == pytest.approx([17 / 24] * 59, rel=0.02)


@pytest.mark.parametrize("level", [1, 4, 7, 10, 13, 16])
def test_every_biome_and_bird_is_drawn_on_a_field_of_any_size(level):
    layout = {"width": 24 + 6 * level, "height": 15 + 2 * level, "num_balls": 12}
    flock = {"formation": list(Game().kinds)}
    with Headless(seconds=4) as screen:
        bats.watch(
            bats.make_config(
                layout=layout,
                birds=flock,
                progression={"first_level": level},
                timing={"base_sleep": 0.05},
            ),
            seed=1,
        )
    assert len(screen.windows[0].toImage().getcolors(10**6)) > 500


def test_a_bird_from_a_notebook_drops_hatches_flies_and_is_drawn():
    game = Game(seed=1, birds=[Owl])
    game.lanes[3] = None
    assert "owl_egg" in {loot.drop(game, 1, 0, 5).name for _ in range(1000)}
    give(game, "owl_egg")
    press(game, 3)
    assert [shot.speed for shot in game.shots] == [1, 2]

    def player(screen):
        yield from frames(3)
        assert (165, 42, 42) in {color for _, color in screen.windows[0].toImage().getcolors(10**6)}
        yield from clicks(screen, "Help")
        for _ in range(4):
            yield from clicks(screen, "Next")
        yield from sees(screen, "Shoots twice.")

    perform(lambda: bats.play_with(Owl), player)


@pytest.mark.parametrize(
    ("figures", "said"),
    [
        ({"speed": "2"}, "Owl.speed is '2'"),
        ({"look": "owl"}, "one of tuft"),
        ({"power": lambda: None}, r"def power\(self\)"),
        ({"power": lambda self: self.shoot()}, "(?s)failed.*damage"),
        ({"power": lambda self: self.shoot("3")}, "needs a number"),
        ({"power": lambda self: self.affect("fast", 1, speed=None)}, "needs a number"),
        ({"each_frame": lambda self: 1 / 0}, "(?s)Owl in lane.*ZeroDivisionError"),
        ({"__init__": lambda self, game, lane: None}, r"super\(\).__init__"),
    ],
)
def test_a_faulty_bird_is_explained(figures, said):
    config = bats.make_config(birds={"formation": ["owl"]})
    with pytest.raises(BadAnswer, match=said):
        bats.simulate(config, 1, birds=[type("Owl", (Owl,), figures)])


def test_a_bird_that_sets_its_lane_swaps_places_and_stops_at_the_edge():
    game = scene("red blue")
    for wanted, lanes in ((1, [1, 0]), (99, [8, 0])):
        red = next(bird for bird in game.birds if bird.name == "red")
        red.lane = wanted
        game.step()
        assert [game.lanes[lane].name for lane in lanes] == ["red", "blue"]
        assert [bird.lane for bird in game.birds] == sorted(lanes)


def test_a_bad_config_stops_the_launch_with_a_message(tmp_path, capsys):
    (tmp_path / "config.yml").write_text("layout:\n  widht: 50\n", encoding="utf-8")
    play(bats.main)
    assert "In config.yml, layout.widht (line 2)" in capsys.readouterr().out
