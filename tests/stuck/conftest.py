import pytest


@pytest.fixture(autouse=True)
def in_no_course(tmp_path, monkeypatch):
    """So that the steps are the built-in course's, and the page is written here."""
    monkeypatch.chdir(tmp_path)
