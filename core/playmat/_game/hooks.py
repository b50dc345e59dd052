"""The hooks that the core calls, through which a module changes any game."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import pluggy

from .._table.automata import Automaton
from .._table.player import Player
from .._table.questions import Action
from ..view import Panel
from .facts import Facts
from .plugin import Topic
from .viewer import Viewer

if TYPE_CHECKING:
    from .._ruleset.rules import Rules
    from .game import Game

hookspec = pluggy.HookspecMarker("playmat")
hookimpl = pluggy.HookimplMarker("playmat")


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
    def playmat_automata(self, rules: "Rules") -> Iterable[Automaton] | None:
        """Seats that the rules play themselves. It is asked once for a rule set, after `prepare`."""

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
    def playmat_turn_started(self, game: "Game[Any]", player: Player) -> None:
        """Runs after the game's `start_turn`."""

    @hookspec
    def playmat_actions(self, game: "Game[Any]", player: Player) -> Iterable[Action] | None:
        """More top-level actions for the player, in the present phase."""

    @hookspec(firstresult=True)
    def playmat_forbid(self, game: "Game[Any]", player: Player, action: Action) -> str | None:
        """A reason takes the action off the offer, and is given to a player who tries it. False or "" is no reason."""

    @hookspec
    def playmat_after_action(self, game: "Game[Any]", player: Player, action: Action) -> None:
        """Runs when a top-level action has been performed. The turn may already have passed on."""

    @hookspec(firstresult=True)
    def playmat_why_not(self, game: "Game[Any]", player: Player, words: tuple[str, ...]) -> str | None:
        """Why an action is illegal. The first reason given is used, before the game's own."""

    @hookspec
    def playmat_score(self, game: "Game[Any]", player: Player) -> Mapping[str, int] | None:
        """More lines for the player's `scoresheet`, as the game stands."""

    @hookspec
    def playmat_facts(self, game: "Game[Any]") -> Facts | None:
        """More facts about the table."""

    @hookspec
    def playmat_player_facts(self, game: "Game[Any]") -> Facts | None:
        """More facts about each player."""

    @hookspec
    def playmat_panels(self, game: "Game[Any]", viewer: Viewer) -> Iterable[Panel] | None:
        """More panels for the view."""

    @hookspec
    def playmat_topics(self, rules: "Rules") -> Iterable[Topic] | None:
        """More entries for the rulebook."""

    @hookspec
    def playmat_evaluate(self, game: "Game[Any]", player: Player) -> float | None:
        """Points to add to the game's `evaluate`."""

    @hookspec
    def playmat_check(self, game: "Game[Any]") -> None:
        """Asserts what must hold between actions. `verify` calls it."""
