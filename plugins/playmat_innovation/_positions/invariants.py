"""What must hold of every game between actions."""

from typing import TYPE_CHECKING

from .._model.cards import Card

if TYPE_CHECKING:
    from .._game import Innovation


def placed_cards(game: "Innovation") -> list[Card]:
    zones = [game.set_aside, game.removed, *game.decks.values()]
    for player in game.players:
        zones += [player.hand, player.score_pile, *player.board.values()]
    return [card for zone in zones for card in zone]


def check(game: "Innovation") -> None:
    placed = placed_cards(game)
    assert sorted(map(str, placed)) == sorted(map(str, game.box.cards)), "each card is in exactly one place"
    assert all(card.age == age for age, deck in game.decks.items() for card in deck), "piles hold their own age"
    claims = [*game.achievements, *(held for player in game.players for held in player.achievements)]
    assert len(claims) == len(set(claims)), "each achievement exists once"
    for player in game.players:
        cached = (player.tops, player._icons, player._age)
        assert cached == (player._look_at_board(), player._icons, player._age), "the icon count follows the board"
        for colour, stack in player.board.items():
            assert all(card.colour == colour for card in stack), "stacks hold their own colour"
            assert len(stack) > 1 or player.splays[colour] == "none", "a splay takes two cards"
