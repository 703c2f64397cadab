from tests.browser.lab import until

# A Red that is falling in the middle lane, with points for a swap. It prints what happens.
STAGED = """
from kit.games import bats

def staged(*args, new_game=bats.app.new_game):
    global game
    game = new_game(*args)
    game.score, game.lanes[5].rising, game.lanes[5].row = 500, False, 3
    game.spark = lambda kind, lane, *rest: print(kind, lane, end=". ")
    return game

bats.app.new_game = staged
flock = {"formation": ["yellow", "red"], "randomize_lanes": False}
play(bats.main, bats.make_config(birds=flock, timing={"base_sleep": 0.6}))
"""
GOLD, CYAN = (255, 207, 63), (0x7D, 0xF3, 0xFF)


def test_a_player_moves_bounces_uses_a_power_swaps_and_quits(notebook):
    lab = notebook

    def cursor():
        return (lab.pixels(0)[573] == GOLD).all(axis=1).nonzero()[0][:1].sum() // 85

    def end_screen():
        return (lab.pixels(0)[150:250] == GOLD).all(axis=2).any()

    lab.play(0, STAGED)
    lab.hearing(0)
    until(end_screen, what="the title")
    lab.keyboard.press("Enter")
    until(lambda: cursor() == 4)
    lab.keyboard.press("ArrowRight")
    until(lambda: cursor() == 5)
    for happening in ("bounce 5", "power 5"):
        lab.keyboard.press("ArrowUp")
        until(lambda happening=happening: happening in lab.output(0), what=happening)
    lab.keyboard.press("Space")
    until(lambda: lab.find(0, CYAN), what="the marked lane")
    for key in ("ArrowLeft", "Space", "q"):
        lab.keyboard.press(key)
    until(lambda: (lab.pixels(0)[350:372, 240:370] == GOLD).all(axis=2).any(), what="the question")
    for key in ("ArrowRight", "Enter"):
        lab.keyboard.press(key)
    until(end_screen, what="GAME OVER")
    until(lambda: (lab.pixels(0)[375:390, 190:300] == GOLD).all(axis=2).any(), what="a lit button")
    lab.click(0, 520, 383)  # Quit
    lab.status(0, "finished")
    assert lab.evaluate("[bird.name for bird in game.lanes[4:6]]") == ["red", "yellow"]
    assert lab.evaluate("[game.tally['swaps'], game.tally['red_power']]") == [1, 1]
