"""Turns an exception in the rules into an error that names the plugin, the line and, if it can, the cure."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from .._errors import RuleError
from .._table.player import Player
from ..text import nearest

_ACTIONS = 'Actions must be returned as a list, like [Action("roll", self.roll_die)]'
_AMOUNTS = 'Give amounts as a dict, like {"coins": 1}'
_LOG = 'Give `log` one argument for each {}, like log("{} rolls {}", player, number)'
CALL_LATER = (
    'Action("text", function, *args) takes the function itself, uncalled, and calls it with the player and args'
)
NOT_A_PLAYER = "`turn`, `first_player` and `give_turn` take a player, not a seat or a name"
_SCORE = '`score` must return a dict, like {"Coins": 3}'
_HINTS_BY_CALLER = {
    "Flow._offer": _ACTIONS,
    "Flow.perform": CALL_LATER,
    "tell": _LOG,
    "Match.view": "`view` must return a View, and `playmat_panels` a list of panels",
    "Match.scores": _SCORE,
    "Game.scoresheet": _SCORE,
    "Game.roll": "Give `roll` the faces, like range(1, 7), or the name of one of the `dice`",
    "Game.part": "Name that class as the module's `state`",
    "Player.part": "Name that class as the module's `player_state`",
    "Stock.covers": "Name that resource in the player's Stock",
}
"""What to say when one of the core's functions chokes on what a plugin gave it."""
_HINTS_BY_WORDS = {
    "'Option'": 'The value of an option is self.option("name")',
    "no legal move": "Offer one, or move on before then with `end_turn`, `end_phase` or `finish`",
    " cannot pay ": "Offer it only if `player.stock.covers(cost)`",
    "has no attribute '_place'": (
        "Components move between zones. A board's cell is not one: lay a component there with `board[cell] = tile`, "
        "and take it off with `board.take(cell, zone)`"
    ),
    "Table.log()": _LOG,
    "Player.gain()": _AMOUNTS,
    "Player.pay()": _AMOUNTS,
    "Player.lose()": _AMOUNTS,
    "'int' object has no attribute '_prefix'": NOT_A_PLAYER,
    "'int' object has no attribute 'around'": NOT_A_PLAYER,
    "'str' object has no attribute '_prefix'": NOT_A_PLAYER,
    "'str' object has no attribute 'around'": NOT_A_PLAYER,
}

listeners: list[Callable[[BaseException], None]] = []
_is_quiet = ContextVar("is_quiet", default=False)


@contextmanager
def unannounced() -> Iterator[None]:
    """For moves that nobody has asked to try: a debugger is to stop when one is really played."""
    token = _is_quiet.set(True)
    try:
        yield
    finally:
        _is_quiet.reset(token)


def announce(error: BaseException) -> None:
    """Tells a debugger of an exception in a plugin, before it is turned into a message."""
    if _is_quiet.get():
        return
    for listener in listeners:
        listener(error)


def explain_failure(plugins: Sequence[Any], error: BaseException) -> RuleError:
    announce(error)
    homes = {plugin.__module__.split(".")[0]: plugin.name for plugin in reversed(plugins)}
    culprit = plugins[0].name
    where = ""
    hint = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        package = frame.f_globals.get("__name__", "").split(".")[0]
        if package in homes:
            owner: Any = type(frame.f_locals.get("self"))
            culprit = owner.name if owner in plugins else homes[package]
            where = f" at {frame.f_code.co_filename}:{line}"
        if package != "playmat":
            hint = ""
        elif isinstance(error, TypeError | AttributeError | LookupError):
            function = frame.f_code.co_qualname.partition(".<")[0]
            hint = _HINTS_BY_CALLER.get(function, hint)
    hint = _hint_from_error(error) or hint
    message = f"The plugin {culprit} broke{where}: {type(error).__name__}: {error}"
    return RuleError(f"{message}. {hint}" if hint else message)


def _hint_from_error(error: BaseException) -> str:
    text = str(error)
    for words, hint in _HINTS_BY_WORDS.items():
        if words in text:
            return hint
    if not isinstance(error, AttributeError) or "'NoneType'" in text:
        return ""
    if isinstance(error.obj, Player) and error.name in getattr(error.obj, "stock", ()):
        return f'A resource is player.stock["{error.name}"], and changes through `gain` and `pay`'
    public_names = [name for name in dir(error.obj) if not name.startswith("_")]
    close = nearest(error.name, public_names, 0.8) if error.name else None
    if close:
        return f"Did you mean {close!r}?"
    if type(error.obj) is Player or text.startswith("'Player' object"):
        return "Declare it with a type in a subclass of Player, and name that in the game: `class Mine(Game[MyPlayer])`"
    if error.obj is None or hasattr(error.obj, "_defaults"):
        return "To keep a value in the state, declare it in the class with a type, like `count: int = 0`"
    return ""
