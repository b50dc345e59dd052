"""The class that a game subclasses: its declarations, its phases and turns, and what it tells front ends."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, Self, TypeVar, final, get_args

from .._table import suspend
from .._table.audience import EVERYONE
from .._table.chance import Chance
from .._table.player import Player
from .._table.questions import Action, Ask
from .._table.state import State
from .._table.table import Table
from .._table.zones import Component, Zone, zone_fields, zones_in
from ..view import View
from .facts import Facts
from .field_facts import arrange_fields, arrange_parts, field_facts
from .plugin import Hooks, Plugin, Topic
from .viewer import Viewer

if TYPE_CHECKING:
    import typing_extensions

    from .._ruleset.rules import Rules

    P = typing_extensions.TypeVar("P", bound=Player, default=Player)
else:
    P = TypeVar("P", bound=Player)
T = TypeVar("T")
S = TypeVar("S", bound=State)


class GameOver(BaseException):
    """Unwinds the rules. Not an Exception, so that no `except Exception` in them stops it."""


@dataclass(frozen=True, slots=True)
class Phase:
    """A stretch of play. Its functions take the game, and `actions` also the player.

    `start` runs first. A phase without `actions` ends at once; in any other the first player has the turn. If
    it is played `together`, each player seals one action, all are revealed (unless `secret`) and performed
    in player order, and the phase ends. Then `end` runs, and the phase named by `then`, or the next, begins.
    """

    name: str
    actions: Callable[[Any, Any], Iterable[Action]] | None = None
    _: KW_ONLY
    prompt: str = "Choose an action"
    start: Callable[[Any], object] | None = None
    end: Callable[[Any], object] | None = None
    then: str | Callable[[Any], str] | None = None
    together: bool = False
    secret: bool = False


class Game(Table, Plugin, Generic[P]):
    """A game's rules and, in an instance, one table of it. Subclass `Game[YourPlayer]`.

    Annotated attributes are state; see `State`. Give either `actions` or `phases`. The other methods that are
    not final have defaults, for a game to replace when it wants more.
    """

    __slots__ = ("_parts", "_sealed", "box", "cause", "hooks", "players", "rules")
    seats: ClassVar[int | range] = range(2, 5)
    phases: ClassVar[Sequence[Phase]] = (Phase("play", lambda game, player: game.actions(player)),)
    builtins: ClassVar[Sequence[object]] = ()
    """Objects with the game's own implementations of hooks; they run before those of any module."""

    rules: "Rules"
    hooks: Hooks
    box: Any
    """What `prepare` returned."""
    players: tuple[P, ...]
    cause: str
    """Shown as the source of questions. Each action starts it as the move's text."""
    _parts: dict[type, Any]
    _sealed: dict[int, str]

    _reserved: ClassVar[tuple[str, ...]] = ("phase", "turn", "first_player", "passed", "over", "winners", "ending")
    phase: str = ""
    turn: P | None = None
    first_player: P
    passed: list[P] = []
    over: bool = False
    winners: list[P] = []
    ending: str = ""

    @classmethod
    def prepare(cls, rules: "Rules") -> Any:
        """Runs once for a rule set. Returns data that all its games share as `box` and never change."""

    def setup(self) -> None:
        """Lays out the table before the first phase."""

    def actions(self, player: P) -> Iterable[Action]:
        """The legal top-level moves, in a game without `phases`."""
        raise NotImplementedError(f"{type(self).__name__} needs an `actions` method, or `phases`")

    def perform(self, player: P, action: Action) -> None:
        """Carries out a top-level action. Extend it for what comes before or after each."""
        action.run(player, *action.args)

    def start_turn(self, player: P) -> None:
        """Runs when a player is given the turn."""

    def why_not(self, player: P, words: tuple[str, ...]) -> str | None:
        """Why an action that is not on offer is illegal. Components among its words are given by id."""

    def unavailable(self, player: P) -> Iterable[str]:
        """Actions to list, with `why_not`, whenever they are not on offer."""
        return ()

    def view(self, viewer: Viewer) -> View:
        """The table as the viewer may see it. By default: every field."""
        return viewer._everything_declared(self)

    def facts(self) -> Facts:
        """What scripts can check about the table. By default: its fields."""
        return field_facts(self)

    def player_facts(self) -> Facts:
        """What scripts can check about each player. By default: their fields."""
        return field_facts(self.players[0])

    def arrange(self, position: Mapping[str, Any]) -> None:
        """Lays out a position in place of `setup`, with its phase and turn. Raise `SetupError` to refuse it."""
        for step in (self.setup, partial(self.begin, self.phases[0].name)):
            suspended, asks = suspend.start(step)
            while suspended is not None:  # any answer will do, since the position overwrites what follows from it
                suspended, asks = suspend.resume(suspended, next(reversed(asks[0].offer)))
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
        """What `playmat rules` and the help screens can look up. By default: the components' faces."""
        for ref, card in {str(card._written): card for card in rules.components.values()}.items():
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
            lines.update({line: lines.get(line, 0) + points for line, points in more.items()})
        return lines

    @final
    @contextmanager
    def caused_by(self, source: object) -> Iterator[None]:
        """Names a card or ability as the source of the questions asked within a `with` block."""
        outer, self.cause = self.cause, str(source)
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
    def begin(self, name: str) -> None:
        """Starts a phase, and runs on to the first in which somebody acts. Call it last in an action."""
        for _ in range(10_000):
            phase = self.rules._phases[name]
            self.phase, self.turn, self.passed = name, None, []
            if phase.start:
                phase.start(self)
            self.hooks.playmat_phase_started(game=self, phase=name)
            if phase.actions:
                if not phase.together and self.turn is None:
                    self.give_turn(self.first_player)
                return
            name = self._leave(phase)
        raise RuntimeError("the phases go round and round, and nobody gets to act")

    def _leave(self, phase: Phase) -> str:
        if phase.end:
            phase.end(self)
        if phase.then is None:
            return self.phases[(self.phases.index(phase) + 1) % len(self.phases)].name
        return phase.then if isinstance(phase.then, str) else phase.then(self)

    @final
    def end_phase(self) -> None:
        """Ends this phase and begins the one that follows."""
        self.begin(self._leave(self.rules._phases[self.phase]))

    @final
    def give_turn(self, player: P) -> None:
        """Starts a turn of that player."""
        self.turn = player
        self.start_turn(player)
        if "playmat_turn_started" in self.hooks.in_use:
            self.hooks.playmat_turn_started(game=self, player=player)

    @final
    def end_turn(self, *, passing: bool = False) -> None:
        """Gives the turn to the next player who has not passed, or ends the phase if all have."""
        if (current := self.turn) is None:
            raise RuntimeError("nobody has the turn; a phase played together ends by itself")
        if passing:
            self.passed.append(current)
        following = current.seat + 1
        for player in self.players[following:] + self.players[:following]:
            if player not in self.passed:
                return self.give_turn(player)
        self.end_phase()

    @final
    def finish(self, winners: P | Iterable[P], ending: str = "") -> NoReturn:
        """Ends the game at once. `ending` names the kind of ending, the same for all games that end so."""
        chosen = [winners] if isinstance(winners, Player) else list(winners)
        if not all(winner in self.players for winner in chosen):
            raise TypeError(f"finish takes a player or a list of players, not {winners!r}")
        self.over, self.winners, self.ending = True, [p for p in self.players if p in chosen], ending
        result = ("Nobody wins", "{} wins", "{} win")[min(len(self.winners), 2)]
        self.log("The game is over{}. " + result, f" ({ending})" if ending else "", tuple(self.winners))
        raise GameOver

    @final
    def ask_together(
        self, options: Mapping[P, Iterable[T]], prompt: str, *, label: Callable[[T], str] = str, secret: bool = False
    ) -> dict[P, T]:
        """Asks several players at once, in mid-action. Nobody hears an answer before the last is in."""
        asks = [Ask(p, prompt, {p._prefix + label(o): o for o in options[p]}, secret=True) for p in options]
        if not all(ask.offer for ask in asks):
            raise ValueError(f"the question {prompt!r} has no answer for one of the players")
        moves = {ask: next(iter(ask.offer)) for ask in asks if len(ask.offer) == 1}
        while waiting := tuple(ask for ask in asks if ask not in moves):
            move = suspend.suspend(waiting)
            moves[next(ask for ask in waiting if move in ask.offer)] = move
        for ask in asks:
            ask.secret = secret
            value = ask.offer[moves[ask]]
            told = value if isinstance(value, Component) else ask.text(moves[ask])
            self.log("{} chose {}", ask.player, told, to=[ask.player] if secret else None)
        return {player: ask.offer[moves[ask]] for player, ask in zip(options, asks, strict=True)}

    def _offer(self, player: P, with_forbidden: bool = False) -> dict[str, Action]:
        rules, prefix, offer = self.rules, player._prefix, {}
        if actions := rules._phases[self.phase].actions:
            for action in actions(self, player):
                offer[prefix + action.text] = action
        if not rules._offer_hooked:
            return offer
        for more in self.hooks.playmat_actions(game=self, player=player):
            offer.update({prefix + action.text: action for action in more})
        forbid = self.hooks.playmat_forbid
        return {m: a for m, a in offer.items() if with_forbidden or not forbid(game=self, player=player, action=a)}

    def _open(self) -> tuple[Ask, ...]:
        """The top-level decisions that are due."""
        if self.over:
            return ()
        phase = self.rules._phases[self.phase]
        if phase.together:
            due = [p for p in self.players if p.seat not in self._sealed and p not in self.passed]
            asks = tuple(Ask(p, phase.prompt, o, secret=True) for p in due if (o := self._offer(p)))
        elif (player := self.turn) is not None and (offer := self._offer(player)):
            return (Ask(player, phase.prompt, offer),)
        else:
            asks = ()
        if not asks:
            raise RuntimeError(f"{self.turn or 'everybody'} is to act in phase {phase.name!r}, with no legal move")
        return asks

    def _start(self, position: Mapping[str, Any] | None) -> None:
        try:
            if position is None:
                self.setup()
                self.hooks.playmat_setup(game=self)
                self.begin(self.phases[0].name)
            else:
                self.arrange(position)
                self.hooks.playmat_setup(game=self)
                arrange_parts(self, position)
                self.hooks.playmat_arrange(game=self, position=position)
        except GameOver:
            pass

    def _act(self, player: P, action: Action, sealed: bool) -> None:
        self.cause = action.text
        try:
            if sealed:
                self._unseal(player, action)
            else:
                self.perform(player, action)
                if "playmat_after_action" in self.hooks.in_use:
                    self.hooks.playmat_after_action(game=self, player=player, action=action)
        except GameOver:
            pass

    def _unseal(self, last: P, action: Action) -> None:
        sealed, self._sealed = self._sealed, {}
        chosen = [
            (player, action if player is last else self._offer(player)[player._prefix + sealed[player.seat]])
            for player in self.first_player.around()
            if player is last or player.seat in sealed
        ]
        if not self.rules._phases[self.phase].secret:
            for player, choice in chosen:
                self.log("{} reveals: {}", player, choice.text)
        for player, choice in chosen:
            self.cause = choice.text
            self.perform(player, choice)
            self.hooks.playmat_after_action(game=self, player=player, action=choice)
        self.end_phase()

    def _holders(self) -> Iterator[tuple[State, Player | None]]:
        """Each record of state, with the player whose it is."""
        for owner in (None, *self.players):
            for holder in (owner or self, *(owner or self)._parts.values()):
                yield holder, owner

    def _zones(self) -> list[Zone[Any]]:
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

    @classmethod
    def _blank(cls, rules: "Rules", count: int) -> Self:
        """An empty table, of which every game with these rules and seats starts as a copy."""
        declared = (arg for kind in cls.__mro__ for b in vars(kind).get("__orig_bases__", ()) for arg in get_args(b))
        seat_class: Any = next((kind for kind in declared if isinstance(kind, type)), Player)
        game = cls()
        game.rules, game.hooks, game.box, game._rank = rules, rules.hooks, rules.box, rules._rank
        game.cause, game._chance, game._known, game._sealed = "", Chance(""), {}, {}
        game._parts = {module.state: module.state() for module in rules.modules if module.state}
        game.players = tuple(seat_class() for _ in range(count))
        game.first_player = game.players[0]
        for seat, player in enumerate(game.players):
            player.game, player.seat, player.name, player._prefix = game, seat, "", ""
            player._parts = {m.player_state: m.player_state() for m in rules.modules if m.player_state}
        for holder, owner in game._holders():
            for path, zone in zones_in(holder._fields()):
                place = zone._place
                seen = {"all": EVERYONE, "owner": 1 << owner.seat if owner else 0}.get(place.seen_by, 0)
                label = place.label or " ".join(path).replace("_", " ")
                zone._place = replace(place, label=label, owner=owner.seat if owner else None, seen=seen)
        return game

    def _copy(self) -> Self:
        kind, seat_class, new = type(self), type(self.players[0]), object.__new__
        game = new(kind)
        game.players = players = tuple([new(seat_class) for _ in self.players])
        for old, player in zip(self.players, players, strict=True):
            player.game, player.seat, player.name, player._prefix = game, old.seat, old.name, old._prefix
            player._parts = old._parts and {key: part._clone(players) for key, part in old._parts.items()}
            seat_class._copy_fields(old, player, players)
        game.rules, game.hooks, game.box, game._rank = self.rules, self.hooks, self.box, self._rank
        game._chance = Chance(self._chance.seed, self._chance.used, self._chance.echo)
        game._known, game._sealed, game._events = self._known.copy(), self._sealed.copy(), []
        game._parts = self._parts and {key: part._clone(players) for key, part in self._parts.items()}
        game.cause = self.cause
        kind._copy_fields(self, game, players)
        return game
