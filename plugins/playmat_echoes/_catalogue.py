"""The 105 cards: their data, joined with the code of their effects."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from playmat_innovation import Effect

from ._effects import ages_1_and_2, ages_3_and_4, ages_5_and_6, ages_7_and_8, ages_9_and_10  # noqa: F401 (they fill CODE)
from ._effects.registry import CODE
from ._model.cards import ECHOES, EchoesCard


@cache
def cards() -> tuple[EchoesCard, ...]:
    briefs = _read("briefs")
    return tuple(_card(entry, briefs[entry["name"]]) for entry in _read("cards")["card"])


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("playmat_echoes").joinpath(f"{name}.toml").read_text("utf-8"))


def _card(entry: Mapping[str, Any], brief: str) -> EchoesCard:
    name = entry["name"]
    code = CODE[name]
    runs = [code.demand, *code.effects] if code.demand else code.effects
    assert [part["demand"] for part in entry["effects"]] == [run is code.demand for run in runs], name
    assert ("echo" in entry) == (code.echo is not None), name
    return EchoesCard(
        name,
        entry["age"],
        entry["colour"],
        tuple(entry["icons"]),
        entry["featured"],
        tuple(Effect(part["text"], run, part["demand"]) for part, run in zip(entry["effects"], runs, strict=True)),
        rulings=tuple(entry.get("rulings", ())),
        card_set=ECHOES,
        brief=brief,
        bonus=entry.get("bonus", 0),
        echo=Effect(entry["echo"], code.echo, source=f"the echo effect of {name}") if code.echo else None,
        has_note=entry.get("note", False),
    )
