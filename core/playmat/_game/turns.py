"""Moving from turn to turn and from phase to phase, wherever the rules ask for it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, final

from .._table.elimination import Eliminations, is_out, next_in_play
from .._table.player import Player
from .._table.table import Table
from .hooks import Hooks

if TYPE_CHECKING:
    import typing_extensions

    from .._ruleset.rules import Rules
    from .phases import Phase

    P = typing_extensions.TypeVar("P", bound=Player, default=Player)
else:
    P = TypeVar("P", bound=Player)

MAX_STEPS_WITHOUT_A_MOVE = 10_000
ENDLESS_TURNS = "the turns go round and round, and nobody gets to act"
_ENDLESS_PHASES = "the phases go round and round, and nobody gets to act"
_MAX_NESTED_STARTS = 20
"""Beyond this, a start that another start calls for waits until that one returns, so that the stack stays short."""

# Whether the game is being set up, or else how far its phase has got with ending.
PLAYING = ""
SETTING_UP = "setting up"
REVEALING = "revealing"
_IN_END = "end"
_IN_THEN = "then"


class Turns(Table, Generic[P]):
    """The part of a `Game` that knows whose turn it is, and in which phase."""

    __slots__ = ("hooks", "players", "rules")
    phases: ClassVar[Sequence["Phase"]]

    rules: "Rules"
    hooks: Hooks
    players: tuple[P, ...]

    phase: str = ""
    turn: P | None = None
    first_player: P
    passed: list[P] = []

    # These matter only within an action. By the two counts, a step tells that what it called has moved play on.
    _flow_phases: int = 0
    _flow_turns: int = 0
    _flow_depth: int = 0
    _flow_stage: str = PLAYING
    _flow_waiting: Callable[[], None] | None = None
    """A start that was nested too deeply to run at once."""
    _flow_jump: str = ""
    """The phase that a sealed action has asked for."""
    _flow_leader: P | None = None
    """Who was given the turn while a phase was ending."""

    def start_turn(self, player: P) -> None:
        """Runs when a player is given the turn."""

    @final
    def begin(self, name: str) -> None:
        """Starts a phase, and runs on to the first in which somebody acts. The present phase's `end` is left out.

        Called by a sealed action, it waits until the other sealed actions have been performed.
        """
        if self._flow_stage == REVEALING:
            self._flow_jump = self.rules._phases[name].name
            return
        self._catch_up()
        self._enter(name)
        self._nest(self._start_phases)

    @final
    def end_phase(self) -> None:
        """Ends this phase and begins the one that follows."""
        if self._flow_stage == REVEALING:
            return  # it ends after the last sealed action in any case
        self._catch_up()
        following = self._leave(self.rules._phases[self.phase])
        if following is not None:
            self.begin(following)

    @final
    def give_turn(self, player: P) -> None:
        """Starts a turn of that player or, if they are out, of the next who is not.

        In the set-up, or while a phase is ending, this says who has the first turn of the next phase.
        """
        if self._flow_waiting:
            self._catch_up()
        if Eliminations in self._parts and is_out(player):
            player = next_in_play(player)
        self.turn = player
        self._flow_turns += 1
        if self._flow_stage:
            self._flow_leader = player
        elif self._flow_depth or "playmat_turn_started" in self.hooks.in_use:
            self._nest(self._start_turn_given)
        else:
            # The usual case, spared two calls. Nothing is left waiting by a start as shallow as this.
            self._flow_depth = 1
            self.start_turn(player)
            self._flow_depth = 0

    @final
    def end_turn(self, *, passing: bool = False) -> None:
        """Gives the turn to the next player who has not passed and is not out, or ends the phase if there is none.

        Before a phase's first turn, it skips the player who would have had that. Where nobody takes turns, it ends
        the phase.
        """
        if self._flow_waiting:
            self._catch_up()
        current = self.turn
        if current is None:
            phase = self.rules._phases.get(self.phase)
            if phase is None:
                raise RuntimeError("nobody has the turn before the first phase; set `first_player`")
            if phase.together or not phase.actions:
                self.end_phase()
                return
            current = self._flow_leader or self.first_player
        if passing:
            self.passed.append(current)
        some_are_out = Eliminations in self._parts
        player = current
        for _ in self.players:
            player = self.players[(player.seat + 1) % len(self.players)]
            if player not in self.passed and not (some_are_out and is_out(player)):
                self.give_turn(player)
                return
        self.end_phase()

    def _nest(self, start: Callable[[], None]) -> None:
        """Runs the start of a turn or a phase, which may itself call for another."""
        depth = self._flow_depth
        if depth >= _MAX_NESTED_STARTS:
            self._flow_waiting = start
            return
        self._flow_depth = depth + 1
        try:
            start()
            if self._flow_waiting:
                self._catch_up()
        finally:
            self._flow_depth = depth
            self._flow_waiting = None

    def _catch_up(self) -> None:
        """Runs the start that is waiting, and each that follows from it."""
        for _ in range(MAX_STEPS_WITHOUT_A_MOVE):
            start = self._flow_waiting
            if start is None:
                return
            self._flow_waiting = None
            start()
        raise RuntimeError(ENDLESS_TURNS if self.turn else _ENDLESS_PHASES)

    def _start_turn_given(self) -> None:
        player: Any = self.turn
        turns = self._flow_turns
        self.start_turn(player)
        if "playmat_turn_started" in self.hooks.in_use:
            self._tell_of_turn(player, turns)

    def _tell_of_turn(self, player: P, turns: int) -> None:
        self._tell_modules("playmat_turn_started", lambda: self._flow_turns == turns, player=player)

    def _enter(self, name: str) -> None:
        self.phase = self.rules._phases[name].name
        self.turn = None
        self.passed = []
        self._flow_stage = PLAYING
        self._flow_phases += 1
        self._flow_turns += 1

    def _start_phases(self) -> None:
        """Starts the phase just entered, and those that follow, until somebody is to act."""
        for _ in range(MAX_STEPS_WITHOUT_A_MOVE):
            phase = self.rules._phases[self.phase]
            if not self._start_phase(phase):
                return
            if phase.actions:
                leader = self._flow_leader or self.first_player
                self._flow_leader = None
                if not phase.together and self.turn is None:
                    self.give_turn(leader)
                return
            phases = self._flow_phases
            self._catch_up()  # a turn that its start has given
            following = self._leave(phase) if self._flow_phases == phases else None
            if following is None:
                return
            self._enter(following)
        raise RuntimeError(_ENDLESS_PHASES)

    def _start_phase(self, phase: "Phase") -> bool:
        """Tells whether the game is still in that phase afterwards."""
        phases = self._flow_phases
        if phase.start:
            phase.start(self)
        if "playmat_phase_started" in self.hooks.in_use:
            self._tell_modules("playmat_phase_started", lambda: self._flow_phases == phases, phase=phase.name)
        return self._flow_phases == phases

    def _leave(self, phase: "Phase") -> str | None:
        """Runs what is left of `end` and `then`. Gives the phase that follows, or None if they have begun one."""
        phases = self._flow_phases
        if phase.end and self._flow_stage == PLAYING:
            self._flow_stage = _IN_END
            phase.end(self)
            if self._flow_phases != phases:
                return None
        if isinstance(phase.then, str):
            return phase.then
        if phase.then is None or self._flow_stage == _IN_THEN:
            following = (self.phases.index(phase) + 1) % len(self.phases)
            return self.phases[following].name
        self._flow_stage = _IN_THEN
        name = phase.then(self)
        return name if self._flow_phases == phases else None

    def _tell_modules(self, hook: str, is_current: Callable[[], bool], **arguments: object) -> None:
        """Calls a hook, but tells no module of a turn or phase that has been skipped by then."""
        arguments["game"] = self
        caller = getattr(self.hooks, hook)
        listeners = caller.get_hookimpls()
        if any(listener.wrapper or listener.hookwrapper for listener in listeners):
            if is_current():
                caller(**arguments)  # only pluggy can run wrappers
            return
        for listener in reversed(listeners):
            if is_current():
                listener.function(*[arguments[name] for name in listener.argnames])
