"""Innovation's facts, and the positions that they describe."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from playmat import Fact, Facts, SetupError

from ._actions import ACHIEVEMENT_AGES
from ._cards import AGES, COLOURS, ICONS, UNCOVERED_SLOTS, Card, of_age
from ._executor import Executor

if TYPE_CHECKING:
    from ._game import Innovation

_COUNT = range(10_000)


def _all_achievements(game: "Innovation") -> list[int | str]:
    return [*ACHIEVEMENT_AGES, *(special.name for special in game.box.specials)]


def table_facts(game: "Innovation") -> Facts:
    def deck(age: int) -> Facts:
        def misfit(card: Card) -> str:
            return "" if card.age == age else f"{card} is of age {card.age}, not {age}"

        return {
            "cards": Fact(lambda game: game.decks[age], Card, ordered=True, settable=True, refuse=misfit),
            "size": Fact(lambda game: len(game.decks[age]), range(len(of_age(game.box.cards, age)) + 1), settable=True),
            "top": Fact(lambda game: game.decks[age].top, Card, optional=True, refuse=misfit),
            "bottom": Fact(lambda game: game.decks[age].bottom, Card, optional=True, refuse=misfit),
        }

    return {
        "actions": Fact(lambda game: game.actions_left, range(3), settable=True),
        "achievements": Fact(lambda game: game.achievements, _all_achievements(game), many=True, settable=True),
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
        "hand_size": Fact(lambda player: len(player.hand), range(len(game.box.cards) + 1)),
        "hand_ages": Fact(lambda player: [card.age for card in player.hand], AGES, many=True),
        "score_pile": Fact(lambda player: player.score_pile, Card, many=True, settable=True),
        "score": Fact(lambda player: player.points, _COUNT),
        "score_ages": Fact(lambda player: [card.age for card in player.score_pile], AGES, many=True),
        "board": {colour: stack(colour) for colour in COLOURS},
        "splay": {colour: splay(colour) for colour in COLOURS},
        "icons": {icon: shown(icon) for icon in ICONS},
        "achievements": Fact(lambda player: player.achievements, _all_achievements(game), many=True, settable=True),
        "tucked": Fact(lambda player: player.tucked, _COUNT, settable=True),
        "scored": Fact(lambda player: player.scored, _COUNT, settable=True),
    }


def arrange(game: "Innovation", position: Mapping[str, Any]) -> None:
    game.phase = "turns"
    game.turn = position.get("turn", game.players[0])
    game.actions_left = position.get("actions", 2)
    if game.turn is None or not game.actions_left:
        raise SetupError("A position is somebody's turn, with 1 or 2 actions left.")
    for player in game.players:
        _arrange_player(player, position.get(player.name, {}))
    game.put(position.get("removed", ()), game.removed)
    decks = {age: position.get("deck", {}).get(str(age), {}) for age in AGES}
    for age, deck in game.decks.items():
        game.put(decks[age].get("cards", ()), deck)
    placed = set(_placed(game))
    for age in AGES:
        _fill_deck(
            game, age, [card for card in of_age(game.box.cards, age) if card not in placed], decks[age].get("size")
        )
    held = [achievement for player in game.players for achievement in player.achievements]
    available = position.get("achievements", [one for one in game.achievements if one not in held])
    if twice := [one for one in game.achievements if (held + available).count(one) > 1]:
        raise SetupError(f"The achievement {twice[0]} exists only once (INN-ACH-5).")
    game.achievements = [one for one in game.achievements if one in available]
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
    player.tucked, player.scored = given.get("tucked", 0), given.get("scored", 0)


def _fill_deck(game: "Innovation", age: int, rest: list[Card], size: int | None) -> None:
    deck = game.decks[age]
    most = len(deck) + len(rest)
    if size is None:
        size = most - (age in ACHIEVEMENT_AGES and bool(rest))
    elif size > most:
        raise SetupError(f"deck.{age}.size: only {most} cards of age {age} are not placed elsewhere.")
    game.put(game.shuffled(rest), deck)
    for card in deck[size:]:
        game.move(card, deck, game.set_aside, say="")


def _placed(game: "Innovation") -> Iterable[Card]:
    zones = [game.set_aside, game.removed, *game.decks.values()]
    for player in game.players:
        zones += [player.hand, player.score_pile, *player.board.values()]
    return [card for zone in zones for card in zone]


def check(game: "Innovation") -> None:
    assert sorted(map(str, _placed(game))) == sorted(map(str, game.box.cards)), "each card is in exactly one place"
    assert all(card.age == age for age, deck in game.decks.items() for card in deck), "piles hold their own age"
    claims = [*game.achievements, *(one for player in game.players for one in player.achievements)]
    assert len(claims) == len(set(claims)), "each achievement exists once"
    for player in game.players:
        cached = (player.tops, player._icons, player._age)
        assert cached == (player._look_at_board(), player._icons, player._age), "the icon count follows the board"
        for colour, stack in player.board.items():
            assert all(card.colour == colour for card in stack), "stacks hold their own colour"
            assert len(stack) > 1 or player.splays[colour] == "none", "a splay takes two cards"
