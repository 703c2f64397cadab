"""The instructor's class page, opened from its folder."""

from tests.classroom.support import WRONG, grade, hand_in, write

EXPORT = "Name,Section,Lab1\nAnn Lee,A,\nBo Li,B,\nCy Oz,B,\n"


def test_the_class_can_be_sorted_and_filtered(browser, tmp_path):
    files = {"Ann Lee.ipynb": hand_in(), "Bo Li.ipynb": hand_in(WRONG), "Cy Oz.ipynb": ""}
    export = write(tmp_path, {"export.csv": EXPORT}) / "export.csv"
    grade(tmp_path, files, "--gradebook", export, "--no-gifs")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "out" / "class.html").as_uri())
        names = page.locator("#everyone tbody tr:visible td:first-child").all_inner_texts
        page.get_by_role("button", name="Score").click()
        assert names() == ["Cy Oz", "Bo Li", "Ann Lee"]
        page.select_option("#section", "B")
        assert names() == ["Cy Oz", "Bo Li"]
        page.select_option("#flag", "unreadable")
        assert names() == ["Cy Oz"]
