"""The global names that a statement reads, on every version of Python."""

import symtable
from types import SimpleNamespace

from kit.source.cells import parse_cell
from kit.source.extract import extract

BIRD = "class Bird:\n    size: float = SIZE\n\n    def flap(self, by: Push) -> None:\n        pass"


def test_annotations_need_only_what_they_name():
    module = extract(["SIZE = 3\nPush = 4", BIRD], ["Bird"])
    assert module.left_out == [] and "Push = 4" in module.text()


def test_the_hidden_argument_of_python_3_14s_annotations_is_no_global(monkeypatch):
    answers = {"is_referenced": True, "get_name": ".format"}
    answers |= dict.fromkeys(["is_global", "is_free", "is_declared_global"], False)
    hidden = SimpleNamespace(**{name: lambda a=answer: a for name, answer in answers.items()})
    scope = SimpleNamespace(
        get_type=lambda: "annotation", get_symbols=lambda: [hidden], get_children=list
    )
    monkeypatch.setattr(symtable.SymbolTable, "get_children", lambda table: [scope])
    assert parse_cell("size = WIDTH").statements[0].uses == {"WIDTH"}
