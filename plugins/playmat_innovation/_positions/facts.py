"""What a script can check, and a position can set."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from playmat import Fact, Facts

from .._model.cards import COLOURS, Card, CardSet
from .._model.tableau import module_zones

if TYPE_CHECKING:
    from .._game import Innovation

_COUNT = range(10_000)


def deck_fact(card_set: CardSet | None) -> str:
    return f"{card_set.name}_deck" if card_set else "deck"


def _deck(card_set: CardSet | None, age: int, cards: list[Card]) -> Facts:
    def misfit(card: Card) -> str:
        if card.age != age:
            return f"{card} is of age {card.age}, not {age}"
        return "" if card.card_set == card_set else f"{card} belongs in {deck_fact(card.card_set)}.{age}"

    return {
        "cards": Fact(lambda game: game.supply(age, card_set), Card, ordered=True, settable=True, refuse=misfit),
        "size": Fact(lambda game: len(game.supply(age, card_set)), range(len(cards) + 1), settable=True),
        "top": Fact(lambda game: game.supply(age, card_set).top, Card, optional=True, refuse=misfit),
        "bottom": Fact(lambda game: game.supply(age, card_set).bottom, Card, optional=True, refuse=misfit),
    }


def _holdable(game: "Innovation") -> list[int | str]:
    """The achievements that a player might come to hold."""
    return list(dict.fromkeys([*game.box.repeating_ages, *game.box.achievements]))


def _ages(cards: Iterable[Card]) -> list[int]:
    return [card.age for card in cards]


def table_facts(game: "Innovation") -> Facts:
    facts: dict[str, Fact | Facts] = {
        "actions": Fact(lambda game: game.actions_left, range(3), settable=True),
        "achievements": Fact(lambda game: game.achievements, game.box.achievements, many=True, settable=True),
    }
    for card_set, ages in game.box.sets.items():
        facts[deck_fact(card_set)] = {str(age): _deck(card_set, age, cards) for age, cards in ages.items()}
    facts["removed"] = Fact(lambda game: game.removed, Card, many=True, settable=True)
    if game.edition.junks:
        facts["junk"] = Fact(lambda game: game.junk, Card, many=True, settable=True)
        facts["junk_ages"] = Fact(lambda game: _ages(game.junk), game.edition.ages, many=True)
        facts["junked_achievements"] = Fact(
            lambda game: game.junked_achievements, _holdable(game), many=True, settable=True
        )
    return facts


def player_facts(game: "Innovation") -> Facts:
    def stack(colour: str) -> Fact:
        def misfit(card: Card) -> str:
            return "" if card.colour == colour else f"{card} is {card.colour}, so it cannot be in the {colour} stack"

        return Fact(lambda player: player.board[colour], Card, ordered=True, settable=True, refuse=misfit)

    def splay(colour: str) -> Fact:
        return Fact(lambda player: player.splays[colour], game.edition.splays, settable=True)

    def shown(icon: str) -> Fact:
        return Fact(lambda player: player.shows(icon), _COUNT)

    def zone(name: str) -> Facts:
        return {
            name: Fact(lambda player: module_zones(player)[name], Card, many=True, settable=True),
            f"{name}_ages": Fact(lambda player: _ages(module_zones(player)[name]), game.edition.ages, many=True),
        }

    facts: dict[str, Fact | Facts] = {
        "hand": Fact(lambda player: player.hand, Card, many=True, settable=True),
        "hand_size": Fact(lambda player: len(player.hand), range(len(game.box.cards) + 1)),
        "hand_ages": Fact(lambda player: _ages(player.hand), game.edition.ages, many=True),
        "score_pile": Fact(lambda player: player.score_pile, Card, many=True, settable=True),
        "score": Fact(lambda player: player.points, _COUNT),
        "score_ages": Fact(lambda player: _ages(player.score_pile), game.edition.ages, many=True),
        "board": {colour: stack(colour) for colour in COLOURS},
        "splay": {colour: splay(colour) for colour in COLOURS},
        "icons": {icon: shown(icon) for icon in game.edition.icons},
        "achievements": Fact(lambda player: player.achievements, _holdable(game), many=True, settable=True),
        "tucked": Fact(lambda player: player.tucked, _COUNT, settable=True),
        "scored": Fact(lambda player: player.scored, _COUNT, settable=True),
    }
    if game.edition.junks:
        facts["eliminated"] = Fact(lambda player: player.eliminated, bool)
    for name in module_zones(game.players[0]):
        facts.update(zone(name))
    return facts
