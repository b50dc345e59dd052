"""The class that a game subclasses: its declarations, and what it tells scripts, bots and front ends."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import cleandoc
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, final

from .._table import suspend
from .._table.hiding import Hiding
from .._table.knowledge.reading import start_afresh
from .._table.player import Player
from .._table.questions import Action, Ask
from .._table.sight import note_unheard
from .._table.state import State
from .._table.zones import Component, MadeZones, Zone, zone_fields, zones_in
from ..view import View
from .copying import copy_game
from .facts import Facts
from .field_facts import arrange_fields, arrange_parts, field_facts
from .phases import Flow, GameOver, P
from .plugin import Plugin, Topic
from .turns import SETTING_UP
from .viewer import Viewer

if TYPE_CHECKING:
    from .._ruleset.rules import Rules

T = TypeVar("T")
S = TypeVar("S", bound=State)
# A line break within a paragraph, unless an indented line or an item of a list follows.
_WRAPPED = r"(?<!\n)\n(?!\s|[-*] |\d+\. )"


class Game(Flow[P], Hiding, Plugin, Generic[P]):
    """A game's rules and, in an instance, one table of it. Subclass `Game[YourPlayer]`.

    Annotated attributes are state; see `State`. Give either `actions` or `phases`. The other methods that are
    not final have defaults, for a game to replace when it wants more. It inherits the methods that move
    components from `Table`, those for secrets and marks from `Hiding`, and those for turns and phases from `Flow`.
    """

    __slots__ = ("box",)
    seats: ClassVar[int | range] = range(2, 5)
    builtins: ClassVar[Sequence[object]] = ()
    """Objects with the game's own implementations of hooks; they run before those of any module."""

    box: Any
    """What `prepare` returned."""

    @classmethod
    def prepare(cls, rules: "Rules") -> Any:
        """Runs once for a rule set. Returns data that all its games share as `box` and never change."""

    def setup(self) -> None:
        """Lays out the table before the first phase."""

    def actions(self, player: P) -> Iterable[Action]:
        """The legal top-level moves, in a game without `phases`."""
        raise NotImplementedError(f"{type(self).__name__} needs an `actions` method, or `phases`")

    def why_not(self, player: P, words: tuple[str, ...]) -> str | None:
        """Why an action that is not on offer is illegal. Components among its words are given by id."""

    def unavailable(self, player: P) -> Iterable[str]:
        """Actions to list, with `why_not`, whenever they are not on offer."""
        return ()

    def view(self, viewer: Viewer) -> View:
        """The table as the viewer may see it. By default: every field."""
        own = {name: value for name, value in self._fields().items() if name not in Game._defaults}
        return viewer._default_view(self, own)

    def facts(self) -> Facts:
        """What scripts can check about the table. By default: its fields."""
        return field_facts(self)

    def player_facts(self) -> Facts:
        """What scripts can check about each player. By default: their fields."""
        return field_facts(self.players[0])

    def arrange(self, position: Mapping[str, Any]) -> None:
        """Lays out a position in place of `setup`, with its phase and turn. Raise `SetupError` to refuse it."""
        self._flow_stage = SETTING_UP
        _run_unattended(self.setup)
        _run_unattended(self._begin_play)
        arrange_fields(self, position)
        self._events.clear()

    def score(self, player: P) -> Mapping[str, int]:
        """The player's points as they stand, line by line. Everybody is shown them."""
        return {}

    def evaluate(self, player: P) -> float:
        """For bots: how well the player stands, in points. They compare it with the other players' values."""
        return sum(self.scoresheet(player).values())

    def allies(self, player: P) -> Iterable[P]:
        """The other players who win whenever this one does."""
        return ()

    def traits(self, player: P) -> Mapping[str, str]:
        """What `simulate` groups win rates by, such as a faction."""
        return {}

    def check(self) -> None:
        """Asserts what must hold between actions. `verify` calls it."""

    @classmethod
    def topics(cls, rules: "Rules") -> Iterable[Topic]:
        """What `playmat rules` and the help screens can look up.

        By default: the class's docstring as "How to play", if it has several paragraphs, and the components' faces.
        """
        guide = cleandoc(cls.__doc__ or "").strip()
        if "\n\n" in guide:
            yield Topic("how to play", "How to play", re.sub(_WRAPPED, " ", guide), kind="guide")
        by_ref = {str(card._written): card for card in rules.components.values()}
        for ref, card in by_ref.items():
            if text := card.face().text:
                yield Topic(ref, card.name, text, kind=type(card).__name__.lower(), aliases=card.aliases)

    @final
    def part(self, kind: type[S]) -> S:
        """The table's state for a module: the instance of its `state`."""
        part: S = self._parts[kind]
        return part

    @final
    def scoresheet(self, player: P) -> dict[str, int]:
        """The lines of `score` with those that modules add. Decide the winner by its sum."""
        lines = dict(self.score(player))
        for more in self.hooks.playmat_score(game=self, player=player):
            for line, points in more.items():
                lines[line] = lines.get(line, 0) + points
        return lines

    @final
    @contextmanager
    def caused_by(self, source: object) -> Iterator[None]:
        """Names a card or ability as the source of the questions asked within a `with` block."""
        outer = self.cause
        self.cause = str(source)
        yield
        self.cause = outer

    @final
    def option(self, name: str) -> Any:
        """The value of one of the game's or a module's `options`."""
        return self.rules.options[name]

    @final
    def roll(self, faces: Sequence[Any], die: str = "") -> Any:
        """A random result, in the open: log it. Give the faces, the name of one of the `dice`, or both."""
        if isinstance(faces, str):
            return self.roll(self.rules._dice[faces], die=faces)
        return self._chance.roll(faces, self.rolls.get(die))

    @final
    def ask_together(
        self, options: Mapping[P, Iterable[T]], prompt: str, *, label: Callable[[T], str] = str, secret: bool = False
    ) -> dict[P, T]:
        """Asks several players at once, in mid-action. Nobody hears an answer before the last is in."""
        asks = []
        for player in options:
            offer = {player._prefix + label(option): option for option in options[player]}
            asks.append(Ask(player, prompt, offer, secret=True))
        if not all(ask.offer for ask in asks):
            raise ValueError(f"the question {prompt!r} has no answer for one of the players")
        moves = {ask: next(iter(ask.offer)) for ask in asks if len(ask.offer) == 1}
        while waiting := tuple(ask for ask in asks if ask not in moves):
            move = suspend.suspend(waiting)
            answered = next(ask for ask in waiting if move in ask.offer)
            moves[answered] = move
        if secret:
            note_unheard(self)
        for ask in asks:
            ask.secret = secret
            value = ask.offer[moves[ask]]
            told = value if isinstance(value, Component) else ask.text(moves[ask])
            self.log("{} chose {}", ask.player, told, to=[ask.player] if secret else None)
        return {player: ask.offer[moves[ask]] for player, ask in zip(options, asks, strict=True)}

    def _start(self, position: Mapping[str, Any] | None) -> None:
        try:
            if position is None:
                self._flow_stage = SETTING_UP
                self.setup()
                self.hooks.playmat_setup(game=self)
                self._begin_play()
            else:
                self._sightings = None
                self.arrange(position)
                self.hooks.playmat_setup(game=self)
                arrange_parts(self, position)
                self.hooks.playmat_arrange(game=self, position=position)
        except GameOver:
            pass
        if position is not None:
            start_afresh(self)

    def _begin_play(self) -> None:
        if not self._flow_phases:  # `setup` may have begun a phase itself
            self.begin(self.phases[0].name)

    def _act(self, player: P, action: Action, sealed: bool) -> None:
        if sealed or action.secret:
            note_unheard(self)
        Flow._act(self, player, action, sealed)

    def _holders(self) -> Iterator[tuple[State, Player | None]]:
        """Each record of state, with the player whose it is."""
        yield self, None
        for part in self._parts.values():
            yield part, None
        for player in self.players:
            yield player, player
            for part in player._parts.values():
                yield part, player

    def _zones(self) -> list[Zone[Any]]:
        if MadeZones in self._parts:
            return [zone for holder, _ in self._holders() for _, zone in zones_in(holder._fields())]
        zones: list[Zone[Any]] = []
        for holder, _ in self._holders():
            for name in zone_fields(type(holder)):
                value = getattr(holder, name)
                if type(value) is Zone:
                    zones.append(value)
                elif type(value) is dict and set(map(type, value.values())) == {Zone}:
                    zones += value.values()
                else:
                    zones += [zone for _, zone in zones_in(value)]
        return zones

    _copy = copy_game


def _run_unattended(job: Callable[..., None], *args: Any) -> None:
    """Gives each question its last answer. Any will do, since a position overwrites what follows from it."""
    suspended = suspend.start(job, *args)
    while suspended is not None:
        last_move = next(reversed(suspended.asks[0].offer))
        suspended = suspend.resume(suspended, last_move)
