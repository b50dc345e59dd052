"""Actions, and questions as the rules ask them and as a front end sees them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVarTuple

from .zones import Component

if TYPE_CHECKING:
    from .player import Player

PASS = "pass"
Args = TypeVarTuple("Args")


class Action:
    """A top-level move. Playing it calls `run(player, *args)`.

    `detail` says what it costs and gives: a text, or a function like `run` that is called only when somebody
    looks. `about` holds the refs of the view's items that it concerns (by default, the arguments). Menus
    gather actions by `group` (by default, the first word). Other players are not told of a `secret` action.
    """

    __slots__ = ("about", "args", "detail", "group", "run", "secret", "text")

    def __init__(
        self,
        text: str,
        run: Callable[[Any, *Args], object],
        *args: *Args,
        detail: str | Callable[..., str] = "",
        about: Iterable[object] | None = None,
        group: str = "",
        secret: bool = False,
    ) -> None:
        self.text = text
        self.run: Callable[..., object] = run
        self.args: tuple[Any, ...] = args
        self.detail = detail
        self.about: tuple[object, ...] = args if about is None else tuple(about)
        self.group = group
        self.secret = secret

    def __repr__(self) -> str:
        return f"<Action {self.text}>"


class ManualAction(Action):
    """An action for people, such as resigning. Bots, hints and `verify` take it only if there is nothing else."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Choice:
    """One option. `move` is what `Match.play` takes; for an unavailable one, `detail` says why."""

    move: str
    text: str
    detail: str = ""
    about: tuple[str, ...] = ()
    group: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """What one player must decide now. `source` is the card or action that asks; at top level it is empty.

    Where several things are picked one at a time, `picked` holds those so far, and `any_order` tells that
    their order makes no difference. `obvious` is the move that the rules say anybody would make, if there is one.
    """

    player: str
    prompt: str
    source: str
    top_level: bool
    choices: tuple[Choice, ...]
    unavailable: tuple[Choice, ...] = ()
    picked: tuple[str, ...] = ()
    any_order: bool = False
    obvious: str = ""


class Series:
    """The picks of one choice of several things; `forced` are those that nobody was asked for.

    With `any_order`, nobody is asked for an order. Only if the rules have said so outright, it `is_declared_orderless`.
    """

    __slots__ = ("any_order", "forced", "is_declared_orderless", "picked")

    def __init__(self, any_order: bool, is_declared_orderless: bool) -> None:
        self.any_order = any_order
        self.is_declared_orderless = is_declared_orderless
        self.picked: list[str] = []
        self.forced: list[str] = []


class Ask:
    """An open question inside the engine. `offer` maps each legal move to the value that it stands for."""

    __slots__ = ("detail", "obvious", "offer", "player", "prompt", "secret", "series")

    def __init__(
        self,
        player: "Player",
        prompt: str,
        offer: dict[str, Any],
        detail: Callable[[Any], str] | None = None,
        secret: bool = False,
        series: Series | None = None,
        obvious: str = "",
    ) -> None:
        self.player = player
        self.prompt = prompt
        self.offer = offer
        self.detail = detail
        self.secret = secret
        self.series = series
        self.obvious = obvious

    def text(self, move: str) -> str:
        return move[len(self.player._prefix) :]

    def moves_for_bots(self) -> list[str]:
        """The moves less those that only people make, unless there is no other."""
        return [move for move, value in self.offer.items() if not isinstance(value, ManualAction)] or [*self.offer]

    def choice(self, move: str) -> Choice:
        value = self.offer[move]
        text = self.text(move)
        if isinstance(value, Action):
            detail = value.detail if isinstance(value.detail, str) else value.detail(self.player, *value.args)
            return Choice(move, text, detail, tuple(map(_ref, value.about)), value.group or text.split()[0])
        if value is None:
            return Choice(move, text)
        about: tuple[str, ...] = (text,)
        if isinstance(value, Component) and _ref(value) != text:
            about = (_ref(value), text)
        detail = self.detail(value) if self.detail else ""
        return Choice(move, text, detail, about)


def _ref(thing: object) -> str:
    return str(thing._written if isinstance(thing, Component) else thing)
