"""Shuffled classes, made to collide: no mark or feedback ever reaches another student."""

import csv
import io
import random
from dataclasses import dataclass

import pytest

from kit.classroom.grading.gradebook import Entry, Gradebook, Row
from kit.classroom.handins.files import File
from kit.classroom.platforms import feedback_paths
from kit.classroom.platforms.roster import students

NAMES = ["Ada", "Bo", "Jo", "Lee", "Li", "Núñez", "O'Brien", "Ann Marie", "Lee-Oz", "李"]
LOGINS = [a + b for a in ("", "stu_", "1_", "stu_1_") for b in ("a", "b", "lee", "7", "jo.lee")]
GROUPS = ["Owls", "Night Owls", "team_1", "team_2", "Team 3", "7", "cs_12", "Flappy", "R&D"]
FILES = ["flappy.ipynb", "flappy (1).ipynb", "2_flappy.py", "12_34_x.py", "bo_3_4_a.py", "a - b.py"]


@dataclass(eq=False)
class Person:
    first: str
    last: str
    login: str
    id: int
    group: str
    group_id: int

    @property
    def name(self):
        return f"{self.first} {self.last}"


def canvas(rng, people, who, files, in_groups):
    name = who.group if in_groups else f"{who.last}, {who.first}"
    name = "".join(c for c in name.lower() if c.isalnum() or c == "_") + rng.choice(["", "_LATE"])
    paths = [f"{name}_{who.id}_{rng.randrange(100, 99999)}_{file}" for file in files]
    rows = [[f"{p.last}, {p.first}", p.id, p.login, ""] for p in people]
    return paths, [
        ["Student", "ID", "SIS Login ID", "Flappy (7)"],
        ["Points Possible", "", "", 999],
        *rows,
    ]


def moodle(rng, people, who, files, in_groups):
    name, id = (who.group, who.group_id) if in_groups else (who.name, who.id)
    name = name.replace("_", " ").replace("'", "").replace("&", "amp;")
    between = rng.choice(["/", "_/", "_"])
    paths = [f"{name}_{id}_assignsubmission_file{between}{file}" for file in files]
    header = ["Identifier", "Full name", *["Group"] * in_groups, "Maximum Grade", "Grade"]
    rows = [[f"Participant {p.id}", p.name, *[p.group] * in_groups, 999, ""] for p in people]
    return paths, [header, *rows]


def blackboard(rng, people, who, files, in_groups):
    title = ["Flappy", "hw_1", "hw_1_2_stu"][len(people) % 3]
    start = f"{title}_{who.login}_attempt_2026-03-02-10-00-00"
    paths = [f"{start}_{file}" for file in files] + [f"{start}.txt"] * (rng.random() < 0.2)
    header = ["Last Name", "First Name", "Username", "Flappy [Total Pts: 999 Score] |7"]
    return paths, [header, *([p.last, p.first, p.login, ""] for p in people)]


def brightspace(rng, people, who, files, in_groups):
    name, id = (f"{who.group} - {who.name}", who.group_id) if in_groups else (who.name, who.id)
    between = rng.choice(["/", " - "])
    paths = [f"{id}-7 - {name} - Mar 2, 2026 905 AM{between}{file}" for file in files]
    header = [
        "OrgDefinedId",
        "Last Name",
        "First Name",
        "Flappy Points Grade <Numeric MaxPoints:999>",
    ]
    return paths, [header, *([f"#{n}", p.last, p.first, ""] for n, p in enumerate(people))]


def folders(rng, people, who, files, in_groups):
    path = rng.choice(
        [f"{who.name} - flappy.ipynb", f"{who.last} {who.first}.py", f"{who.login}/{files[0]}"]
    )
    path = rng.choice([path] * 5 + [f"flappy ({who.id}).ipynb"])
    rows = [[p.name, p.login, ""] for p in people]
    return [f"Year 9/{path}"], [["Name", "Username", "Flappy"], *rows]


def make_class(rng):
    size = rng.randint(2, 12)
    groups = list(zip(rng.sample(GROUPS, 4), rng.sample(range(1, 16), 4), strict=True))
    ids = rng.sample([*range(1, 16), 101, 4023, 4024], size)
    return [
        Person(rng.choice(NAMES), rng.choice(NAMES), login, id, *rng.choice(groups))
        for login, id in zip(rng.sample(LOGINS, size), ids, strict=True)
    ]


def reached(student, people, in_groups):
    """Whom each page would go to, in any version of the platform."""
    for archive, path in feedback_paths(student):
        number = int(path.split("_")[1])
        yield from (p for p in people if p.id == number)
        if archive == "moodle-feedback.zip" and in_groups:
            yield from (p for p in people if p.group_id == number)


@pytest.mark.parametrize(
    ("platform", "least"),
    [(canvas, 0.9), (moodle, 1), (blackboard, 0.95), (brightspace, 0.8), (folders, 0.6)],
)
def test_no_mark_or_feedback_reaches_another_student(platform, least):
    entered = due = 0
    for seed in range(300):
        rng = random.Random(seed)
        people = make_class(rng)
        in_groups = platform in (canvas, moodle, brightspace) and rng.random() < 0.5
        senders = list({p.group if in_groups else p: p for p in people}.values())
        files, authors = [], {}
        for who in rng.sample(senders, rng.randint(1, len(senders))):
            sent = rng.sample(FILES, rng.randint(1, 3))
            paths, table = platform(rng, people, who, sent, in_groups)
            team = {p for p in people if p is who or (in_groups and p.group == who.group)}
            due += len(team) if platform is moodle else 1
            receipt = f"Name: {who.name} ({who.login})".encode
            for path in paths:
                files.append(File(tuple(path.split("/")), opener=receipt))
                authors[id(files[-1])] = team
        rng.shuffle(files)
        text = io.StringIO()
        csv.writer(text).writerows(table)
        book = Gradebook(text.getvalue().encode(), "book.csv", "flappy")
        found = book.identify(students(files, "flappy"))
        assert {id(u.file) for each in found for u in each.uploads} == set(authors), seed
        assert len({each.key for each in found}) == len(found), seed

        entries = {}
        for mark, student in enumerate(found):
            theirs = [authors[id(upload.file)] for upload in student.uploads]
            assert set(reached(student, people, in_groups)) <= set.intersection(*theirs), seed
            if not student.doubt and isinstance(row := book.find(student), Row):
                entries[row.key] = Entry(row.text_for(mark, 999))
        filled = list(csv.reader(io.StringIO(book.filled(entries).decode())))
        for person, (*_, mark) in zip(people, filled[-len(people) :], strict=True):
            if mark:
                entered += 1
                assert all(person in authors[id(u.file)] for u in found[int(mark)].uploads), seed
    assert entered >= least * due  # holding everyone back would not do
