"""A student's files in the site: kept, backed up, handed in and corrected."""

import os
import shutil
import zipfile

import nbformat
import pytest

from kit import backup, mode, restore
from kit.authoring.learner_files import stamped
from kit.course import progress_file
from kit.home import folder
from kit.scores import Leaderboard
from tests.browser.lab import ROOT
from tests.classroom.test_right_work import FROM_FILE, HALF, TRAIL
from tests.site import support

LOOP, PIPE, BIRD = (
    f"notebooks/flappy/{name}.ipynb" for name in ("01_game_loop", "02_pipe", "03_bird")
)
EXERCISE = "exercises/flappy.ipynb"
DOUBLE = "def double(number):\n    return 2 * number"


def stored(lab, path):
    """A notebook as JupyterLab would open it."""
    script = """async path => JSON.stringify((await window.jupyterapp.serviceManager.contents
        .get(path, {type: "notebook", format: "json", content: true})).content)"""
    return nbformat.reads(lab.page.evaluate(script, path), 4)


def with_note(notebook, text):
    notebook.cells.append(nbformat.v4.new_markdown_cell(text))
    return notebook


def download(lab, index):
    with lab.page.expect_download() as started:
        lab.cell(index).get_by_role("link").click()
    return started.value


def test_work_and_progress_outlast_a_reload(lab):
    lab.open("notebooks/start_here.ipynb")
    sources = lab.sources()
    answer = next(n for n, source in enumerate(sources) if source.startswith("def double"))
    lab.run(answer, f"from kit import check\n{DOUBLE}")
    assert "kept only in this browser" in lab.run(sources.index('check("flappy.warm_up", double)'))
    lab.panel("await panel.context.save()")
    lab.page.reload()
    lab.visit()
    lab.open("notebooks/start_here.ipynb")
    assert DOUBLE in lab.sources()[answer]
    said = lab.run(answer, "from kit import progress; progress()")
    assert "Your progress: 1 of" in said and "backup()" in said


def test_a_backup_goes_to_the_site_and_back(lab, tmp_path, monkeypatch):
    def install(name):
        folder.add_missing(tmp_path / name)
        monkeypatch.chdir(tmp_path / name)
        monkeypatch.setenv("KIT_HOME", str(tmp_path / name))
        monkeypatch.setattr(mode, "keeps_records", lambda: True)

    install("first")
    nbformat.write(with_note(nbformat.read(PIPE, 4), "Written at home, in a café"), PIPE)
    (tmp_path / "first/notebooks/flappy/bird.bin").write_bytes(bytes(range(256)))
    progress_file.merge(b'{"format": 1, "steps": {"flappy.warm_up": {"status": "passed"}}}')
    Leaderboard(None, "flappy").add("Zoë", 12)
    backup()

    lab.visit()
    lab.write(BIRD, with_note(stored(lab, BIRD), "Written in the site"))
    with lab.page.expect_file_chooser() as chooser:
        lab.page.get_by_title("Upload Files").first.click()
    chooser.value.set_files(tmp_path / "first/my-arcade-work-latest.zip")
    score = "from kit.scores import Leaderboard; Leaderboard(None, 'flappy').add('Bo', 7)\n"
    lab.new(score + "from kit import restore; restore()", "from kit import backup; backup()")
    assert "Restored 2 files" in lab.run(0)
    assert "Packed 4 of your files" in lab.run(1)  # with the notebook that is open
    download(lab, 1).save_as(tmp_path / "my-arcade-work.zip")

    assert lab.open(PIPE).sources()[-1] == "Written at home, in a café"
    lab.panel("await panel.context.save()")
    assert stored(lab, PIPE).cells[-1].source == "Written at home, in a café"

    install("second")
    restore(tmp_path / "my-arcade-work.zip")
    assert nbformat.read(PIPE, 4).cells[-1].source == "Written at home, in a café"
    assert nbformat.read(BIRD, 4).cells[-1].source == "Written in the site"
    assert (tmp_path / "second/notebooks/flappy/bird.bin").read_bytes() == bytes(range(256))
    assert progress_file.read_statuses() == {"flappy.warm_up": "passed"}
    assert [each.name for each in Leaderboard(None, "flappy").top()] == ["Zoë", "Bo"]


def test_hand_in_marks_what_is_saved_with_the_files_that_it_names(lab):
    notebook = nbformat.reads(FROM_FILE.replace("(count - 1)", "count"), 4)
    lab.write(EXERCISE, notebook)
    last = len(lab.open(EXERCISE).sources()) - 1
    lab.evaluate("[__import__('os').mkdir('data'), open('data/size.txt', 'w').write('10')]")
    assert "8 of 10 points" in lab.run(last)
    file = download(lab, last)
    assert file.suggested_filename == "flappy-hand-in.zip"
    with zipfile.ZipFile(file.path()) as archive:
        assert archive.read("data/size.txt") == b"10"
        assert b"class Coin" in archive.read("flappy.ipynb")


def test_hand_in_still_packs_when_it_cannot_mark(lab):
    lab.write(EXERCISE, nbformat.reads(HALF, 4))
    sources = lab.open(EXERCISE).sources()
    answer = next(n for n, source in enumerate(sources) if "def trail" in source)
    lab.run(answer, TRAIL)
    lab.panel("panel.model.cells.get(argument[0]).sharedModel.setSource(argument[1])", [answer, ""])
    lab.evaluate("__import__('os').environ.update(KIT_WHEELS='gone-1-py3-none-any.whl')")
    said = lab.run(len(sources) - 1)
    assert "could not be marked" in said and "of 10" not in said
    assert "unsaved changes to trail" in said
    with zipfile.ZipFile(download(lab, len(sources) - 1).path()) as archive:
        assert b"class Coin" in archive.read("flappy.ipynb")


def test_doctor_finds_no_fault_and_hears_a_click_and_a_key(lab):
    cell = lab.new("from kit import doctor; doctor()").play(0)
    lab.hearing(0)
    lab.click(0, 330, 110)
    lab.keyboard.press("ArrowUp")
    cell.get_by_text("the keys all work").wait_for()
    said = lab.output(0)
    assert "Checks can run" in said and "can reach your files" in said and "FAULT" not in said


@pytest.fixture
def own_lab(site, browser, tmp_path):
    """On a copy of the site, whose files may be replaced but not written into."""
    server = support.Server(
        shutil.copytree(site.folder, tmp_path / "site", copy_function=os.symlink)
    )
    lab = support.Lab(server, browser)
    yield lab
    lab.close()
    server.stop()


def test_a_republished_site_corrects_lessons_and_overwrites_no_work(own_lab):
    lab, right = own_lab, nbformat.read(ROOT / PIPE, 4).cells[-1].source

    def publish(mistake):
        for path in (LOOP, PIPE, BIRD):
            notebook = nbformat.read(ROOT / path, 4)
            notebook.cells[0].source += mistake
            file = lab.server.folder / "files" / path
            file.unlink()
            file.write_bytes(stamped(path, nbformat.writes(notebook).encode()))

    def has_mistake(path):
        return stored(lab, path).cells[0].source.endswith("A mistake")

    publish("A mistake")
    lab.visit()
    assert has_mistake(LOOP)
    lab.write(BIRD, stored(lab, BIRD))
    lab.write(PIPE, with_note(stored(lab, PIPE), "My work"))
    lab.write(EXERCISE, with_note(stored(lab, EXERCISE), "My work, in what has no correction"))
    publish("")
    lab.page.reload()
    lab.new(
        "from kit import update_course; update_course()",
        "from kit import fresh; fresh('flappy/02')",
    )
    assert not has_mistake(LOOP) and has_mistake(BIRD)
    own = lab.path
    for path in (EXERCISE, PIPE, own):
        lab.open(path)
    notices = lab.page.locator(".Toastify__toast", has_text="has a newer version")
    notices.first.wait_for()
    lab.photograph("newer-version")
    [notice] = notices.all_inner_texts()
    assert notice.startswith("02_pipe.ipynb") and "; update_course()" in notice

    renewed, _, kept = lab.run(0).partition("you have worked in them")
    assert BIRD in renewed and PIPE in kept and 'fresh("notebooks/flappy/02_pipe")' in kept
    assert EXERCISE not in renewed + kept and LOOP not in renewed + kept
    assert not has_mistake(BIRD)
    copy = PIPE.replace(".ipynb", " (fresh).ipynb")
    assert copy in lab.run(1)
    assert not has_mistake(copy) and stored(lab, copy).cells[-1].source == right
    assert has_mistake(PIPE) and stored(lab, PIPE).cells[-1].source == "My work"
