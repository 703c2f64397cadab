"""A game as one web page, and a class's games as an arcade."""

import os
from collections.abc import Callable
from pathlib import Path

from kit import mode, storage
from kit.errors import Refused


def share(
    main: Callable[..., object] | str | os.PathLike[str],
    *args: object,
    title: str | None = None,
    pyodide: str | None = None,
) -> None:
    """Make one web page of your game, which a friend can play: share(main).

    It takes what `play` takes, or the name of a saved game: share("my_flappy_game.py").
    """
    if mode.is_hand_in() or mode.is_strict() or mode.is_shared():
        return
    from kit.home.download import offer_download
    from kit.sharing import games, pages

    try:
        if isinstance(main, str | os.PathLike):
            game = games.from_file(Path(main))
        else:
            game = games.from_kernel(main, args)
        game.title = str(title or game.title)
        content = pages.game_page(game, pyodide, pages.kit_script())
    except (Refused, OSError) as error:
        return print(f"No page was made: {error}")
    print(game.account())
    path = pages.path_for(game, Path.cwd())
    saved: Path | None = path
    try:
        storage.write_atomically(path, content)
    except OSError as error:
        saved = None
        print(f"{path.name} was not saved here ({error.strerror}).")
    offer_download(path.name, content, f"Download {path.name}, and send it to a friend", saved)
