"""Lays the table out as a position describes it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from playmat import SetupError

from .._model.cards import ACHIEVEMENT_AGES, AGES, Card
from .._model.executor import Executor
from .invariants import placed_cards
from .unnamed import deal_unnamed, unnamed_cards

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
    game.put(position.get("removed", ()), game.removed)
    _arrange_decks(game, position)
    held = [achievement for player in game.players for achievement in player.achievements]
    unclaimed = [achievement for achievement in game.achievements if achievement not in held]
    available = position.get("achievements", unclaimed)
    for achievement in game.achievements:
        if (held + available).count(achievement) > 1:
            raise SetupError(f"The achievement {achievement} exists only once (INN-ACH-5).")
    game.achievements = [achievement for achievement in game.achievements if achievement in available]
    for player in game.players:
        if player.team_achievements >= game.goal:
            raise SetupError(f"{player} would already have won: {game.goal} achievements end the game (INN-END-1).")


def _arrange_player(player: Executor, given: Mapping[str, Any]) -> None:
    game = player.game
    game.put(given.get("hand", ()), player.hand)
    game.put(given.get("score_pile", ()), player.score_pile)
    for colour, cards in given.get("board", {}).items():
        game.put(cards, player.board[colour])
    for colour, splay in given.get("splay", {}).items():
        if splay != "none" and len(player.board[colour]) < 2:
            raise SetupError(f"{player}.splay.{colour}: fewer than two cards cannot be splayed (INN-SPLAY-5).")
        player.splays[colour] = splay
    player.achievements = given.get("achievements", [])
    player.tucked = given.get("tucked", 0)
    player.scored = given.get("scored", 0)


def _arrange_decks(game: "Innovation", position: Mapping[str, Any]) -> None:
    decks = position.get("deck", {})
    given = {age: decks.get(str(age), {}) for age in AGES}
    for age, deck in game.decks.items():
        game.put(given[age].get("cards", ()), deck)
    placed = set(placed_cards(game))
    unnamed = unnamed_cards(game, position)
    for age in AGES:
        shuffled = game.shuffled([card for card in game.box.cards_by_age[age] if card not in placed])
        rest = deal_unnamed(game, unnamed, age, shuffled)
        _fill_deck(game, age, rest, given[age].get("size"))


def _fill_deck(game: "Innovation", age: int, rest: list[Card], size: int | None) -> None:
    deck = game.decks[age]
    most = len(deck) + len(rest)
    if size is None:
        spares_achievement = age in ACHIEVEMENT_AGES and rest
        size = most - 1 if spares_achievement else most
    elif size > most:
        raise SetupError(f"deck.{age}.size: only {most} cards of age {age} are not placed elsewhere.")
    game.put(rest, deck)
    for card in deck[size:]:
        game.move(card, deck, game.set_aside, say="")
