"""A class's files, and what the page makes of them."""

import json
import re
from html import unescape

from typer.testing import CliRunner

from kit.checks import Part, Result
from kit.checks.engine.display import as_html
from kit.checks.engine.evidence import evidence
from kit.cli import app

GAP, PIPE, BIRD, COIN = "flappy.gap", "flappy.pipe", "flappy.bird", "flappy.coin"


def checked(step, *statuses, labelled=True, mistake="", advice="", source=None):
    """A cell with a checklist. The first release saved the same, but not `labelled`."""
    parts = [Part("a part", each, "", advice, [mistake] * bool(mistake)) for each in statuses]
    result = Result(step, "A step: its title", parts)
    facts = {"step": step, "status": result.status, **evidence(result)}
    output = {
        "output_type": "display_data",
        "data": {"text/plain": result.message.splitlines(True), "text/html": as_html(result)},
        "metadata": {"kit": facts} if labelled else {},
    }
    source = source or f'check("{step}", answer)'
    return {"cell_type": "code", "metadata": {}, "source": source, "outputs": [output]}


def notebook(*cells):
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def progress(steps):
    steps = {k: {"status": v} if isinstance(v, str) else v for k, v in steps.items()}
    return json.dumps({"format": 1, "steps": steps})


def run(*arguments):
    return CliRunner().invoke(app, ["stuck", *map(str, arguments)], catch_exceptions=False)


class Page:
    """Runs the command in the current folder. `grid` has each student's word for each step."""

    def __init__(self, *arguments):
        result = run(*arguments)
        assert result.exit_code == 0, result.output
        self.said = result.output
        with open("stuck.html", encoding="utf-8") as file:
            self.html = file.read()
        self.grid = {
            unescape(name): dict(re.findall(r'title="([^"]*): ([a-z ]+)[,"]', cells))
            for name, cells in re.findall(r'<th scope="row"[^>]*>(.*?)</th>(.*)', self.html)
        }

    def at(self, *steps):
        return {name: ", ".join(row[step] for step in steps) for name, row in self.grid.items()}

    def table(self, name):
        """The rows of a list, as text."""
        table = re.search(rf'(?s)id="{name}">(.*?)</table>', self.html)[1]
        rows = table.split("<tr>")[2:]
        return [" ".join(unescape(re.sub("<.*?>", " ", row)).split()) for row in rows]
