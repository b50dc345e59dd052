"""The 105 cards: their data, joined with the code of their effects."""

import tomllib
from functools import cache
from importlib.resources import files

from .._cards import Card, Effect
from . import _ages_1_to_3, _ages_4_to_7, _ages_8_to_10
from ._registry import CODE, EDITIONS

__all__ = ["EDITIONS", "_ages_1_to_3", "_ages_4_to_7", "_ages_8_to_10", "base_cards"]


@cache
def base_cards(edition: str) -> tuple[Card, ...]:
    cards = []
    for entry in tomllib.loads(files("playmat_innovation").joinpath("cards.toml").read_text("utf-8"))["card"]:
        name, written = entry["name"], entry.get(f"{edition}_edition_effects", entry["effects"])
        code = CODE[edition, name]
        assert [part["demand"] for part in written] == [is_demand for is_demand, _ in code], name
        effects = tuple(Effect(part["text"], run, part["demand"]) for part, (_, run) in zip(written, code, strict=True))
        cards.append(
            Card(
                name,
                entry["age"],
                entry["colour"],
                tuple(entry["icons"]),
                entry["featured"],
                effects,
                rulings=tuple(entry.get("rulings", ())),
                aliases=(name.removeprefix("The "),) if name.startswith("The ") else (),
            )
        )
    return tuple(cards)
