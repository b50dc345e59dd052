"""What a script can check, and a position can set."""

from typing import TYPE_CHECKING

from playmat import Fact, Facts

from .._model.cards import AGES, COLOURS, ICONS, UNCOVERED_SLOTS, Card

if TYPE_CHECKING:
    from .._game import Innovation

_COUNT = range(10_000)


def table_facts(game: "Innovation") -> Facts:
    def deck(age: int) -> Facts:
        def misfit(card: Card) -> str:
            return "" if card.age == age else f"{card} is of age {card.age}, not {age}"

        return {
            "cards": Fact(lambda game: game.decks[age], Card, ordered=True, settable=True, refuse=misfit),
            "size": Fact(lambda game: len(game.decks[age]), range(len(game.box.cards_by_age[age]) + 1), settable=True),
            "top": Fact(lambda game: game.decks[age].top, Card, optional=True, refuse=misfit),
            "bottom": Fact(lambda game: game.decks[age].bottom, Card, optional=True, refuse=misfit),
        }

    return {
        "actions": Fact(lambda game: game.actions_left, range(3), settable=True),
        "achievements": Fact(lambda game: game.achievements, game.box.achievements, many=True, settable=True),
        "deck": {str(age): deck(age) for age in AGES},
        "removed": Fact(lambda game: game.removed, Card, many=True, settable=True),
    }


def player_facts(game: "Innovation") -> Facts:
    def stack(colour: str) -> Fact:
        def misfit(card: Card) -> str:
            return "" if card.colour == colour else f"{card} is {card.colour}, so it cannot be in the {colour} stack"

        return Fact(lambda player: player.board[colour], Card, ordered=True, settable=True, refuse=misfit)

    def splay(colour: str) -> Fact:
        return Fact(lambda player: player.splays[colour], list(UNCOVERED_SLOTS), settable=True)

    def shown(icon: str) -> Fact:
        return Fact(lambda player: player.shows(icon), _COUNT)

    return {
        "hand": Fact(lambda player: player.hand, Card, many=True, settable=True),
        "hand_size": Fact(lambda player: len(player.hand), range(len(game.box.cards) + 1), settable=True),
        "hand_ages": Fact(lambda player: [card.age for card in player.hand], AGES, many=True, settable=True),
        "score_pile": Fact(lambda player: player.score_pile, Card, many=True, settable=True),
        "score": Fact(lambda player: player.points, _COUNT),
        "score_ages": Fact(lambda player: [card.age for card in player.score_pile], AGES, many=True, settable=True),
        "board": {colour: stack(colour) for colour in COLOURS},
        "splay": {colour: splay(colour) for colour in COLOURS},
        "icons": {icon: shown(icon) for icon in ICONS},
        "achievements": Fact(lambda player: player.achievements, game.box.achievements, many=True, settable=True),
        "tucked": Fact(lambda player: player.tucked, _COUNT, settable=True),
        "scored": Fact(lambda player: player.scored, _COUNT, settable=True),
    }
