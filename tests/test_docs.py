"""The manual: its examples run and print what they say, and its links lead somewhere."""

import re
import tomllib
from pathlib import Path

import pytest

import kit
from tests.checks.support import run_cell

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These have tests of their own, which do more with their examples.
ELSEWHERE = ("checks", "exercises", "graphics", "lessons")


def examples(page):
    return re.findall(r"(?s)```python\n(.*?)```", page.read_text("utf-8"))


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if examples(page) and page.stem not in ELSEWHERE],
    ids=lambda page: page.stem,
)
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KIT_STRICT", "1")  # so that an error in a game is raised
    names = {"__name__": "__main__"}
    for example in examples(page):
        run_cell(example, names)
        printed = capsys.readouterr().out.splitlines()
        assert set(re.findall(r"(?m)^print\(.*\)  # (.*)", example)) <= set(printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere_and_pictures_are_described(page):
    text = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text)
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in ["-".join(re.findall(r"\w+", each.lower())) for each in headings]
    assert not re.search(r"!\[\]|<img(?![^>]*alt=)", text)


def test_each_line_that_a_page_or_a_message_offers_calls_what_it_imports():
    files = [
        *PAGES,
        *(f for end in ("py", "md", "html", "js") for f in ROOT.glob(f"kit/**/*.{end}")),
    ]
    pattern = r"from kit import ([\w, ]+)(?:; |(?:\\n)+)(\w+)\("
    offers = [each for file in files for each in re.findall(pattern, file.read_text("utf-8"))]
    assert offers
    for imported, called in offers:
        assert called in imported.split(", ") and callable(getattr(kit, called))


def test_the_conda_environment_has_all_that_the_kit_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    listed = re.findall(r"(?m)^ +- (\w+)", (ROOT / "environment.yml").read_text("utf-8"))
    assert {re.match(r"\w+", each)[0] for each in project["dependencies"]} <= set(listed)
