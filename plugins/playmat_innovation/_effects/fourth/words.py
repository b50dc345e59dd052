"""Ties functions to the fourth edition's cards, and holds the words that only those cards use."""

from functools import partial

from ..._model.cards import Card, of_age
from ..._model.executor import Executor
from .. import ages_1_to_3, ages_4_to_7, ages_8_to_10, registry  # noqa: F401 (`as_before` reads what they register)

effect = partial(registry.effect, edition="fourth")
demand = partial(registry.demand, edition="fourth")
optional_splay = partial(registry.optional_splay, edition="fourth")


def as_before(card: str, number: int) -> None:
    """The card's next effect is the one that has this number in the third edition."""
    registry.CODE["fourth", card].append(registry.CODE["third", card][number - 1])


def available(me: Executor, *ages: int) -> list[int]:
    """Those of the ages whose achievements are available."""
    return [age for age in ages if age in me.game.achievements]


def junk_an_achievement(me: Executor, *ages: int) -> None:
    if options := available(me, *ages):
        me.junk_achievement(me.choose(options, "Junk an achievement"))


def may_junk_an_achievement(me: Executor, *ages: int) -> None:
    if age := me.may_choose(available(me, *ages), "Junk an achievement"):
        me.junk_achievement(age)


def may_junk_pile(me: Executor, age: int) -> None:
    if me.game.supply(age) and me.confirm(f"Junk the age {age} pile?"):
        me.junk_pile(age)


def named_score_cards(target: Executor, me: Executor) -> list[Card]:
    """The target's score cards of an age that the activating player names (INN4-DOGMA-2)."""
    if not target.score_pile:
        return []
    return of_age(target.score_pile, me.name_age(f"Name an age of {target}'s score cards"))


def on_top(me: Executor, name: str) -> dict[Card, Executor]:
    """The card of that name with its owner, if it tops anybody's stack."""
    return {card: player for player in me.everybody for card in player.tops if card.name == name}
