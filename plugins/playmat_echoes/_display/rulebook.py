"""The expansion's rules, for looking up. The base game lists its cards and achievements."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic


def topics() -> Iterator[Topic]:
    rulebook = tomllib.loads(files("playmat_echoes").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        yield Topic(**{**rule, "aliases": tuple(rule.get("aliases", ()))})
