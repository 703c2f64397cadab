"""The page screen, with a list in place of the browser."""

import json

import pytest

from kit.screens.page import running


class Page:
    def __init__(self, *waiting):
        self.sent, self.waiting = [], list(waiting)

    def send(self, message, buffers):
        self.sent.append(json.loads(json.dumps(message)) | {"buffers": buffers})

    def receive(self, seconds):
        return [self.waiting.pop(0)] if seconds > 0.5 else []

    def each(self, key):
        return [message[key] for message in self.sent if key in message]


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setenv("KIT_SCREEN", "page")
    monkeypatch.chdir(tmp_path)

    def play(code, *waiting):
        (tmp_path / running.MAIN).write_text(f"from kit.graphics import *\n{code}", "utf-8")
        running.run(page := Page(*waiting))
        return page

    return play


def test_a_game_hears_the_page_and_sends_each_picture_once(play):
    code = """from kit import play
def main():
    win = GraphWin("A", 50, 40)
    Image(Point(5, 5), 2, 2).draw(win)
    ball = Circle(Point(10, 10), 5).draw(win)
    key = win.getKey()
    ball.move(win.getMouse().getX(), 0)
    sound("coin")
    print(key, input("Name? "))
play(main)"""
    key = {"key": "ArrowUp", "code": "ArrowUp", "down": True}
    page = play(code, key, {"window": 0, "pointer": "down", "x": 7, "y": 0}, {"line": "Jo"})
    assert "".join(page.each("printed")) == "Name? Up Jo\n"
    assert page.each("frame")[-1]["moving"][-1][2:] == [17.5, 10.5, 5, 5]  # on whole pixels
    assert [len(each) for buffers in page.each("buffers") for each in buffers] == [16]
    assert page.each("sounds")[0][0]["name"] == "coin"
    assert "ArrowUp" in page.each("state")[0]["touchKeys"]
    assert page.each("problem") == [""]


def test_an_error_is_explained_at_its_line(play):
    (problem,) = play("speed = 1\nprint(sped)").each("problem")
    assert "print(sped)" in problem and "speed" in problem
