"""The cards, achievements and rules, for looking up."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic

from ._actions import Box
from ._cards import Card

_CLAIMING_CARDS = {
    "Monument": "Masonry",
    "Empire": "Construction",
    "World": "Translation",
    "Wonder": "Invention",
    "Universe": "Astronomy",
}


def topics(box: Box) -> Iterator[Topic]:
    yield from map(_card_topic, box.cards)
    for special in box.specials:
        also = f" {card} can claim it too." if (card := _CLAIMING_CARDS.get(special.name)) else ""
        yield Topic(special.name, special.name, special.text + also, kind="special achievement")
    for rule in tomllib.loads(files(__package__).joinpath("rules.toml").read_text("utf-8"))["rule"]:
        yield Topic(**rule | {"aliases": tuple(rule.get("aliases", ()))})


def _card_topic(card: Card) -> Topic:
    icons = ", ".join(icon.replace("none", "(picture)") for icon in card.icons)
    lines = [f"{n}. {'Demand: ' if effect.demand else ''}{effect.text}" for n, effect in enumerate(card.effects, 1)]
    lines.append(f"Age {card.age}, {card.colour}. Icons: {icons}. Featured icon: {card.featured}.")
    return Topic(card.name, card.name, "\n".join(lines), kind="card", rulings=card.rulings, aliases=card.aliases)
