"""Pool's AIs against each other, and its simulator against the real clock.

python -m benchmarks.pool
"""

import random
from time import perf_counter

from benchmarks.report import row, seconds
from kit.games.pool import match, players
from kit.games.pool.rules import Game


def thinking(games: int) -> tuple[float, float]:
    """Expert's longest decision, and the longest that it goes without letting a frame be drawn."""
    decision = pause = 0.0
    for seed in range(games):
        game = Game(seed)
        while game.winner is None:
            began = last = perf_counter()
            if game.in_hand:
                game.place(players.finish(players.placing("Expert", game)))
            state, last = game.chance.getstate(), perf_counter()
            for _ in players.aiming("Expert", game):
                pause, last = max(pause, perf_counter() - last), perf_counter()
            decision = max(decision, perf_counter() - began)
            game.chance.setstate(state)
            game.shoot(*players.finish(players.aiming(("Expert", "Easy")[game.shooter], game)))
    return decision, pause


def main() -> None:
    for player, rival, games, share in (("Hard", "Easy", 200, 0.75), ("Expert", "Hard", 40, 0.8)):
        won, lost = match(player, rival, games)
        figures = f"{won} of {games}, {games - won - lost} unfinished"
        met = won >= share * games and won + lost == games
        row(f"{player} beats {rival}", figures, f"{share:.0%}, all finished", met)
    speeds = []
    for seed in range(20):
        angle = random.Random(seed).uniform(-0.01, 0.01)
        played = Game(seed).shoot(angle, 1).frames / 60
        speeds.append(played / seconds(lambda s=seed, a=angle: Game(s).shoot(a, 1)))
    row("The slowest of 20 breaks", f"{min(speeds):.0f}× real time", "100×", min(speeds) >= 100)
    decision, pause = thinking(10)
    figures = f"{decision:.2f} s, in pieces of at most {1000 * pause:.0f} ms"
    row("Expert's longest decision in 10 games", figures, "2 s", decision < 2)


if __name__ == "__main__":
    main()
