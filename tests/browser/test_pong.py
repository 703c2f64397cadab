from kit.games.pong import read_scores
from tests.browser.lab import until

LEFT, RIGHT = (0x38, 0xE1, 0xFF), (0xFF, 0x6A, 0xC1)


def two_people_play_pong(lab):
    def paddles():
        picture = lab.pixels(0)
        found = [
            (picture[:, x] == c).all(axis=1).nonzero()[0] for x, c in ((25, LEFT), (775, RIGHT))
        ]
        return [rows.mean() for rows in found] if all(map(len, found)) else None

    lab.play(0, "from kit.games import pong\nplay(pong.main)")
    lab.hearing(0)
    lab.click(0, 400, 230)  # Play
    lab.mouse.down()  # twice
    lab.mouse.up()
    lab.page.wait_for_timeout(500)
    lab.click(0, 400, 278)  # Multiplayer
    until(paddles)
    lab.keyboard.down("w")
    lab.keyboard.down("ArrowDown")
    until(lambda: paddles()[0] < 60 and paddles()[1] > 440, what="both paddles to move")
    lab.keyboard.up("w")
    lab.keyboard.up("ArrowDown")
    lab.keyboard.press("Escape")
    until(lambda: not paddles())
    lab.page.wait_for_timeout(300)
    lab.click(0, 479, 288)  # Leave
    until(lambda: (lab.pixels(0)[230, 270] == (255, 207, 63)).all(), what="the menu")
    lab.click(0, 400, 374)  # Quit
    lab.status(0, "finished")


def test_two_people_play_through_the_menus_and_leave_one_row(notebook):
    scores = notebook.server.home / "scores.csv"
    before = len(read_scores(scores))
    two_people_play_pong(notebook)
    assert [row["mode"] for row in read_scores(scores)[before:]] == ["multiplayer"]
