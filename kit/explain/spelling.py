"""Names that are nearly right."""

import difflib
from collections.abc import Iterable

from kit.explain.lines import Diagnosis
from kit.source.functions import methods_of


def near_miss(wanted: str, names: Iterable[str]) -> str | None:
    """The one of `names` that looks like a misspelling of `wanted`."""

    def plain(name: str) -> str:
        return name.replace("_", "").lower()

    spellings = {plain(name): name for name in names if name != wanted}
    # At 0.8 and below, "remove" would pass for "move".
    close = difflib.get_close_matches(plain(wanted), spellings, n=1, cutoff=0.81)
    jumbled = [name for name in spellings if sorted(name) == sorted(plain(wanted))]
    return next((spellings[name] for name in close + jumbled), None)


def misspelt_init(cls: type) -> Diagnosis | None:
    """Names a method that was meant to be `__init__`."""
    methods = methods_of(cls)
    written = None if "__init__" in methods else near_miss("__init__", methods)
    if written is None:
        return None
    return Diagnosis(
        f"{cls.__name__} has a method called {written}, but Python looks for __init__.",
        "Rename it: two underscores, init, then two more underscores.",
        "misspelt-init",
    )
