from kit.scores import Leaderboard
from tests.browser.lab import until

# Food two cells to the right, and a wall further on. It prints the names on the board.
STAGED = """
from kit.games import snake, standings

class Staged(snake.rules.Game):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.food, self.obstacles = (18, 16), [snake.pieces.Obstacle((20, 16))]

def draw(self, entries, trouble, draw=standings.Table._draw):
    draw(self, entries, trouble)
    print([str(shape.getText()) for shape in self.layer.shapes])

snake.app.Game, standings.Table._draw = Staged, draw
play(snake.main, 1)
"""
GOLD, NAME = (255, 207, 63), "<b>Zoë, 李</b>"


def play_snake_and_enter_a_name(lab):
    lab.play(0, STAGED)
    lab.hearing(0)
    until(lambda: lab.find(0, GOLD))
    lab.keyboard.press("Enter")
    until(lambda: not lab.find(0, GOLD))
    lab.keyboard.press("ArrowRight")
    until(lambda: "No scores yet." in lab.output(0))
    until(lambda: (lab.pixels(0)[496, 38] == GOLD).all(), what="a lit button")
    lab.click(0, 97, 496)  # Add entry
    lab.cell(0).locator(".kit-window input[type=text]:focus").wait_for()
    lab.keyboard.type(f"{NAME}\n")
    until(lambda: str(["> 1.", "1", NAME])[1:-1] in lab.output(0))
    until(lambda: (lab.pixels(0)[243:263, 200:440] == GOLD).all(axis=2).any(), what="the name")
    lab.click(0, 442, 496)  # Quit
    lab.status(0, "finished")


def test_a_player_steers_eats_dies_types_a_name_and_sees_it_on_the_board(notebook):
    play_snake_and_enter_a_name(notebook)
    (entry,) = Leaderboard(notebook.server.home / "scores", "snake-0").top()
    assert (entry.name, entry.score) == (NAME, 1)
