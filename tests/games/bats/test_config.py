import json
from importlib.resources import files

import jsonschema
import pytest
import yaml

from kit.games.bats import load_config, make_config, sample_config
from kit.games.bats.config.sample import schema
from kit.games.bats.config.settings import Config

FOLDER = files("kit.games.bats.config")
LARGE = """# café
layout:
  width: 50
  height: 35
  num_balls: 12
timing:
  base_sleep: 15e-2
physics:
  speed_max: 8
eggs:
bounce_boost: {duration: 3}
suction:
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "config.yml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(tmp_path / "config.yml")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_as_people_save_it_loads_like_a_clean_one(load, encoding):
    config = load(LARGE.replace("\n", "\r\n").encode(encoding))
    assert (config.layout.width, config.layout.height, config.layout.num_balls) == (50, 35, 12)
    assert (config.timing.base_sleep, config.physics.speed_max) == (0.15, 8)
    assert config.eggs == Config().eggs


def test_what_is_missing_has_its_default(load, tmp_path):
    assert load_config(tmp_path / "none.yml") == load("") == load("layout:\n  width:") == Config()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("layout:\n  widht: 50", r"layout.widht \(line 2\) is not a setting. Did you mean width\?"),
        ("layuot:", r"layuot \(line 1\).*Did you mean layout\?"),
        ("width: 50", r"Did you mean layout.width\?"),
        ("layout:\n  width: 50\n  width: 60", "line 3 repeats layout.width, from line 2"),
        ("layout:\n\twidth: 50", "line 2 has a tab"),
        ("layout:\n  width:50", r"layout \(line 1\) should have settings under it"),
        (
            "layout:\n  height: -5",
            r"layout.height \(line 2\) should be greater than or equal to 15",
        ),
        ("timing:\n  base_sleep: .nan", r"timing.base_sleep \(line 2\) should be a finite number"),
        ("timing:\n  base_sleep: 0,2", "timing.base_sleep.*'0,2'"),
        ("gold:\n  points: yes", "gold.points.*not true or false"),
        ("layout: {num_balls: 30}", "layout.width.*at least 60"),
        ("birds:\n  formation: [yelow]", r"line 2.*'yelow'. Did you mean yellow\?"),
        ("birds:\n  formation: {red: 0}", "at least one bird"),
        ("birds:\n  formation: {red: -1}", "birds.formation.*greater than or equal to 0"),
        ("eggs:\n  common: {red: 0}", "eggs.common.*a weight above 0"),
        ("controls:\n  up: UP", r"Did you mean Up\?"),
        ("controls:\n  up: ArrowUp", r"Did you mean Up\?"),
        ("controls:\n  up: up arrow", r"Did you mean Up\?"),
        ("controls:\n  swap: Enter", r"Did you mean Return\?"),
        ("controls:\n  swap: ','", r"Did you mean comma\?"),
        ("controls:\n  quit: Esc", r"Did you mean Escape\?"),
        ("controls:\n  up: mouse", "'mouse'. A key is one letter"),
        ("controls:\n  up: F13", "'F13'. A key is one letter"),
        ("birds:\n  formation: [green]", "'green'. The birds are yellow, red"),
        ("layout:\n  speed: 3", "not a setting. layout has width"),
        ("music: 3", "not a setting. The sections are layout"),
        ("controls:\n  up: q", "also for up"),
        ("telemetry:\n  address: file:///etc", "should start with https"),
        ("- layout", "should be sections"),
        ("layout: [", "line 1 is not valid YAML"),
        ("layout: !!python/object/apply:os.getcwd []", "line 1 is not valid YAML"),
        ("suction: &a [1]\nbounce_boost: [*a, *a]", "line 2 has an alias"),
        ("suction: " + "[" * 5000, "nested deeper"),
        ("#" * 100_001, "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_refused_with_its_key_or_line(load, text, said):
    with pytest.raises(ValueError, match=said):
        load(text)


def test_the_sample_and_the_schema_are_those_of_the_settings(load):
    assert (FOLDER / "config.sample.yml").read_text("utf-8") == sample_config()
    # Not the whole text: versions of pydantic spell a reference to a section differently.
    assert (
        json.loads((FOLDER / "config.schema.json").read_bytes())["$defs"]
        == json.loads(schema())["$defs"]
    )
    assert load(sample_config()) == Config()
    defaults = Config().model_dump(mode="json", exclude_none=True)
    assert yaml.safe_load(sample_config()) == defaults


@pytest.mark.parametrize(
    ("values", "valid"),
    [
        (yaml.safe_load(sample_config()), True),
        ({"layout": None, "suction": {"x": 1}}, True),
        ({"layout": {"widht": 50}}, False),
        ({"layout": {"width": -1}}, False),
        ({"orange": {"relaunch": 2}}, False),
        ({"bat_enemy": {"most": [1]}}, False),
    ],
)
def test_the_schema_and_the_loader_agree(values, valid):
    assert jsonschema.Draft202012Validator(json.loads(schema())).is_valid(values) == valid
    if not valid:
        with pytest.raises(ValueError):
            make_config(**values)
