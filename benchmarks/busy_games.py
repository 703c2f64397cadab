"""Each finished game at its busiest, playing by itself."""

from collections.abc import Callable

from kit.games import bats, flappy, pong, pool, snake
from kit.games.loop import Ticker, window


def fly() -> None:
    """Flappy in the wide view with moving pipes. It has no AI, so this flaps when it is low."""
    options = flappy.rules.Options(wide=True, levels=True, moving=True)
    with window("Flappy", 800, 600) as win:
        ticker = Ticker(flappy.rules.TICKS_A_SECOND)
        while True:
            game = flappy.rules.Game(options, seed=1)
            view = flappy.view.View(win, game)
            while not game.over:
                for _ in range(ticker.wait()):
                    gap = next(pipe for pipe in game.pipes if pipe.right > 80)
                    game.step(flap=not game.started or game.y > gap.bottom - 35)
                view.draw(ticker.fraction)
            view.clear()


def six_snakes() -> None:
    """What `snake.watch` shows with five rivals, but seeded."""
    options = snake.rules.Options(120, "stationary", "rooms", 5, autopilot=True)
    with window("Snake", *snake.view.WINDOW) as win:
        while True:
            game = snake.rules.Game(options, 1)
            board = snake.view.Board(win, game)
            snake.app.run(win, game, board)
            board.clear()


def confetti() -> None:
    """The screen that ends a game of pool, which moves more than the game does."""
    game = pool.rules.Game(1)
    game.winner = 0
    with window("Pool", *pool.view.SIZE) as win:
        pool.playing.Session(win, game, (None, None), ("Ada", "Grace")).run()


GAMES: dict[str, Callable[[], None]] = {
    "Flappy": fly,
    "Pong": lambda: pong.watch(pong.predictive),
    "Pool": lambda: pool.watch("Hard", seed=1),
    "Confetti": confetti,
    "Snake": six_snakes,
    "Bats": lambda: bats.watch(bats.make_config(progression={"first_level": 7}), seed=1),
}
