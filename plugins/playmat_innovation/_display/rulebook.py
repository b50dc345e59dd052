"""The cards, achievements and rules, for looking up."""

from collections.abc import Iterator

from playmat import Topic

from .._box.box import Box
from .._box.catalogue import read
from .._model.cards import Card, wording
from .._model.editions import Edition


def topics(box: Box) -> Iterator[Topic]:
    yield from map(_card_topic, box.cards)
    for special in box.specials:
        text = special.text
        if special.card:
            text += f" {special.card} can claim it too."
        yield Topic(special.name, special.name, text, kind="special achievement")
    yield from _rules(box.edition_rules)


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
    lines = [f"{number}. {wording(effect)}" for number, effect in enumerate(card.effects, 1)]
    if not lines:
        lines.append("Dogma: Nothing happens.")
    if card.preface():
        lines.insert(0, card.preface())
    if card.card_set:
        lines.append(f"Set: {card.card_set.name.title()}.")
    lines.append(f"Age {card.age}, {card.colour}. Icons: {icons}. Featured icon: {card.featured}.")
    return Topic(card.name, card.name, "\n".join(lines), kind="card", rulings=card.rulings, aliases=card.aliases)
