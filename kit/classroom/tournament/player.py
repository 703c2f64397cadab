"""The process that holds one student's AI, and answers each batch of views with their moves."""

from __future__ import annotations

import base64
import json
import os
import random
import sys
from time import process_time
from typing import Any

from kit.games.guard import BadAnswer, Guard
from kit.games.pong.matches import ask
from kit.games.pong.rules import View
from kit.isolation import environment as surroundings
from kit.isolation import protocol as wire
from kit.isolation.pickling import fresh_copy
from kit.screens.headless import Headless

SPARE_SECONDS = 5
SECONDS_A_MOVE = 0.001


def main() -> None:
    inbox, outbox = wire.take_pipes()
    surroundings.install()
    sys.path.append(os.getcwd())
    ais: list[Any] = []
    allowed = 0.0
    reply: dict[str, Any]
    with Guard() as guard, Headless(seconds=1e12):
        for line in inbox:
            message = json.loads(line)
            try:
                if "pickled" in message:
                    random.seed(message["seed"])
                    # One for each game, so that an AI which remembers things knows only that game.
                    ais = [
                        fresh_copy(base64.b64decode(message["pickled"]))[0]
                        for _ in range(message["games"])
                    ]
                    allowed, reply = process_time() + SPARE_SECONDS, {}
                else:
                    views = zip(ais, message["views"], strict=True)
                    reply = {"moves": [ask(guard, ai, View(*view)) for ai, view in views]}
                    allowed += SECONDS_A_MOVE * len(ais)
                    if process_time() > allowed:
                        raise BadAnswer(f"It needs over {1000 * SECONDS_A_MOVE:g} ms for a move.")
            except NotImplementedError:
                reply = {"problem": "It has not been written."}
            except BaseException as error:
                reply = {"problem": str(error) or type(error).__name__}
            wire.send_json(outbox, reply)
    os._exit(0)


if __name__ == "__main__":
    main()
