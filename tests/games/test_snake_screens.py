import pytest

from kit.games import flappy, snake
from kit.games.guard import BadAnswer
from kit.games.snake import scenarios
from kit.games.snake.grid import find_path
from kit.games.snake.rules import Game, Options
from kit.games.snake.view import WINDOW, Board
from kit.games.standings import qualifies, top_ten
from kit.graphics import Entry, GraphWin, Text
from kit.scores import Leaderboard
from kit.screens.headless import Headless
from tests.games.support import clicks, frames, perform, sees, words


@pytest.fixture(autouse=True)
def ceiling(monkeypatch):
    """A scenario that ends any game which goes straight up, after the kit's four."""
    monkeypatch.setattr(scenarios, "SCENARIOS", dict(list(scenarios.SCENARIOS.items())[:4]))
    snake.add_scenario("ceiling", ["none"], lambda mode, chance: [(x, 12) for x in range(32)])


def dies(screen):
    for layout in ("scatter", "walls", "rooms", "traffic"):
        yield from clicks(screen, f"Layout: {layout}")
    yield from clicks(screen, "Play")
    screen.press("Up")
    yield from sees(screen, "GAME OVER")


def types(screen, name):
    yield from sees(screen, "Your name")
    next(item for item in screen.windows[-1].items if isinstance(item, Entry)).setText(name)
    screen.press("Return")
    yield from frames(3)


def test_an_entry_is_added_once_and_playing_again_leaves_nothing_behind():
    def player(screen):
        yield from dies(screen)
        win = screen.windows[0]
        yield from clicks(screen, "Add entry")
        yield from types(screen, " <i>Zoë</i>, the long name")
        assert "<i>Zoë</i>, the" in words(win) and "Add entry" not in words(win)
        Leaderboard(None, "snake-0").add("A\nclassmate", 5)
        yield from frames(125)
        assert "A classmate" in words(win)
        yield from clicks(screen, "Play again")
        count = len(win.items)
        screen.press("Up")
        yield from clicks(screen, "Play again")
        assert len(win.items) == count

    perform(lambda: snake.main(1), player)
    _, own = Leaderboard(None, "snake-0").top()
    assert (own.details["speed"], own.details["scenario"]) == (60, "ceiling")


def test_a_score_outside_the_top_ten_is_confirmed_and_the_menu_shows_every_board():
    for score in range(1, 13):
        Leaderboard(None, "snake-0").add("Ada", score)
    Leaderboard(None, "snake-1").add("Grace", 3)

    def player(screen):
        yield from dies(screen)
        yield from clicks(screen, "Add entry")
        yield from types(screen, "Bo")
        win = screen.windows[0]
        assert {"Top ten with no AI snakes", "Saved. You are number 13 of 13."} <= words(win)
        for label in ("Menu", "AI snakes: 0", "Leaderboard"):
            yield from clicks(screen, label)
        assert {"Top ten with 1 AI snake", "Grace"} <= words(win)
        yield from clicks(screen, "Previous")
        assert "Ada" in words(win) and "Grace" not in words(win)
        yield from clicks(screen, "Back")
        assert "Play" in words(win) and "Ada" not in words(win)

    assert perform(lambda: snake.main(1), player).sounds == ["lose"]


def test_a_game_is_left_only_after_a_question_and_waits_if_it_is_not():
    def player(screen):
        yield from clicks(screen, "Play")
        for answer in ("Keep playing", "Leave"):
            yield from sees(screen, "Press an arrow key")
            screen.press("Up")
            yield from frames(5)
            screen.press("Escape")
            yield from clicks(screen, answer)
        yield from sees(screen, "SNAKE")

    perform(lambda: snake.main(1), player)


@pytest.mark.parametrize("name", ["W" * 16, "李" * 16])
def test_a_wide_name_comes_after_its_score_and_shrinks_to_fit(name):
    board = Leaderboard(None, "flappy")
    board.add(name, 12)
    with Headless(seconds=0.1) as screen:
        top_ten(GraphWin("", 400, 600), "OVER", 0, board)
    texts = {each.getText(): each for each in screen.windows[0].items if isinstance(each, Text)}
    start, size = texts[name].anchor.x, texts[name].config["font"][1] * 4 / 3
    assert texts["12"].anchor.x < start and start + 0.95 * size * 16 <= 400


def test_a_cancelled_name_does_not_lose_a_high_score():
    board = Leaderboard(None, "flappy")

    def player(screen):
        for label in ("Cancel", "Add entry"):
            yield from clicks(screen, label)
        yield from types(screen, "Bo")

    perform(lambda: top_ten(GraphWin("", 400, 600), "OVER", 3, board), player)
    assert [entry.name for entry in board.top()] == ["Bo"]


def test_a_damaged_board_is_reported_and_play_goes_on():
    board = Leaderboard(None, "snake-0")
    board.add("Ada", 1)
    board.path.write_bytes(b"rubbish")

    def player(screen):
        yield from dies(screen)
        yield from clicks(screen, "Add entry")
        yield from types(screen, "Bo")
        assert "damaged" in " ".join(words(screen.windows[0]))
        yield from clicks(screen, "Play again")
        yield from sees(screen, "Press an arrow key")

    perform(lambda: snake.main(1), player)
    assert board.path.read_bytes() == b"rubbish"


def test_a_layout_refuses_another_mode_and_autopilot_is_not_recorded(monkeypatch):
    monkeypatch.setattr(Game, "_crashes", lambda game, snake: game.steps > 2)

    def player(screen):
        for label in ("Autopilot: Off", "Layout: scatter", "Play"):
            yield from clicks(screen, label)
        yield from sees(screen, "The layout walls needs its obstacles to be stationary.")
        for label in ("Obstacles: none", "Play"):
            yield from clicks(screen, label)
        yield from sees(screen, "Play again")
        assert "Add entry" not in words(screen.windows[0])

    perform(snake.main, player)


@pytest.mark.parametrize(("flashing", "changes"), [(True, 3), (False, 0)])
def test_obstacles_change_colour_under_twice_a_second_or_not_at_all(flashing, changes):
    with Headless():
        game, win, fills = Game(Options(120, "stationary"), 1), GraphWin("", *WINDOW), []
        board = Board(win, game, flashing)
        for game.frames in range(241):
            board.draw()
            fills.append(board._obstacles[0].config["fill"])
    assert sum(map(str.__ne__, fills, fills[1:])) == changes


def test_the_tour_visits_every_layout_in_each_mode():
    seen = []

    def player(screen):
        while True:
            yield from frames(2)
            seen.extend(text for text in words(screen.windows[0]) if "Press" in text)
            screen.press("Escape")

    assert not perform(snake.tour, player).timed_out
    assert len(set(seen)) == sum(len(each.modes) for each in scenarios.SCENARIOS.values())


@pytest.mark.parametrize("cells", [None, [(40, 1)], [(1, 1, 2, 0)], [3]], ids=repr)
def test_a_bad_layout_is_explained(cells):
    snake.add_scenario("bad", ["none"], lambda mode, chance: cells)
    with pytest.raises(scenarios.ScenarioError, match="The layout bad gave"):
        snake.scenario("bad")


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda path: path[::-1] + path, "not one step"),
        (len, "not a list"),
        (lambda _: 1 / 0, "Zero"),
    ],
)
def test_a_search_that_gives_no_walkable_path_is_explained(edit, fault):
    with pytest.raises(BadAnswer, match=fault), Headless(seconds=2):
        snake.watch(lambda *args: edit(find_path(*args) or []) or None)


def test_a_high_score_is_above_zero_and_finds_room_or_beats_tenth():
    board = Leaderboard(None, "flappy")
    assert [qualifies(score, board.top()) for score in (0, 1)] == [False, True]
    for score in range(5, 15):
        board.add("Ada", score)
    assert [qualifies(score, board.top()) for score in (5, 6)] == [False, True]


@pytest.mark.parametrize(("typed", "kept"), [("  ", "Player"), (" Bartholomew II", "Bartholomew")])
def test_flappy_asks_for_a_name_and_shows_it_after_every_game(typed, kept):
    board = Leaderboard(None, "flappy")
    perform(lambda: top_ten(GraphWin("", 300, 500), "OVER", 3, board), lambda s: types(s, typed))

    def player(screen):
        yield from clicks(screen, "Play")
        screen.press("Up")
        yield from sees(screen, "Play again")  # with no name asked, for a score of 0
        assert kept in words(screen.windows[0])

    perform(flappy.main, player)
