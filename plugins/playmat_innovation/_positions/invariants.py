"""What must hold of every game between actions."""

from collections import Counter
from typing import TYPE_CHECKING

from .._model.cards import Card
from .._model.tableau import module_zones

if TYPE_CHECKING:
    from .._game import Innovation


def placed_cards(game: "Innovation") -> list[Card]:
    zones = [game.set_aside, game.removed, game.junk]
    for card_set, ages in game.box.sets.items():
        zones += [game.supply(age, card_set) for age in ages]
    for player in game.players:
        zones += [player.hand, player.score_pile, *player.board.values(), *module_zones(player).values()]
    return [card for zone in zones for card in zone]


def all_achievements(game: "Innovation") -> list[int | str]:
    """Those available, junked or held."""
    held = [achievement for player in game.players for achievement in player.achievements]
    return [*game.achievements, *game.junked_achievements, *held]


def doubled_achievements(game: "Innovation") -> list[int | str]:
    """Those that exist more than once, and may not."""
    counts = Counter(all_achievements(game))
    return [name for name, count in counts.items() if count > 1 and name not in game.box.repeating_ages]


def check(game: "Innovation") -> None:
    placed = placed_cards(game)
    assert len(placed) == len(set(placed)), "no card is in two places"
    if not any(module.state for module in game.rules.modules):  # a module's table may hold the others
        assert set(placed) == set(game.box.cards), "each card is somewhere"
    for card_set, ages in game.box.sets.items():
        for age, cards in ages.items():
            assert set(game.supply(age, card_set)) <= set(cards), "piles hold their own age and set"
    assert not doubled_achievements(game), "each achievement exists once"
    assert set(game.losers) == set(game.players) - set(game.remaining), "the losers are the players who are out"
    for player in game.players:
        cached = (player.tops, player._icons, player._age)
        assert cached == (player._look_at_board(), player._icons, player._age), "the icon count follows the board"
        for colour, stack in player.board.items():
            assert all(card.colour == colour for card in stack), "stacks hold their own colour"
            assert len(stack) > 1 or player.splays[colour] == "none", "a splay takes two cards"
