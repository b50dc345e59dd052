"""A card's text, as its owner reads it and as an opponent does."""

import re

from .._model.cards import Card, wording

_OWNER = "\0"
_VERBS = "draw|exchange|keep|meld|move|name|pick|return|reveal|take|transfer|tuck"
# In this order, so that the owner's "you" is gone before the target's comes.
_TURNS = (
    (r"the two of you exchange your whole", f"you and {_OWNER} swap whole"),
    (r"had you", f"had {_OWNER}"),
    (r"\b[Yy]ou (name|pick|show|win)\b", rf"{_OWNER} \1s"),
    (r"\byours?\b", f"{_OWNER}'s"),
    (r"\bthe target's\b", "your"),
    (r"\bTarget( then)? (\w+)s\b", r"You\1 \2"),
    (r"\btarget (\w+)s\b", r"you \1"),
    (rf"(,|\band|\bthen) ({_VERBS})s\b", r"\1 \2"),
    (r"\bThey\b", "You"),
    (r"\bthey\b", "you"),
    (r"\btheir(s?)\b", r"your\1"),
)


def _turned_round(demand: str, owner: str) -> str:
    """A demand as it is put to the one who must obey. One that speaks of no target is left as it is."""
    if "target" not in demand.lower():
        return demand
    for pattern, replacement in _TURNS:
        demand = re.sub(pattern, replacement, demand)
    return demand.replace(_OWNER, owner)


def effects_of(card: Card, opponent: str = "") -> list[str]:
    """Each effect in words. On the card of an `opponent`, a demand is addressed to the reader."""
    return [
        f"Demand: {_turned_round(effect.text, opponent)}" if opponent and effect.demand else wording(effect)
        for effect in card.effects
    ]


def lines_of(card: Card, opponent: str = "") -> list[str]:
    """The preface and the numbered effects."""
    lines = [f"{number}. {text}" for number, text in enumerate(effects_of(card, opponent), 1)]
    return list(filter(None, [card.preface(), *(lines or ["Dogma: Nothing happens."])]))
