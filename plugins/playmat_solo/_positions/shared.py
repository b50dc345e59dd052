"""The facts of both opponents, and how a position sets them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from playmat import Fact, Facts, SetupError
from playmat_anachrony import SHAPES, Anachrony, AnachronyPlayer

from .._box.box import Box
from .._model.holdings import add_warp_tiles, shapes, warp_tiles_on
from .._model.state import WORKERS, Board, opponent, person

Given = Mapping[str, Any]
AMOUNT = range(1001)


def own_fact(get: Callable[[AnachronyPlayer], object], kind: Any, *, ordered: bool = False) -> Fact:
    """A fact that only the opponent has. For the player it is "none"."""

    def value(player: AnachronyPlayer) -> object:
        return get(player) if player is opponent(player.game) else None

    return Fact(value, kind, ordered=ordered, optional=True, settable=True)


def rolls_fact(die: str, faces: Sequence[object]) -> Fact:
    return Fact(lambda game: game.rolls.get(die, []), faces, ordered=True, settable=True)


def dice_facts(box: Box) -> Facts:
    return {"ai": rolls_fact("ai", sorted(set(box.ai_die)))}


def _token(token: int, player: AnachronyPlayer) -> str:
    return player.part(Board).tokens[token]


def _workers(worker: str, player: AnachronyPlayer) -> int:
    return player.part(Board).workers[worker]


def player_facts(eras: int, spaces: Mapping[int, Sequence[str]]) -> Facts:
    """`spaces` are those on which each token can stand."""
    return {
        "tokens": {str(token): own_fact(partial(_token, token), spaces[token]) for token in spaces},
        "workers": {worker: own_fact(partial(_workers, worker), AMOUNT) for worker in WORKERS},
        "warp_tiles": {str(era): own_fact(partial(warp_tiles_on, era=era), AMOUNT) for era in range(1, eras + 1)},
        "has_warped": own_fact(lambda player: player.part(Board).has_warped, bool),
        "shapes": Fact(shapes, SHAPES, many=True),
    }


def given_for_opponent(game: Anachrony, position: Given, facts: Facts) -> Given:
    """What a position says of the opponent. It may give none of these `facts` for the player."""
    for name in _without_none(position.get(person(game).name, {})):
        if name in facts:
            raise SetupError(f"{person(game)}.{name}: only the second seat, {opponent(game)}, has that")
    return _without_none(position.get(opponent(game).name, {}))


def _without_none(given: Given) -> Given:
    values = {name: _without_none(value) if isinstance(value, Mapping) else value for name, value in given.items()}
    return {name: value for name, value in values.items() if value not in (None, {})}


def arrange(player: AnachronyPlayer, given: Given) -> None:
    game = player.game
    board = player.part(Board)
    board.tokens |= {int(token): space for token, space in given.get("tokens", {}).items()}
    board.workers |= given.get("workers", {})
    for era, count in given.get("warp_tiles", {}).items():
        add_warp_tiles(player, int(era), count)
    if game.phase == "warp" and player is game.first_player:
        board.has_warped = given.get("has_warped", bool(warp_tiles_on(player, game.era)))
    else:
        board.has_warped = game.phase == "actions"
    if given.get("has_warped", board.has_warped) != board.has_warped:
        raise SetupError(f"{player}.has_warped: it warps at its place in player order (BOT-WARP-1)")
