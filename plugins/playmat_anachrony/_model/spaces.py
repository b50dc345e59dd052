"""What every action is made of: a space, the piece put on it, and the tasks carried out."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from playmat import Amounts, Component

from .terms import ACTIVE, FREE, NOTHING, total

if TYPE_CHECKING:
    from .player import AnachronyPlayer

Retrieval = Literal["tired", "motivated", "dies"]


class Piece:
    """Who acts. `word` follows "with" in the move.

    `worker` is the true type of the Worker, `role` the type that the piece acts as, and `exosuit` the word of
    its kind of Exosuit. Each is None if there is no such thing.
    """

    __slots__ = ("_taken", "exosuit", "role", "word", "worker")

    def __init__(self, word: str, worker: str | None, role: str | None, exosuit: str | None) -> None:
        self.word = word
        self.worker = worker
        self.role = role
        self.exosuit = exosuit
        self._taken: Amounts = {ACTIVE[worker]: 1} if worker else NOTHING

    def counts_as(self, worker: str) -> bool:
        """Whether it gets that type's admission and bonus, as a Genius always does (ANA-WORKER-2)."""
        return self.role == worker or self.role == "genius"

    def __repr__(self) -> str:
        return f"<Piece {self.word or 'nobody'}>"


NOBODY = Piece("", None, None, None)
"""Performs Free Actions and granted actions: no Worker restriction or bonus applies."""


class ActionSpace:
    """A place to act, or a Free Action. Subclass it, and hand it to the game through `anachrony_spaces`.

    `text` is the move without its piece. `kind` is "hex" or "pool" on the Main board, "worker" on the player's
    own board, or "free". `source` is the component that it is printed on. The game checks that the space is
    vacant, places the piece, takes the cost, and clears the space in Clean-up.

    A reason completes the sentence "Ann cannot MOVE: ...". Reasons are asked for at every turn, so keep them cheap.
    """

    def __init__(
        self,
        text: str,
        kind: Literal["hex", "pool", "worker", "free"],
        *,
        cost: Amounts = NOTHING,
        source: Component | None = None,
    ) -> None:
        self.text = text
        self.kind = kind
        self.source = source
        self.on_main_board = kind in ("hex", "pool")
        self._barred: Mapping[str | None, str] = {}
        self._may_refuse = type(self).refusal is not ActionSpace.refusal
        self._costs: Sequence[Amounts] = (cost,) if any(cost.values()) else FREE

    def closed(self, player: "AnachronyPlayer") -> str | None:
        """Why the player cannot use it, whatever the piece."""
        return None

    def costs(self, player: "AnachronyPlayer") -> Sequence[Amounts]:
        """The costs of which one is paid. Only a Free Action's may hold a Worker."""
        return self._costs

    def refusal(self, player: "AnachronyPlayer", piece: Piece) -> str | None:
        """Why this piece is not admitted, or could not carry the action out. Nothing is paid yet: see `outlay`."""
        return None

    def perform(self, player: "AnachronyPlayer", piece: Piece) -> None:
        """Carries the action out, once the piece is placed and the cost paid."""
        raise NotImplementedError(f"{type(self).__name__} needs a `perform` method")

    def retrieval(self, player: "AnachronyPlayer", piece: Piece) -> Retrieval:
        """What becomes of the Worker in Clean-up."""
        return "tired"

    def gives(self, player: "AnachronyPlayer", piece: Piece) -> str:
        """What the action yields, in a few words."""
        return ""

    def outlay(self, player: "AnachronyPlayer", piece: Piece) -> Amounts:
        """What will be gone from the stock when the action begins: its first cost, and the Worker placed."""
        return total(self.costs(player)[0], piece._taken)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.text}>"


class Task:
    """Something that a player does, on a space or without one. `name` is the answer that picks it."""

    name = ""
    text = ""

    def refusal(self, player: "AnachronyPlayer", piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        """Why it could not be carried out, once the amounts `after` are gone from the player's stock."""
        return None

    def perform(self, player: "AnachronyPlayer", piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        """Carries it out; ask `refusal` first. An `optional` one may be declined, and then gives False."""
        raise NotImplementedError(f"{type(self).__name__} needs a `perform` method")

    def gives(self, player: "AnachronyPlayer", piece: Piece = NOBODY) -> str:
        """What it yields, in a few words. By default: its `text`."""
        return self.text


def grant(player: "AnachronyPlayer", tasks: Iterable[Task], piece: Piece = NOBODY, optional: bool = True) -> bool:
    """Lets the player carry out one of the tasks, with no space (ANA-FX-8). Gives whether they did."""
    possible = [task for task in tasks if not task.refusal(player, piece)]
    if not possible:
        return False
    if len(possible) == 1:
        return possible[0].perform(player, piece, optional=optional)
    task = player.ask(possible, "Take which action?", optional, attrgetter("name"), lambda t: t.gives(player, piece))
    return task is not None and task.perform(player, piece)


def carry_out(player: "AnachronyPlayer", tasks: Iterable[Task], piece: Piece = NOBODY) -> None:
    """Performs tasks in order, skipping any with nothing to act on (ANA-TURN-9)."""
    for task in tasks:
        if not task.refusal(player, piece):
            task.perform(player, piece)
