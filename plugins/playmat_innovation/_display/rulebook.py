"""The cards, achievements and rules, for looking up."""

from collections.abc import Iterator

from playmat import Topic

from .._box.box import Box
from .._box.catalogue import read
from .._model.cards import Card
from .._model.editions import Edition
from .card_text import lines_of
from .guide import PURPOSES, how_to_play
from .keywords import keywords


def topics(box: Box) -> Iterator[Topic]:
    yield how_to_play(box.edition_rules)
    yield from map(_card_topic, box.cards)
    for special in box.specials:
        text = special.text
        if special.card:
            text += f" {special.card} can claim it too."
        yield Topic(special.name, special.name, text, kind="special achievement")
    rules = list(_rules(box.edition_rules))
    yield from keywords({rule.id: rule.text for rule in rules})
    yield from rules
    yield from PURPOSES


def _rules(edition: Edition) -> Iterator[Topic]:
    rules = read("rules")["rule"]
    if edition.has_files:
        own = read(f"rules-{edition.name}")
        for rule in rules:
            if replacement := own["changed"].get(rule["id"]):
                rule["text"] = f"The {edition.name} edition changes this: see {replacement}. Before: {rule['text']}"
        rules += own["rule"]
    for rule in rules:
        rule["aliases"] = tuple(rule.get("aliases", ()))
        yield Topic(**rule)


def _card_topic(card: Card) -> Topic:
    icons = ", ".join(icon.replace("none", "(picture)") for icon in card.symbols())
    lines = lines_of(card)
    if card.card_set:
        lines.append(f"Set: {card.card_set.name.title()}.")
    lines.append(f"Age {card.age}, {card.colour}. Icons: {icons}. Featured icon: {card.featured}.")
    return Topic(card.name, card.name, "\n".join(lines), kind="card", rulings=card.rulings, aliases=card.aliases)
