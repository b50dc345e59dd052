"""A game as one player, an onlooker or the referee sees it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from .._game.results import grade_in_words, grade_of
from .._match.foresight.notes import MoveNote, notes_on
from .._match.log import read_log
from .._match.match import Match
from .._table import audience
from .._table.debug import AUTHOR
from .._table.elimination import players_out
from .._table.events import LogLine
from .._table.questions import Question
from ..bots import Ranked
from ..rulebook import Rulebook
from ..text import join
from ..view import View
from ._advice.advice import Advice, advise
from ._json import from_json, to_json


@dataclass(frozen=True, slots=True)
class Status:
    """What everybody knows of a game. `game` and `modules` are titles, and `played` counts the moves.

    In a session it counts only those that the viewer made or was told anything of.
    `seed` is None until the game is over, since it gives away the deal. `automata` are the seats that the rules
    play, and `grade` is the result of a solo or co-operative game that gives one.
    """

    game: str
    modules: tuple[str, ...]
    players: tuple[str, ...]
    played: int
    phase: str
    turn: str | None
    to_move: tuple[str, ...]
    over: bool
    winners: tuple[str, ...]
    ending: str
    seed: int | None
    eliminated: tuple[str, ...] = ()
    automata: tuple[str, ...] = ()
    grade: int | None = None
    out_of: int | None = None

    @property
    def verdict(self) -> str:
        """Who has won, and with what grade, in words."""
        sentences = []
        if self.winners:
            verb = "wins" if len(self.winners) == 1 else "win"
            sentences.append(f"{join(self.winners)} {verb}")
        if self.grade is not None:
            sentences.append(grade_in_words(self.grade, self.out_of))
        return ". ".join(sentences) or "Nobody wins"


class Viewpoint:
    """What `player` may know of a match. With None that is what is public, and with `everything` all there is.

    All that it gives is plain data, which `to_json` and `from_json` carry unchanged. If a plugin breaks while it
    describes the game, `RuleError` is raised.
    """

    def __init__(self, match: Match, player: str | None = None, *, everything: bool = False) -> None:
        self._match = match
        self._player = None if player is None else match.find_player(player)
        self._everything = everything

    @property
    def player(self) -> str | None:
        return self._player

    def status(self) -> Status:
        match = self._match
        rules = match.rules
        turn = match.state.turn
        grade = grade_of(match.state)
        return Status(
            game=rules.game.title or rules.game.name,
            modules=tuple(module.title or module.name for module in rules.modules),
            players=match.players,
            played=match.played,
            phase=match.state.phase,
            turn=None if turn is None else str(turn),
            to_move=tuple(match.to_move),
            over=match.over,
            winners=tuple(match.winners),
            ending=str(match.ending),
            seed=match.seed if match.over else None,
            eliminated=tuple(player.name for player in players_out(match.state)),
            automata=tuple(player.name for player in match.state.players if player._automaton()),
            grade=grade.points if grade else None,
            out_of=grade.out_of if grade else None,
        )

    def view(self, *, compact: bool = False) -> View:
        """The table. A `compact` view may abbreviate."""
        view = self._match.view(self._player, everything=self._everything, compact=compact)
        plain: View = self._plain(View, view)
        return _marked_out(plain, [player.name for player in players_out(self._match.state)])

    def question(self) -> Question | None:
        """What the player must decide now. For the referee, it is what the first player to move must decide."""
        if self._player is None and not self._everything:
            return None
        question: Question | None = self._plain(Question | None, self._match.question(self._player))
        return question

    def notes(self) -> list[MoveNote]:
        """Which of the player's moves surely do nothing, and which may lose the game at once.

        It goes by what the player may know, and takes some hundredths of a second.
        """
        return [] if self._player is None else notes_on(self._fork(), self._player)

    def explain(self, ranking: Sequence[Ranked]) -> Advice:
        """A bot's ranking of the player's moves, with reasons for the best few. It takes up to a second or so."""
        return Advice(ranking) if self._player is None else advise(self._fork(), self._player, ranking)

    def _fork(self) -> Match:
        return self._match.fork()

    def log(self, since: int = 0) -> list[LogLine]:
        """What has happened from move number `since` on; 0 is the set-up.

        The rules' debug lines are in it for the referee, and for everybody if PLAYMAT_DEBUG is 1.
        """
        match = self._match
        return match._guarded(read_log, match._engine, match._inherited_logs, self._reader(), since)

    def _reader(self) -> audience.Audience:
        if self._everything:
            return audience.EVERYONE
        reader = audience.ONLOOKER if self._player is None else audience.only(self._match.players.index(self._player))
        return reader | AUTHOR if os.environ.get("PLAYMAT_DEBUG") == "1" else reader

    def scores(self) -> dict[str, dict[str, int]]:
        """Each player's points as they stand, line by line."""
        scores: dict[str, dict[str, int]] = self._plain(dict[str, dict[str, int]], self._match.scores())
        return scores

    def rulebook(self) -> Rulebook:
        rulebook: Rulebook = self._plain(Rulebook, self._match.rules.rulebook)
        return rulebook

    def _plain(self, kind: Any, value: object) -> Any:
        """A copy that holds none of the plugin's own objects, through which the whole game could be reached."""
        return self._match._guarded(lambda: from_json(kind, to_json(value)))


def _marked_out(view: View, eliminated: list[str]) -> View:
    """The view with a status line that says who is out."""
    if not eliminated:
        return view
    verb = "is" if len(eliminated) == 1 else "are"
    note = f"{join(eliminated)} {verb} out"
    return replace(view, status=f"{view.status}; {note}" if view.status else note)
