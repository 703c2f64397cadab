"""Headless Pong against the real clock.

python -m benchmarks.pong
"""

from benchmarks.report import row, seconds
from kit.games import pong

FRAMES = 108_000


def main() -> None:
    speed = FRAMES / 60 / seconds(lambda: pong.match(pong.predictive, frames=FRAMES))
    row("Pong, two AIs", f"{speed:.0f}× real time", "1,000×", speed >= 1000)


if __name__ == "__main__":
    main()
