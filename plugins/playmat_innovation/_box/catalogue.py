"""The 105 cards: their data, joined with the code of their effects."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from .._effects import ages_1_to_3, ages_4_to_7, ages_8_to_10  # noqa: F401 (importing them fills CODE)
from .._effects.registry import CODE
from .._model.cards import Card, Effect


@cache
def base_cards(edition: str) -> tuple[Card, ...]:
    data = tomllib.loads(files("playmat_innovation").joinpath("cards.toml").read_text("utf-8"))
    return tuple(_card(entry, edition) for entry in data["card"])


def _card(entry: Mapping[str, Any], edition: str) -> Card:
    name = entry["name"]
    written = entry.get(f"{edition}_edition_effects", entry["effects"])
    coded = CODE[edition, name]
    assert [part["demand"] for part in written] == [code.demand for code in coded], name
    return Card(
        name,
        entry["age"],
        entry["colour"],
        tuple(entry["icons"]),
        entry["featured"],
        tuple(Effect(part["text"], code.run, code.demand) for part, code in zip(written, coded, strict=True)),
        rulings=tuple(entry.get("rulings", ())),
        aliases=(name.removeprefix("The "),) if name.startswith("The ") else (),
    )
