"""Phases and turns: who is to act, what they are offered, and how a game ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, NoReturn, TypeVar, final

from .._table.debug import debug_line
from .._table.elimination import Eliminations, is_out, take_out
from .._table.player import Player
from .._table.questions import Action, Ask
from .._table.state import gives_way
from .._table.window import Response, first_response
from .results import Grade, grade_in_words
from .turns import ENDLESS_TURNS, MAX_STEPS_WITHOUT_A_MOVE, PLAYING, REVEALING, P, Turns

__all__ = ["Flow", "GameOver", "P", "Phase"]

T = TypeVar("T")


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


class Flow(Turns[P], Generic[P]):
    """The part of a `Game` that offers actions, performs them and ends the game."""

    __slots__ = ("_sealed", "cause")
    phases: ClassVar[Sequence[Phase]] = (Phase("play", lambda game, player: game.actions(player)),)

    cause: str
    """Shown as the source of questions. Each action starts it as the move's text."""
    _sealed: dict[int, str]
    """In a phase played together, the text of the action that each seat has chosen so far."""

    _reserved: ClassVar[tuple[str, ...]] = ("phase", "turn", "first_player", "passed", "over", "winners", "ending")
    over: bool = False
    winners: list[P] = []
    ending: str = ""

    def perform(self, player: P, action: Action) -> None:
        """Carries out a top-level action. Extend it for what comes before or after each."""
        action.run(player, *action.args)

    @gives_way
    def ask_anybody(
        self,
        options: Mapping[P, Iterable[T]],
        prompt: str,
        *,
        label: Callable[[T], str] = str,
        detail: Callable[[T], str] | None = None,
    ) -> Response[P, T] | None:
        """Asks several players at once for one of their options or `pass`, until the first responds.

        Gives that `player` and their `option`, or None once all have passed. Players who are out are not asked.
        One without options is, so that being asked gives nothing away.
        """
        in_play = {player: options[player] for player in options if not is_out(player)}
        return first_response(in_play, prompt, label, detail)

    @gives_way
    def eliminate(self, player: P) -> None:
        """Takes a player out of the game, which goes on. If they still have the turn after the action, it passes."""
        if not is_out(player):
            take_out(player)
            self.log("{} is out", player)

    @gives_way  # type: ignore[prop-decorator]
    @property
    def remaining(self) -> list[P]:
        """The players who have not been eliminated, in seat order."""
        return [player for player in self.players if not is_out(player)]

    @gives_way
    def debug(self, *values: object) -> None:
        """Like `print`, but shows once, in the referee's log, however often the rules are run."""
        self._events.append(debug_line(values))

    @final
    def finish(
        self, winners: P | Iterable[P], ending: str = "", *, grade: int | None = None, out_of: int | None = None
    ) -> NoReturn:
        """Ends the game at once. `ending` names the kind of ending, the same for all games that end so.

        In a solo or co-operative game, `grade` says how well the table did, `out_of` the best there is.
        """
        chosen = [winners] if isinstance(winners, Player) else list(winners)
        if not all(winner in self.players for winner in chosen):
            raise TypeError(f"finish takes a player or a list of players, not {winners!r}")
        if grade is not None:
            if not isinstance(grade, int):
                raise TypeError(f"a grade is a whole number, not {grade!r}")
            self._parts[Grade] = Grade(points=grade, out_of=out_of)
        self.over = True
        self.winners = [player for player in self.players if player in chosen]
        self.ending = ending
        sentences = []
        if self.winners:
            sentences.append("{} wins" if len(self.winners) == 1 else "{} win")
        if grade is not None:
            sentences.append(grade_in_words(grade, out_of))
        result = ". ".join(sentences) or "Nobody wins"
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
                if player.seat in self._sealed or not self._is_to_seal(player):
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

    def _is_to_seal(self, player: P) -> bool:
        return player not in self.passed and not is_out(player) and player._automaton() is None

    def _act(self, player: P, action: Action, sealed: bool) -> None:
        self.cause = action.text
        try:
            if sealed:
                self._unseal(player, action)
            else:
                self.perform(player, action)
                if "playmat_after_action" in self.hooks.in_use:
                    self.hooks.playmat_after_action(game=self, player=player, action=action)
            if self.rules.automata or Eliminations in self._parts:
                self._play_unattended()
        except GameOver:
            pass

    def _play_unattended(self) -> None:
        """Plays on for automata and past players who are out, until somebody must decide."""
        for _ in range(MAX_STEPS_WITHOUT_A_MOVE):
            player = self.turn
            if self.rules._phases[self.phase].together:
                if any(map(self._is_to_seal, self.players)):
                    return
                self._perform_together({})
            elif player is None:
                return
            elif is_out(player):
                self.end_turn()
            elif player._automaton():
                turns = self._flow_turns
                self._play_automaton(player)
                if self._flow_turns == turns:
                    self.end_turn()
            else:
                return
        raise RuntimeError(ENDLESS_TURNS)

    def _play_automaton(self, player: P) -> None:
        automaton = player._automaton()
        assert automaton is not None
        self.cause = player.name
        automaton.play(self, player)

    def _unseal(self, last: P, action: Action) -> None:
        """Reveals and performs everybody's action, now that the last player has chosen."""
        sealed = self._sealed
        self._sealed = {}
        chosen = {}
        for player in self.first_player.around():
            if player is last:
                chosen[player] = action
            elif player.seat in sealed:
                move = player._prefix + sealed[player.seat]
                chosen[player] = self._offer(player)[move]
        if not self.rules._phases[self.phase].secret:
            for player, choice in chosen.items():
                self.log("{} reveals: {}", player, choice.text)
        self._perform_together(chosen)

    def _perform_together(self, chosen: dict[P, Action]) -> None:
        """The actions count as simultaneous: none is lost because an earlier one jumps, or puts its player out."""
        self._flow_stage = REVEALING
        for player in self.first_player.around():
            if player in chosen:
                choice = chosen[player]
                self.cause = choice.text
                self.perform(player, choice)
                self.hooks.playmat_after_action(game=self, player=player, action=choice)
            elif player._automaton() and player not in self.passed and not is_out(player):
                self._play_automaton(player)
        jump = self._flow_jump
        self._flow_jump = ""
        self._flow_stage = PLAYING
        if jump:
            self.begin(jump)
        else:
            self.end_phase()
