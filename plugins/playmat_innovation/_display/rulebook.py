"""The cards, achievements and rules, for looking up."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic

from .._box.box import Box
from .._model.cards import Card, wording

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
        text = special.text
        if card := _CLAIMING_CARDS.get(special.name):
            text += f" {card} can claim it too."
        yield Topic(special.name, special.name, text, kind="special achievement")
    rulebook = tomllib.loads(files("playmat_innovation").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        rule["aliases"] = tuple(rule.get("aliases", ()))
        yield Topic(**rule)


def _card_topic(card: Card) -> Topic:
    icons = ", ".join(icon.replace("none", "(picture)") for icon in card.icons)
    lines = [f"{number}. {wording(effect)}" for number, effect in enumerate(card.effects, 1)]
    lines.append(f"Age {card.age}, {card.colour}. Icons: {icons}. Featured icon: {card.featured}.")
    return Topic(card.name, card.name, "\n".join(lines), kind="card", rulings=card.rulings, aliases=card.aliases)
