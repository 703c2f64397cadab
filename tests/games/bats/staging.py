"""Scenes with a few birds, and nothing that turns up by itself."""

from kit.games.bats import make_config
from kit.games.bats.rules.enemies import Bat, Obstacle
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.loot import Loot

NEVER = 10**6
STEADY = dict.fromkeys(("reverse", "trade", "nudge", "clone", "ignore_bounce", "ignore_loot"), 0)


def scene(flock, row=15, **sections):
    """`flock` has a word for each lane: "red" is rising, "red!" is falling, and "." is empty."""
    quiet = {"bat_enemy": {"first_frame": NEVER, "shift_frames": NEVER}, "glitch": STEADY}
    quiet["obstacle"] = {"intervals": [NEVER] * 6, "descend_frames": NEVER}
    merged = {name: quiet.get(name, {}) | sections.get(name, {}) for name in quiet | sections}
    game = Game(make_config(**merged), seed=1)
    game.lanes, game.cursor = [None] * len(game.lanes), 0
    for lane, word in enumerate(flock.split()):
        if word != ".":
            bird = game.add(game.kinds[word.rstrip("!")], lane)
            bird.row, bird.was, bird.rising = row, row, "!" not in word
    return game


def run(game, frames):
    for _ in range(frames):
        game.step()
    return game


def press(game, lane):
    game.cursor = lane
    game.press_up()


def bat(game, lane, row, tier=1):
    game.enemies.append(enemy := Bat(game, lane, tier, row))
    enemy.row = enemy.was = row
    return enemy


def obstacle(game, lane, row, tier=1):
    game.enemies.append(enemy := Obstacle(game, lane, tier))
    enemy.row = enemy.was = row
    return enemy


def give(game, name, rarity=0):
    """Put loot on the first bird, and let it collect it."""
    game.loot.append(Loot(name, rarity, game.birds[0].lane, game.birds[0].row, game.seconds))
    game.step()
