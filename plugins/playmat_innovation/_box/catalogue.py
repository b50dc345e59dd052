"""The cards of each edition: their data, joined with the code of their effects."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from .._effects import ages_1_to_3, ages_4_to_7, ages_8_to_10  # noqa: F401 (importing them fills CODE)
from .._effects.fourth import age_11, ages_1_to_6, ages_7_to_10  # noqa: F401
from .._effects.registry import CODE
from .._model.cards import Card, Effect
from .._model.editions import EDITIONS


def read(name: str) -> dict[str, Any]:
    """One of the package's data files."""
    return tomllib.loads(files("playmat_innovation").joinpath(f"{name}.toml").read_text("utf-8"))


@cache
def base_cards(edition: str) -> tuple[Card, ...]:
    entries = {entry["name"]: entry for entry in read("cards")["card"]}
    if EDITIONS[edition].has_files:
        for changes in read(f"cards-{edition}")["card"]:
            entries.setdefault(changes["name"], {}).update(changes)
    briefs = read("briefs")
    of_edition = briefs["third"] | briefs[edition]
    return tuple(_card(entry, edition, of_edition[name]) for name, entry in entries.items())


def _card(entry: Mapping[str, Any], edition: str, brief: str) -> Card:
    name = entry["name"]
    written = entry.get(f"{edition}_edition_effects", entry["effects"])
    coded = CODE.get((edition, name)) or CODE["third", name]
    assert [part["demand"] for part in written] == [code.demand for code in coded], name
    rulings = list(entry.get("rulings", ()))
    if "change" in entry:
        rulings.append(f"Changed since the third edition: {entry['change']}")
    return Card(
        name,
        entry["age"],
        entry["colour"],
        tuple(entry["icons"]),
        entry["featured"],
        tuple(Effect(part["text"], code.run, code.demand) for part, code in zip(written, coded, strict=True)),
        rulings=tuple(rulings),
        brief=brief,
        aliases=(name.removeprefix("The "),) if name.startswith("The ") else (),
    )
