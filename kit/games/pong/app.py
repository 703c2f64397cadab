"""Pong's menus and modes."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit import mode
from kit.games.cards import end_screen, title
from kit.games.guard import name_of
from kit.games.layer import Layer
from kit.games.loop import FRAMES_A_SECOND, titled, window
from kit.games.menus import Choice, menu
from kit.games.pong import playing, results
from kit.games.pong.ai import chasing, fallible, predictive
from kit.games.pong.matches import FRAMES
from kit.games.pong.playing import Human, Player
from kit.games.pong.rules import HEIGHT, HUMAN_SPEED, LEFT, RIGHT, WIDTH, Game
from kit.games.pong.view import Court
from kit.graphics import GraphWin

DIFFICULTIES = {"Easy": (3, 80), "Normal": (4, 65), "Hard": (5, 55)}  # speed, and aiming error
KINDS = {"Chasing": chasing, "Predictive": predictive}


@titled("Pong")
def main(scores: str | os.PathLike[str] = "scores.csv", seed: int | None = None) -> None:
    """Play Pong. Every game adds a row to the file `scores`."""
    with window("Pong", WIDTH, HEIGHT, *playing.TOUCH_KEYS) as win:
        _App(win, Path(scores), seed).run()


class _Simulation:
    """The settings of a game between two AIs."""

    def __init__(self) -> None:
        sides, usual = ("Left", "Right"), {str(n): n for n in range(1, 21)}
        self.kinds = [Choice(f"{side} AI", KINDS, chasing) for side in sides]
        self.speeds = [Choice(f"{side} speed", range(1, 11), 4) for side in sides]
        self.across = Choice("Ball across", range(1, 21), 8)
        self.down: Choice[int | None] = Choice("Ball down", {"5 to 9": None, **usual}, None)
        self.seed = Choice("Seed", range(1000), 0)
        self.rate = Choice("Playback", {f"{n:g}×": n for n in (0.25, 0.5, 1, 2, 5, 20, 100)}, 1.0)
        self.frames = Choice("Frames", (600, 1800, 3600, FRAMES, 36_000, 216_000), FRAMES)

    def rows(self) -> list[Choice[Any]]:
        players: list[Choice[Any]] = [
            self.kinds[LEFT],
            self.speeds[LEFT],
            self.kinds[RIGHT],
            self.speeds[RIGHT],
        ]
        return [*players, self.across, self.down, self.seed, self.rate, self.frames]


class _App:
    def __init__(self, win: GraphWin, scores: Path, seed: int | None) -> None:
        self._win, self._scores, self._seed = win, scores, seed
        self._difficulty = Choice("Difficulty", DIFFICULTIES, DIFFICULTIES["Normal"])
        self._kind = Choice("AI", KINDS, chasing)
        self._simulation = _Simulation()
        self._notice = ""

    def run(self) -> None:
        modes = ["Single player", "Multiplayer", "Simulation", "Back"]
        while self._ask(["Play", self._difficulty, self._kind, "Quit"]) == "Play":
            if self._start(self._ask(modes)) == "Quit":
                return

    def _start(self, chosen: str) -> str:
        if chosen == "Single player":
            speed, error = self._difficulty.value
            ai = chasing if self._kind.value is chasing else fallible(error, self._seed)
            return self._play("single", Game((HUMAN_SPEED, speed), self._seed), (playing.ALONE, ai))
        if chosen == "Multiplayer":
            hands = (playing.LEFT_HAND, playing.RIGHT_HAND)
            return self._play("multiplayer", Game(seed=self._seed), hands)
        sim = self._simulation
        if chosen == "Simulation" and self._ask(["Run", *sim.rows(), "Back"]) == "Run":
            speeds = (sim.speeds[LEFT].value, sim.speeds[RIGHT].value)
            game = Game(speeds, sim.seed.value, (sim.across.value, sim.down.value))
            ais = [kind.value for kind in sim.kinds]
            return self._play("simulation", game, ais, sim.rate.value, sim.frames.value)
        return "Menu"

    def _ask(self, items: list[Any]) -> str:
        """A menu in front of a game that plays itself. Esc picks the last item."""
        game = Game((6, 6), seed=1)
        court, layer = Court(self._win), Layer(self._win)

        def rally() -> None:
            game.step(predictive(game.view(LEFT)), predictive(game.view(RIGHT)))
            court.place(game.ball.x, game.ball.y, game.paddles)

        rally()
        layer.dim(0.3)
        top, height = (40, 34) if len(items) > 5 else (230, 40)
        if len(items) <= 5:
            title(
                layer, 100, "PONG", "Left: W and S.   Right: Up and Down.   Esc leaves a game.", 84
            )
        layer.text(WIDTH / 2, HEIGHT - 50, self._notice, 15, "#ffb4a8", shadow=True)
        self._notice = ""
        choice = menu(
            self._win,
            items,
            WIDTH / 2,
            top,
            width=290,
            height=height,
            escape=items[-1],
            each_frame=rally,
        )
        if choice != "Quit":
            layer.clear()
            court.clear()
        return choice

    def _play(
        self,
        name: str,
        game: Game,
        players: Sequence[Player],
        rate: float = 1,
        frames: float = math.inf,
    ) -> str:
        try:
            choice, buttons, court = playing.run(self._win, game, players, rate=rate, frames=frames)
        finally:  # Stop and the close button are ways of leaving, too
            self._save(name, game, players)
        buttons.clear()
        if choice is None:
            lines = [f"{game.scores[LEFT]} – {game.scores[RIGHT]}", f"{game.frames:,} frames"]
            choice = end_screen(self._win, "TIME", lines, ["Menu", "Quit"])
        if choice != "Quit":
            court.clear()
        return choice

    def _save(self, name: str, game: Game, players: Sequence[Player]) -> None:
        left, right = (
            "human" if isinstance(player, Human) else f"{name_of(player)} {speed:g}"
            for player, speed in zip(players, game.speeds, strict=True)
        )
        if not mode.keeps_records():
            return
        try:
            seconds = round(game.frames / FRAMES_A_SECOND)
            results.append(self._scores, *game.scores, name, left, right, seconds)
        except results.ScoreWaits as error:
            self._notice = str(error)
            print(f"The score, {game.scores[LEFT]} to {game.scores[RIGHT]}, is kept. {error}")
        except results.ScoresError as error:
            self._notice = f"The score was not saved.\n{error}"
            print(f"The score, {game.scores[LEFT]} to {game.scores[RIGHT]}, was not saved. {error}")
