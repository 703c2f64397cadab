"""course.toml: what a course is called, the order of its units, and which kit built it."""

import json
import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path

import kit
from kit.errors import Refused
from kit.storage import read_if_present

FILENAME = "course.toml"
BUILT_IN_NAME = "arcade-course"
BUILT_IN_UNITS = ("flappy", "pong", "pool", "snake", "bats", "project")
_NAME = r"\w([\w .-]*\w)?"


@dataclass(frozen=True)
class Settings:
    name: str
    title: str
    units: tuple[str, ...] = BUILT_IN_UNITS
    kit_version: str = kit.__version__

    def to_toml(self) -> str:
        name, title, units, version = (
            json.dumps(getattr(self, each.name), ensure_ascii=False) for each in fields(self)
        )
        return (
            f"# Students' folders are matched by this. Keep it once you have released anything.\n"
            f"name = {name}\n\ntitle = {title}\n\n"
            f"# Units in the order in which they are taught. Any others follow, by name.\n"
            f"units = {units}\n\n"
            f"# The kit that last built this course. `kit build` keeps it up to date.\n"
            f"kit_version = {version}\n"
        )


def read_settings(root: Path) -> Settings:
    """What the file leaves out, or a folder that has none, goes by the folder's name."""
    content = read_if_present(root / FILENAME) or b""
    try:
        given = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeError:
        raise Refused(f"{FILENAME} must be saved as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise Refused(f"{FILENAME} cannot be read: {error}.") from None
    known = [each.name for each in fields(Settings)]
    for key, value in given.items():
        if key not in known:
            raise Refused(f"{FILENAME}: {key} is not a setting. They are {', '.join(known)}.")
        items = value if isinstance(value, list) else [value]
        if isinstance(value, list) != (key == "units") or not all(type(i) is str for i in items):
            example = '["flappy", "pong"]' if key == "units" else '"text in quotes"'
            raise Refused(f"{FILENAME}: {key} needs a value such as {example}, not {value!r}.")
    folder = re.sub(r"[^\w .-]+", "-", root.resolve().name).strip(" .-") or "course"
    name = given.get("name", BUILT_IN_NAME if is_clone(root) else folder)
    if not is_course_name(name):
        raise Refused(f"{FILENAME}: name is for a folder, so use letters, digits, _ and -.")
    units = tuple(given.get("units", BUILT_IN_UNITS))
    version = given.get("kit_version", kit.__version__)
    return Settings(name, given.get("title", name), units, version)


def require_this_kit_or_older(root: Path) -> None:
    version = read_settings(root).kit_version
    if is_newer(version):
        raise Refused(
            f"This course was built with version {version} of the kit, and you have"
            f" {kit.__version__}. Update the kit, or change kit_version in {FILENAME} to go back."
        )


def with_this_version(root: Path) -> bytes | None:
    """The settings, naming this kit. Within a series they stay, so colleagues' builds agree."""
    content, settings = read_if_present(root / FILENAME), read_settings(root)
    if content is None:  # A clone that has none is from before the kit's checks were a course's.
        return None if is_clone(root) else settings.to_toml().encode()
    line = f'kit_version = "{kit.__version__}"'.encode()
    changed, count = re.subn(rb"(?m)^kit_version *=[^\r\n#]*?(?= *(#|\r?$))", line, content)
    if not count:
        return content.rstrip() + b"\n" + line + b"\n"
    return content if series(settings.kit_version) == series(kit.__version__) else changed


def is_course_name(name: str) -> bool:
    return re.fullmatch(_NAME, name) is not None


def is_clone(folder: Path) -> bool:
    """Whether the course is in a copy of the whole project, with the kit's code beside it."""
    return (folder / "solutions").is_dir() and (folder / "kit" / "course").is_dir()


def series(version: str) -> tuple[int, ...]:
    """The first two numbers of a version. The last one changes nothing that a course relies on."""
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def is_newer(version: str) -> bool:
    """Whether that kit may have abilities that this one lacks."""
    return series(version) > series(kit.__version__)
