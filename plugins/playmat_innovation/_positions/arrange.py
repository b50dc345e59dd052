"""Lays the table out as a position describes it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from playmat import SetupError

from .._model.cards import Card, CardSet
from .._model.executor import Executor
from .._model.tableau import module_zones
from .facts import deck_fact
from .invariants import all_achievements, doubled_achievements, placed_cards

if TYPE_CHECKING:
    from .._game import Innovation


def arrange(game: "Innovation", position: Mapping[str, Any]) -> None:
    game.phase = "turns"
    game.turn = position.get("turn", game.players[0])
    game.actions_left = position.get("actions", 2)
    if game.turn is None or not game.actions_left:
        raise SetupError("A position is somebody's turn, with 1 or 2 actions left.")
    for player in game.players:
        _arrange_player(player, position.get(player.name, {}))
    game.losers = list(position.get("eliminated", ()))
    game.put(position.get("removed", ()), game.removed)
    if game.edition.junks:
        game.put(position.get("junk", ()), game.junk)
        game.junked_achievements = list(position.get("junked_achievements", ()))
    _arrange_achievements(game, position)
    for card_set, cards_by_age in game.box.sets.items():
        _arrange_decks(game, card_set, cards_by_age, position.get(deck_fact(card_set), {}))
    for player in game.players:
        if player.team_achievements >= game.goal:
            raise SetupError(f"{player} would already have won: {game.goal} achievements end the game (INN-END-1).")


def _arrange_player(player: Executor, given: Mapping[str, Any]) -> None:
    game = player.game
    for name, zone in {"hand": player.hand, "score_pile": player.score_pile, **module_zones(player)}.items():
        game.put(given.get(name, ()), zone)
    for colour, cards in given.get("board", {}).items():
        game.put(cards, player.board[colour])
    for colour, splay in given.get("splay", {}).items():
        if splay != "none" and len(player.board[colour]) < 2:
            raise SetupError(f"{player}.splay.{colour}: fewer than two cards cannot be splayed (INN-SPLAY-5).")
        player.splays[colour] = splay
    player.achievements = given.get("achievements", [])
    player.tucked = given.get("tucked", 0)
    player.scored = given.get("scored", 0)


def _arrange_achievements(game: "Innovation", position: Mapping[str, Any]) -> None:
    game.achievements = []
    taken = all_achievements(game)
    untaken = [achievement for achievement in game.box.achievements if achievement not in taken]
    game.achievements = sorted(position.get("achievements", untaken), key=game.box.achievements.index)
    for achievement in doubled_achievements(game):
        raise SetupError(f"The achievement {achievement} exists only once (INN-ACH-5).")


def _arrange_decks(
    game: "Innovation", card_set: CardSet | None, cards_by_age: Mapping[int, list[Card]], decks: Mapping[str, Any]
) -> None:
    given = {age: decks.get(str(age), {}) for age in cards_by_age}
    for age in cards_by_age:
        game.put(given[age].get("cards", ()), game.supply(age, card_set))
    placed = set(placed_cards(game))
    for age, cards in cards_by_age.items():
        rest = [card for card in cards if card not in placed]
        _fill_deck(game, card_set, age, rest, given[age].get("size"))


def _fill_deck(game: "Innovation", card_set: CardSet | None, age: int, rest: list[Card], size: int | None) -> None:
    deck = game.supply(age, card_set)
    most = len(deck) + len(rest)
    if size is None:
        kept_back = 0 if card_set else _achievement_cards(game, age)
        size = most - min(kept_back, len(rest))
    elif size > most:
        raise SetupError(f"{deck_fact(card_set)}.{age}.size: only {most} cards of age {age} are not placed elsewhere.")
    game.put(game.shuffled(rest), deck)
    for card in deck[size:]:
        game.move(card, deck, game.set_aside, say="")


def _achievement_cards(game: "Innovation", age: int) -> int:
    """How many base cards the achievements of that age stand for."""
    laid_out = 1 if age in game.edition.achievement_ages else 0
    return max(laid_out, all_achievements(game).count(age))
