"""Draws a game of Flappy."""

from __future__ import annotations

from kit.games.art import gradient
from kit.games.cards import Score
from kit.games.flappy import scenery
from kit.games.flappy.rules import BIRD_X, Game, Pipe
from kit.games.layer import Layer
from kit.graphics import GraphWin, Sprite


class View:
    """The sky, the pipes, the bird and the score. Drawing changes nothing in the game."""

    def __init__(self, win: GraphWin, game: Game) -> None:
        self._win, self._game = win, game
        self._sky = Layer(win)
        gradient(self._sky, "#3f9fe8", "#dff5ff")
        self._sky.circle(win.width - 70, 80, 46, "#fff6c9", opacity=0.35)
        self._sky.circle(win.width - 70, 80, 32, "#fff6c9")
        self._strips = [
            (self._strip(scenery.clouds(), 170), 0.1),
            (self._strip(scenery.hills(), win.height - 110), 0.2),
            (self._strip(scenery.trees(), win.height - 55), 0.45),
            (self._strip(scenery.ground(), win.height - 14), 1.0),
        ]
        self._pipes: dict[Pipe, Layer] = {}
        self._front = Layer(win)
        self._bird = self._front.add(scenery.bird(0).clone())
        self._score = Score(self._front, win.width / 2, 56, 56)
        self._level = self._front.text(win.width / 2 + 100, 60, "", 20, shadow=True)
        self._tilt = 0.0
        self.draw()

    def clear(self) -> None:
        """Take everything out of the window."""
        strips = (strip for strip, _ in self._strips)
        for layer in (self._front, *self._pipes.values(), *strips, self._sky):
            layer.clear()

    def hide_score(self) -> None:
        """For screens that have a heading of their own."""
        self._score.show("")
        self._level.say("")

    def draw(self, fraction: float = 0) -> None:
        """Show the game, with what scrolls `fraction` of the way to the next tick."""
        game = self._game
        ahead = fraction * game.speed if game.started and not game.over else 0
        for strip, depth in self._strips:
            # Whole pixels, or a seam would show between two copies of a strip.
            strip.place(-round((game.distance + ahead) * depth % scenery.PERIOD), 0)
        if list(self._pipes) != game.pipes:
            self._replace_pipes()
        for pipe, layer in self._pipes.items():
            layer.place(pipe.left - ahead, pipe.top)
        wanted = min(75, 24 * game.dy - 26) if game.started else 0
        self._tilt += (wanted - self._tilt) * 0.4
        beating = game.started and game.dy < 1.3
        wing = (1, 0, -1, 0)[int(game.distance / 10) % 4] if beating else 0
        self._bird.setPicture(scenery.bird(wing))
        self._bird.setRotation(self._tilt)
        self._bird.moveTo(BIRD_X, game.y)
        self._score.show(game.score)
        self._level.say(f"Level {game.level}" if game.options.levels else "")

    def _strip(self, picture: Sprite, y: float) -> Layer:
        layer = Layer(self._win)
        for x in range(0, self._win.width + scenery.PERIOD, scenery.PERIOD):
            layer.add(picture.clone()).moveTo(x + scenery.PERIOD / 2, y)
        return layer

    def _replace_pipes(self) -> None:
        for pipe in [pipe for pipe in self._pipes if pipe not in self._game.pipes]:
            self._pipes.pop(pipe).clear()
        for pipe in self._game.pipes:
            if pipe not in self._pipes:
                self._pipes[pipe] = Layer(self._win)
                scenery.draw_pipe(self._pipes[pipe], pipe)
        for shape in self._strips[-1][0].shapes + self._front.shapes:
            self._win.tag_raise(shape.id)
