"""Writes config.sample.yml and config.schema.json from the settings."""

from __future__ import annotations

import json
from pathlib import Path

import yaml

from kit.games.bats.config.settings import Config


def sample_config() -> str:
    """Every setting at its default, with its meaning, as the text of a config.yml."""
    lines = [
        "# Birds vs Bats. Copy this to config.yml, beside your notebook, and change what you like.",
        "# Anything that you leave out has the value shown here.",
        "# yaml-language-server: $schema=config.schema.json",
    ]
    for name, section in Config():
        if section is None:
            continue
        lines += ["", f"# {section.__doc__}", f"{name}:"]
        for key, value in section.model_dump(mode="json", warnings=False).items():
            text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=200)
            meaning = type(section).model_fields[key].description
            lines.append(f"  {key}: {text.strip()[1:-1]}  # {meaning}")
    return "\n".join(lines) + "\n"


def schema() -> str:
    """The JSON Schema. A section may be empty, which YAML reads as null."""
    described = Config.model_json_schema()
    for each in (described, *described["$defs"].values()):
        each["type"] = ["object", "null"]
    for each in described["properties"].values():
        each.pop("default", None)
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(draft | described, indent=1) + "\n"


def publish() -> None:
    """Write both files beside this one."""
    Path(__file__).with_name("config.sample.yml").write_text(sample_config(), encoding="utf-8")
    Path(__file__).with_name("config.schema.json").write_text(schema(), encoding="utf-8")
