"""What games and modules declare, and the hooks that the core calls."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import pluggy

from .._table.state import State
from .._table.zones import Component

if TYPE_CHECKING:
    from .._ruleset.rules import Rules
    from .._table.player import Player
    from .._table.questions import Action
    from ..view import Panel
    from .facts import Facts
    from .game import Game
    from .viewer import Viewer

hookspec = pluggy.HookspecMarker("playmat")
hookimpl = pluggy.HookimplMarker("playmat")


@dataclass(frozen=True, slots=True)
class Option:
    """A setting of a game or module. It has the type of its default; a tuple is a list of names."""

    default: bool | int | str | tuple[str, ...]
    help: str = ""
    choices: Sequence[int | str] = ()


@dataclass(frozen=True, slots=True)
class Topic:
    """An entry of the rulebook: a rule, a keyword or a component. Views refer to it by `id`.

    `assumed` says what in it no source settles.
    """

    id: str
    title: str
    text: str
    _: KW_ONLY
    kind: str = "rule"
    rulings: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    assumed: str = ""


class Plugin:
    """What a `Game` and a `Module` can both declare. Only `name` is needed."""

    __slots__ = ()
    name: ClassVar[str] = ""
    title: ClassVar[str] = ""
    requires: ClassVar[str] = ""
    """The versions of Playmat that it works with, such as ">=0.1"."""
    options: ClassVar[Mapping[str, Option]] = {}
    components: ClassVar[Sequence[Component]] = ()
    component_tables: ClassVar[Sequence[str]] = ()
    """The tables of a `--components` file that it reads from `rules.overrides`."""
    dice: ClassVar[Mapping[str, Sequence[Any]]] = {}
    """The faces of each named die, for `roll`; a position can then set `rolls`."""
    hookspecs: ClassVar[Sequence[type]] = ()
    notation: ClassVar[Sequence[str]] = ()
    """The forms of its moves, such as "meld CARD", which tell a mistyped move from an illegal one.

    A word in capitals is NUMBER, PLAYER, a component class or a key of `terms`; "..." is any known words.
    """
    terms: ClassVar[Mapping[str, Sequence[str]]] = {}
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other words that people use in moves and facts, each with the game's own; "" drops them from a move."""
    state_version: ClassVar[int] = 1

    @classmethod
    def migrate(cls, version: int, saved: dict[str, Any]) -> None:
        """Changes saved state, in place, from `version` to the next.

        `saved["table"]` and each of `saved["players"]` map field names to values.
        """


class Module(Plugin):
    """An expansion or house rule: a class of `@hookimpl` methods.

    One instance serves every game of a rule set, so what changes in play belongs in its `state` and
    `player_state`, which `game.part` and `player.part` give. Their fields are facts, and are shown in a panel,
    unless the module implements the hooks for facts or for panels.
    """

    extends: ClassVar[str] = ""
    conflicts: ClassVar[Sequence[str]] = ()
    state: ClassVar[type[State] | None] = None
    player_state: ClassVar[type[State] | None] = None

    def prepare(self, rules: "Rules") -> None:
        """Runs once for a rule set, before the game's `prepare`."""


class Hooks:
    """The hooks of one rule set. Call them with keywords; each returns the results that are not None.

    `in_use` names those that somebody implements, so that a game's busiest lines can skip the others.
    """

    in_use: frozenset[str]

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


class CoreHooks:
    """Hooks for a module of any game. The game's own run first, then the modules', in the order of their names."""

    @hookspec
    def playmat_setup(self, game: "Game[Any]") -> None:
        """Runs after the game's `setup` or `arrange`."""

    @hookspec
    def playmat_arrange(self, game: "Game[Any]", position: Mapping[str, Any]) -> None:
        """Lays out the module's share of a position, after `playmat_setup`."""

    @hookspec
    def playmat_phase_started(self, game: "Game[Any]", phase: str) -> None:
        """Runs after a phase's `start`, before anybody acts in it."""

    @hookspec
    def playmat_turn_started(self, game: "Game[Any]", player: "Player") -> None:
        """Runs after the game's `start_turn`."""

    @hookspec
    def playmat_actions(self, game: "Game[Any]", player: "Player") -> "Iterable[Action] | None":
        """More top-level actions for the player, in the present phase."""

    @hookspec(firstresult=True)
    def playmat_forbid(self, game: "Game[Any]", player: "Player", action: "Action") -> str | None:
        """A reason takes the action off the offer, and is given to a player who tries it."""

    @hookspec
    def playmat_after_action(self, game: "Game[Any]", player: "Player", action: "Action") -> None:
        """Runs when a top-level action has been performed. The turn may already have passed on."""

    @hookspec(firstresult=True)
    def playmat_why_not(self, game: "Game[Any]", player: "Player", words: tuple[str, ...]) -> str | None:
        """Why an action is illegal. The first reason given is used, before the game's own."""

    @hookspec
    def playmat_score(self, game: "Game[Any]", player: "Player") -> Mapping[str, int] | None:
        """More lines for the player's `scoresheet`, as the game stands."""

    @hookspec
    def playmat_facts(self, game: "Game[Any]") -> "Facts | None":
        """More facts about the table."""

    @hookspec
    def playmat_player_facts(self, game: "Game[Any]") -> "Facts | None":
        """More facts about each player."""

    @hookspec
    def playmat_panels(self, game: "Game[Any]", viewer: "Viewer") -> "Iterable[Panel] | None":
        """More panels for the view."""

    @hookspec
    def playmat_topics(self, rules: "Rules") -> Iterable[Topic] | None:
        """More entries for the rulebook."""

    @hookspec
    def playmat_evaluate(self, game: "Game[Any]", player: "Player") -> float | None:
        """Points to add to the game's `evaluate`."""

    @hookspec
    def playmat_check(self, game: "Game[Any]") -> None:
        """Asserts what must hold between actions. `verify` calls it."""
