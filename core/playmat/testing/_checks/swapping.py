"""Turns the true components and moves of an action into those of its twin."""

import re
from typing import Any, NamedTuple

from ..._game.game import Game
from ..._match.watched import cards_of
from ..._table.marks import Marks
from ..._table.questions import Action
from ..._table.zones import Component

Swap = dict[Component, Component]


class Chosen(NamedTuple):
    """A move that a seat made, and the action or option that it stood for."""

    seat: int
    move: str
    value: Any
    secret: bool


def swap_components(game: Game[Any], swap: Swap) -> None:
    for zone in game._zones():
        list.__setitem__(zone, slice(None), [swap.get(card, card) for card in zone])
        if not zone._place.ordered:
            list.sort(zone, key=game._rank.__getitem__)
    game._known = {swap.get(card, card): knowers for card, knowers in game._known.items()}
    if marks := game._parts.get(Marks):
        marks.words = {swap.get(card, card): words for card, words in marks.words.items()}


def swapped(result: Any, swap: Swap) -> Any:
    if isinstance(result, list):
        return [swapped(item, swap) for item in result]
    return swap.get(result, result) if isinstance(result, Component) else result


def counterpart(choice: Chosen, offer: dict[str, Any], swap: Swap) -> str | None:
    """The move of the twin that does with its components what the choice did with the true ones."""
    move = choice.move
    cards = cards_of(choice.value)
    if not any(card in swap for card in cards):
        return move if move in offer else None
    wanted = swapped(cards, swap)
    renamed = move
    for card, other in zip(cards, wanted, strict=True):
        if card.name in move:
            renamed = renamed.replace(card.name, other.name)
    fitting = [option for option in offer if cards_of(offer[option]) == wanted]
    return next((option for option in (move, renamed, *fitting) if option in fitting), None)


def another(choice: Chosen, offer: dict[str, Any]) -> str | None:
    """A different answer, or an action that does the same with different arguments, if there is one."""

    def code_of(option: Any) -> object:
        return getattr(option.run, "__code__", None) if isinstance(option, Action) else None

    alike = [move for move, option in offer.items() if code_of(option) is code_of(choice.value)]
    return max(alike, key=lambda move: move != choice.move, default=None)


def changed_names(swap: Swap) -> list[tuple[str, str]]:
    names = [(card.name, other.name) for card, other in swap.items()]
    return names + [(str(card.id), str(other.id)) for card, other in swap.items()]


def names_a_change(text: str, twin_text: str, changes: list[tuple[str, str]]) -> bool:
    def names(name: str, text: str) -> bool:
        return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))

    return any(name != other and names(name, text) and names(other, twin_text) for name, other in changes)
