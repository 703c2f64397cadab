"""What one game leaves behind: achievements, and telemetry if that is on."""

from __future__ import annotations

from kit import mode, storage
from kit.games.bats.achievements_file import AchievementsError, AchievementsFile
from kit.games.bats.config.settings import Telemetry as Settings
from kit.games.bats.rules.game import Game
from kit.games.bats.telemetry import Telemetry, clock_time
from kit.screens.replay import stores


def unlocked_so_far() -> tuple[set[str], str]:
    """The names of the player's achievements, and why they cannot be read if they cannot."""
    return stores.read("achievements", _read_achievements)


def _read_achievements() -> tuple[set[str], str]:
    try:
        return AchievementsFile(
            storage.personal_folder()
        ).unlocked() if mode.keeps_records() else set(), ""
    except AchievementsError as error:
        return set(), str(error)


class Records:
    """Trouble with a file becomes a notification, and play goes on."""

    def __init__(self, game: Game) -> None:
        self._game, self._saved, self._said = game, 0, set[str]()
        self._telemetry = Telemetry(game.config.telemetry if mode.keeps_records() else Settings())
        # A bird of one's own could do anything, so its games earn nothing lasting.
        self._keeping = mode.keeps_records() and not game.own_kinds
        self._achievements = AchievementsFile(storage.personal_folder())
        unlocked, trouble = unlocked_so_far()
        self._say(trouble)
        game.goals_left = [goal for goal in game.goals_left if goal.name not in unlocked]
        self._telemetry.record("game_start", level=game.level)

    def keep_up(self) -> None:
        """Save any achievements that are new."""
        new, self._saved = self._game.goals_met[self._saved :], len(self._game.goals_met)
        for goal in new:
            self._telemetry.record("achievement", name=goal.name, title=goal.title)
        if new and self._keeping:
            try:
                self._achievements.unlock(goal.name for goal in self._game.goals_met)
            except AchievementsError as error:
                self._say(str(error))
        self._say(self._telemetry.trouble)

    def finish(self) -> None:
        game = self._game
        game.take_stock()
        self.keep_up()
        played = {"seconds": int(game.seconds), "play_time": clock_time(game.seconds)}
        self._telemetry.record("game_over", score=game.score, level=game.level, **played)
        self._telemetry.close()

    def _say(self, trouble: str) -> None:
        if trouble and trouble not in self._said:
            self._said.add(trouble)
            self._game.notify("Something could not be saved. See under the game.")
            print(trouble)
