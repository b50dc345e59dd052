"""A turn of the Action rounds: what is on offer, why the rest is not, and taking it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from playmat import Action, Amounts

from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, ActionSpace, Piece, Retrieval, Task
from .._model.terms import ACTIVE, FREE, NOTHING, TIRED, WORKERS, describe, either, title

if TYPE_CHECKING:
    from .._game import Anachrony

ANY_PLACEMENT = "place a Worker"
ON_MAIN_BOARD = "go to the Main board"
"""These two stand, among the barred moves, for all that are barred for one reason."""
_NOBODY = (NOBODY,)
_FATES = {"motivated": "the Worker is Motivated", "dies": "the Worker dies in Clean-up"}


def action_for(space: ActionSpace, piece: Piece) -> Action:
    text = f"{space.text} with {piece.word}" if piece.word else space.text
    about = [space.source.id if space.source else space.text]
    return Action(text, _take, space, piece, detail=_detail, about=about, group=space.text)


def turn_actions(game: "Anachrony", player: AnachronyPlayer) -> list[Action]:
    free = _on_offer(player, own_spaces(player, "free"), _NOBODY, player.used)
    return [*_main_placements(player), *_own_placements(player), *free, PASS]


def own_spaces(player: AnachronyPlayer, kind: str) -> list[ActionSpace]:
    """The Worker spaces or the Free Actions that could be the player's."""
    box = player.game.box
    printed = box.tile_spaces[kind]
    return box.own_spaces[kind] + [printed[tile] for tile in player.built if tile in printed]


def pieces_for(player: AnachronyPlayer, on_main_board: bool) -> dict[str, Piece]:
    """Every piece that goes on that board, by its word."""
    return player.game.box.pieces[on_main_board, player.led_by("valerian")]


def fate_of(player: AnachronyPlayer, space: ActionSpace, worker: str) -> Retrieval:
    """What Clean-up does with the player's Worker on that space, in the role that their Leader gives it."""
    return space.retrieval(player, pieces_for(player, space.on_main_board)[worker])


def _ready(player: AnachronyPlayer, on_main_board: bool) -> list[Piece]:
    """The pieces that the player could place on that board now."""
    stock = player.stock
    powered = player.powered
    return [
        piece
        for piece in pieces_for(player, on_main_board).values()
        if (not piece.exosuit or powered[piece.exosuit]) and (not piece.worker or stock[ACTIVE[piece.worker]])
    ]


def _main_placements(player: AnachronyPlayer) -> list[Action]:
    if not any(player.powered.values()):
        return []
    pieces = _ready(player, on_main_board=True)
    return _on_offer(player, player.game.box.main_spaces, pieces, player.game.taken) if pieces else []


def _own_placements(player: AnachronyPlayer) -> list[Action]:
    pieces = _ready(player, on_main_board=False)
    return _on_offer(player, own_spaces(player, "worker"), pieces, player.used) if pieces else []


def _on_offer(
    player: AnachronyPlayer, spaces: Iterable[ActionSpace], pieces: Sequence[Piece], occupied: list[str]
) -> list[Action]:
    offer = []
    actions = player.game.box.actions
    can_pay = player.can_pay
    for space in spaces:
        if space.text in occupied or space.closed(player):
            continue
        costs = space.costs(player)
        # Nearly every space has one cost, and trying that alone is quicker than `any`.
        if costs is FREE or can_pay(costs[0]) or (len(costs) > 1 and any(map(can_pay, costs))):
            for piece in pieces:
                if piece.role in space._barred:
                    continue
                if space._may_refuse and space.refusal(player, piece):
                    continue
                offer.append(actions[space][piece])
    return offer


def why_not_on(player: AnachronyPlayer, space: ActionSpace, word: str) -> str | None:
    """The first of the tests of `_on_offer` that the piece with that word fails, in words."""
    game = player.game
    if reason := space.closed(player):
        return reason
    if space.kind == "hex" and space.text in game.taken:
        return f"{game.occupants(space.text)[0][0]} has taken that space in this Era (ANA-TURN-4)"
    if not space.on_main_board and space.text in player.used:
        return f"it has been used in this Era ({'ANA-FREE-1' if space.kind == 'free' else 'ANA-TURN-6'})"
    piece = pieces_for(player, space.on_main_board).get(word) if word else NOBODY
    if piece is None:
        return "only a Worker can go on a Worker space (ANA-TURN-6)"
    if piece.role in space._barred:
        return space._barred[piece.role]
    if piece.worker and not player.stock[ACTIVE[piece.worker]]:
        return f"there is no Active {title(piece.worker)} (ANA-WORKER-1)"
    if piece.exosuit and not player.powered[piece.exosuit]:
        return f"there is no powered {game.box.exosuit_kinds[piece.exosuit].name} (ANA-TURN-2)"
    costs = space.costs(player)
    if not any(map(player.can_pay, costs)):
        return f"the cost of {either(map(describe, costs))} cannot be paid ({'ANA-TURN-7' if word else 'ANA-FX-2'})"
    return space.refusal(player, piece)


def unavailable(player: AnachronyPlayer) -> Iterator[str]:
    """Each space that exists for the player, with the pieces at hand. Where none is at hand, one line says so."""
    for_main_board = _ready(player, on_main_board=True)
    for_own_board = _ready(player, on_main_board=False)
    if not for_own_board:
        yield ANY_PLACEMENT
    elif not for_main_board:
        yield ON_MAIN_BOARD
    yield from _placement_texts(player, player.game.box.main_spaces, for_main_board)
    yield from _placement_texts(player, own_spaces(player, "worker"), for_own_board)
    yield from (space.text for space in own_spaces(player, "free") if not space.closed(player))


def why_nowhere(player: AnachronyPlayer, text: str) -> str | None:
    """The reason for one of the lines that stand for many moves."""
    has_worker = bool(_ready(player, on_main_board=False))
    if text.casefold() == ANY_PLACEMENT.casefold() and not has_worker:
        tired = any(player.stock[TIRED[worker]] for worker in WORKERS)
        remedy = "; Force Workers wakes the Tired ones" if tired and "force workers" not in player.used else ""
        return f"no Worker is Active{remedy} (ANA-WORKER-1)"
    if text.casefold() == ON_MAIN_BOARD.casefold() and has_worker and not _ready(player, on_main_board=True):
        return "there is no powered Exosuit (ANA-TURN-2)"
    return None


def _placement_texts(player: AnachronyPlayer, spaces: list[ActionSpace], pieces: list[Piece]) -> Iterator[str]:
    for space in spaces:
        if not space.closed(player):
            yield from (player.game.box.actions[space][piece].text for piece in pieces)


def _detail(player: AnachronyPlayer, space: ActionSpace, piece: Piece) -> str:
    costs = space.costs(player)
    price = f"{', or '.join(map(describe, costs))}: " if any(any(cost.values()) for cost in costs) else ""
    notes = [space.gives(player, piece)]
    if piece.worker:
        notes.append(_FATES.get(space.retrieval(player, piece), ""))
    if space.kind == "free":
        notes.append("Free Action")
    return price + "; ".join(filter(None, notes))


def mark(player: AnachronyPlayer, space: ActionSpace, move: str) -> None:
    """Records that the move's piece or marker is on the space until Clean-up."""
    player.placed.append(move)
    if space.kind == "hex":
        player.game.taken.append(space.text)
    elif space.kind != "pool":
        player.used.append(space.text)


def _place(player: AnachronyPlayer, space: ActionSpace, piece: Piece) -> None:
    costs = space.costs(player)
    if piece.worker:
        player.stock[ACTIVE[piece.worker]] -= 1
    if piece.exosuit:
        player.powered[piece.exosuit] -= 1
    mark(player, space, player.game.box.actions[space][piece].text)
    if costs is not FREE:
        player.pay_cost(*costs)
    space.perform(player, piece)


def _take(player: AnachronyPlayer, space: ActionSpace, piece: Piece) -> None:
    _place(player, space, piece)
    if space.kind != "free":
        player.game.end_turn()


def _pass(player: AnachronyPlayer) -> None:
    player.game.end_turn(passing=True)


PASS = Action("pass", _pass, detail="take no more turns in this Era")


class ExtraPlacement(Task):
    """One placement within a Free Action, after which the turn goes on (ANA-SUPER-3, ANA-LEADER-1)."""

    def __init__(self, on_main_board: bool) -> None:
        self._options = _main_placements if on_main_board else _own_placements
        self._board = "the Main board" if on_main_board else "the Player board"
        self.text = f"one extra placement on {'the Main board' if on_main_board else 'your own board'}"

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return None if self._options(player) else f"no placement on {self._board} is possible (ANA-TURN-7)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        options = self._options(player)
        action = player.choose(options, "Place where?", label=lambda action: action.text)
        player.game.log("{} makes an extra placement: {}", player, action.text)
        with player.game.caused_by(action.text):
            _place(player, *action.args)
        return True
