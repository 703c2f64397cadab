"""What one game leaves behind: achievements, and telemetry if that is on."""

from __future__ import annotations

from kit import mode, storage
from kit.games.bats.achievements_file import AchievementsError, AchievementsFile
from kit.games.bats.config.settings import Telemetry as Settings
from kit.games.bats.config_notes import changes_play
from kit.games.bats.rules.game import Game
from kit.games.bats.telemetry import Telemetry, clock_time
from kit.screens.replay import stores

NOT_SAVED = "Something could not be saved. See under the game."


def unlocked_so_far() -> tuple[set[str], str]:
    """The names of the player's achievements, and why they cannot be read if they cannot."""
    return stores.read("achievements", _read_achievements)


def _read_achievements() -> tuple[set[str], str]:
    if not mode.keeps_records():
        return set(), ""
    try:
        return AchievementsFile(storage.personal_folder()).unlocked(), ""
    except AchievementsError as error:
        return set(), str(error)


def why_no_achievements(game: Game) -> str:
    """Nothing, if this game can earn them. Settings or a bird could make any of them easy."""
    if game.own_kinds:
        return "A game with your own birds earns no achievements."
    return "A game with changed settings earns no achievements." * changes_play(game.config)


class Records:
    """Trouble with a file or a server becomes a notification, and play goes on."""

    def __init__(self, game: Game) -> None:
        self._game, self._saved, self._said = game, 0, set[str]()
        self._telemetry = Telemetry(game.config.telemetry if mode.keeps_records() else Settings())
        self._achievements = AchievementsFile(storage.personal_folder())
        unlocked, trouble = unlocked_so_far()
        self._say(trouble)
        game.goals_left = [goal for goal in game.goals_left if goal.name not in unlocked]
        if reason := why_no_achievements(game):
            game.goals_left = []
            game.notify(reason)
        self._telemetry.record("game_start", level=game.level)

    def keep_up(self) -> None:
        """Save and announce any achievements that are new, and report any new trouble."""
        new, self._saved = self._game.goals_met[self._saved :], len(self._game.goals_met)
        for goal in new:
            self._telemetry.record("achievement", name=goal.name, title=goal.title)
        if new and self._save():
            for goal in new:
                self._game.notify(f"Achievement: {goal.title}")
        for trouble in list(self._telemetry.troubles):
            self._say(trouble, "Telemetry failed. See under the game.")

    def _save(self) -> bool:
        if not mode.keeps_records():
            return mode.replaying  # which shows what the taped game did
        try:
            self._achievements.unlock(goal.name for goal in self._game.goals_met)
        except AchievementsError as error:
            self._say(str(error))
            return False
        return True

    def finish(self) -> None:
        game = self._game
        game.take_stock()
        self.keep_up()
        played = {"seconds": int(game.seconds), "play_time": clock_time(game.seconds)}
        self._telemetry.record("game_over", score=game.score, level=game.level, **played)
        self._telemetry.close()

    def _say(self, trouble: str, notice: str = NOT_SAVED) -> None:
        if trouble and trouble not in self._said:
            self._said.add(trouble)
            self._game.notify(notice)
            print(trouble)
