"""The cards of hands and score piles that a position gives only by age, or by number."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from playmat import SetupError, Zone

from .._model.cards import Card
from .invariants import placed_cards

if TYPE_CHECKING:
    from .._game import Innovation


class Unnamed(NamedTuple):
    """A card that the seed is to choose, and the fact that asks for it."""

    age: int
    zone: Zone[Card]
    fact: str


def unnamed_cards(game: "Innovation", position: Mapping[str, Any]) -> list[Unnamed]:
    """Call it once the named cards are in place."""
    wanted: list[Unnamed] = []
    for player in game.players:
        given = position.get(player.name, {})
        for fact, zone in (("hand_ages", player.hand), ("score_ages", player.score_pile)):
            if fact in given:
                wanted += _by_age(zone, given[fact], f"{player}.{fact}")
    for player in game.players:
        given = position.get(player.name, {})
        if "hand_size" not in given:
            continue
        held = len(given.get("hand_ages", player.hand))
        if given["hand_size"] < held or ("hand_ages" in given and given["hand_size"] > held):
            raise SetupError(f"{player}.hand_size: the position gives {player} a hand of {held}.")
        for _ in range(given["hand_size"] - held):
            wanted.append(_of_any_age(game, wanted, player.hand, f"{player}.hand_size"))
    return wanted


def _by_age(zone: Zone[Card], ages: list[int], fact: str) -> list[Unnamed]:
    left = list(ages)
    for card in zone:
        if card.age not in left:
            raise SetupError(f"{fact}: it must list all the cards there, but has no {card.age} for {card}.")
        left.remove(card.age)
    return [Unnamed(age, zone, fact) for age in left]


def _of_any_age(game: "Innovation", wanted: list[Unnamed], zone: Zone[Card], fact: str) -> Unnamed:
    placed = set(placed_cards(game))
    spare = Counter(card.age for cards in game.box.cards_by_age.values() for card in cards if card not in placed)
    spare -= Counter(each.age for each in wanted)
    ages: list[Any] = list(spare.elements())
    if not ages:
        raise SetupError(f"{fact}: there are not so many cards to spare.")
    return Unnamed(game.pick_unseen(ages), zone, fact)


def deal_unnamed(game: "Innovation", wanted: list[Unnamed], age: int, shuffled: list[Card]) -> list[Card]:
    """Deals those of one age from its shuffled cards, and returns the rest."""
    rest = list(shuffled)
    for unnamed in wanted:
        if unnamed.age == age:
            if not rest:
                raise SetupError(f"{unnamed.fact}: only {len(shuffled)} cards of age {age} are not placed elsewhere.")
            game.put([rest.pop()], unnamed.zone)
    return rest
