"""Phases and turns: who is to act, what they are offered, and how a game ends."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, TypeVar, final

from .._table.player import Player
from .._table.questions import Action, Ask
from .._table.table import Table
from .hooks import Hooks

if TYPE_CHECKING:
    import typing_extensions

    from .._ruleset.rules import Rules

    P = typing_extensions.TypeVar("P", bound=Player, default=Player)
else:
    P = TypeVar("P", bound=Player)

_MAX_PHASES_WITHOUT_A_MOVE = 10_000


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


class Flow(Table, Generic[P]):
    """The part of a `Game` that runs its phases and turns."""

    __slots__ = ("_sealed", "cause", "hooks", "players", "rules")
    phases: ClassVar[Sequence[Phase]] = (Phase("play", lambda game, player: game.actions(player)),)

    rules: "Rules"
    hooks: Hooks
    players: tuple[P, ...]
    cause: str
    """Shown as the source of questions. Each action starts it as the move's text."""
    _sealed: dict[int, str]
    """In a phase played together, the text of the action that each seat has chosen so far."""

    _reserved: ClassVar[tuple[str, ...]] = ("phase", "turn", "first_player", "passed", "over", "winners", "ending")
    phase: str = ""
    turn: P | None = None
    first_player: P
    passed: list[P] = []
    over: bool = False
    winners: list[P] = []
    ending: str = ""

    def perform(self, player: P, action: Action) -> None:
        """Carries out a top-level action. Extend it for what comes before or after each."""
        action.run(player, *action.args)

    def start_turn(self, player: P) -> None:
        """Runs when a player is given the turn."""

    @final
    def begin(self, name: str) -> None:
        """Starts a phase, and runs on to the first in which somebody acts. Call it last in an action."""
        for _ in range(_MAX_PHASES_WITHOUT_A_MOVE):
            phase = self.rules._phases[name]
            self.phase = name
            self.turn = None
            self.passed = []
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
            following = (self.phases.index(phase) + 1) % len(self.phases)
            return self.phases[following].name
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
        current = self.turn
        if current is None:
            raise RuntimeError("nobody has the turn; a phase played together ends by itself")
        if passing:
            self.passed.append(current)
        player = current
        for _ in self.players:
            player = self.players[(player.seat + 1) % len(self.players)]
            if player not in self.passed:
                self.give_turn(player)
                return
        self.end_phase()

    @final
    def finish(self, winners: P | Iterable[P], ending: str = "") -> NoReturn:
        """Ends the game at once. `ending` names the kind of ending, the same for all games that end so."""
        chosen = [winners] if isinstance(winners, Player) else list(winners)
        if not all(winner in self.players for winner in chosen):
            raise TypeError(f"finish takes a player or a list of players, not {winners!r}")
        self.over = True
        self.winners = [player for player in self.players if player in chosen]
        self.ending = ending
        if not self.winners:
            result = "Nobody wins"
        elif len(self.winners) == 1:
            result = "{} wins"
        else:
            result = "{} win"
        how = f" ({ending})" if ending else ""
        self.log("The game is over{}. " + result, how, tuple(self.winners))
        raise GameOver

    def _offer(self, player: P, with_forbidden: bool = False) -> dict[str, Action]:
        """The player's top-level actions, each under its move."""
        rules = self.rules
        prefix = player._prefix
        offer = {}
        actions = rules._phases[self.phase].actions
        if actions:
            for action in actions(self, player):
                offer[prefix + action.text] = action
        if not rules._offer_hooked:
            return offer
        for more in self.hooks.playmat_actions(game=self, player=player):
            for action in more:
                offer[prefix + action.text] = action
        if with_forbidden or "playmat_forbid" not in self.hooks.in_use:
            return offer
        forbid = self.hooks.playmat_forbid
        return {move: action for move, action in offer.items() if not forbid(game=self, player=player, action=action)}

    def _open(self) -> tuple[Ask, ...]:
        """The top-level decisions that are due."""
        if self.over:
            return ()
        phase = self.rules._phases[self.phase]
        if phase.together:
            asks = []
            for player in self.players:
                if player.seat in self._sealed or player in self.passed:
                    continue
                if offer := self._offer(player):
                    asks.append(Ask(player, phase.prompt, offer, secret=True))
            if asks:
                return tuple(asks)
        elif self.turn is not None:
            offer = self._offer(self.turn)
            if offer:
                return (Ask(self.turn, phase.prompt, offer),)
        raise RuntimeError(f"{self.turn or 'everybody'} is to act in phase {phase.name!r}, with no legal move")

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
        """Reveals and performs everybody's action, now that the last player has chosen."""
        sealed = self._sealed
        self._sealed = {}
        chosen = []
        for player in self.first_player.around():
            if player is last:
                chosen.append((player, action))
            elif player.seat in sealed:
                move = player._prefix + sealed[player.seat]
                chosen.append((player, self._offer(player)[move]))
        if not self.rules._phases[self.phase].secret:
            for player, choice in chosen:
                self.log("{} reveals: {}", player, choice.text)
        for player, choice in chosen:
            self.cause = choice.text
            self.perform(player, choice)
            self.hooks.playmat_after_action(game=self, player=player, action=choice)
        self.end_phase()
