"""A bot's ranking of a seat's moves, with a line on each of the best."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from ..._errors import RuleError
from ..._match.foresight.proof import Prover
from ..._match.match import Match
from ..._match.pausing import is_paused
from ...bots import Ranked, Seat, rank_moves
from ...bots._judge import Judge
from .changes import Change, Figures, figures_of, in_words, usual_changes
from .player import QuickPlayer
from .replies import Fear, Replies, is_won

_EXPLAINED = 3
_SAMPLES = 12
_VIEWED = 5
"""Drawing a view is slow, so changes are read from only so many of the samples."""
_MOST_OWN_ACTIONS = 6
_PROOF_GAMES = 300
_ALIKE = 0.01
"""Worths that lie this close tell nothing. Where games are played out to judge them, twice as far."""
_REPLYING_BOT = "search:200"


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint. The first `alike` moves of the `ranking` cannot be told apart, which `doubt` says if they are several.

    `reasons` has a line for each of the best few moves: what it gains, and the reply to fear.
    """

    ranking: Sequence[Ranked]
    alike: int = 1
    doubt: str = ""
    reasons: Mapping[str, str] = field(default_factory=dict)


def advise(match: Match, player: str, ranking: Sequence[Ranked]) -> Advice:
    """If the rules break in a sample, the ranking comes without reasons."""
    if len(ranking) < 2 or is_paused(match._engine):
        return Advice(ranking, len(ranking))
    margin = _ALIKE
    reasons = {}
    with suppress(RuleError):
        study = _Study(Seat(match, player))
        margin = _ALIKE if study.judge.scored else 2 * _ALIKE
        worst = ranking[-1].move if ranking[0].worth - ranking[-1].worth > margin else None
        reasons = study.reasons([ranked.move for ranked in ranking[:_EXPLAINED]], worst)
    alike = next((n for n, ranked in enumerate(ranking) if ranking[0].worth - ranked.worth > margin), len(ranking))
    return Advice(ranking, alike, _doubt(alike, len(ranking)), reasons)


def _doubt(alike: int, moves: int) -> str:
    if alike == 1:
        return ""
    which = "these" if alike == moves else f"the first {alike}"
    return f"The hint cannot tell {which} moves apart."


@dataclass(slots=True)
class _Prospect:
    """What a move came to in the samples. `ends` are where its action ended, and `turned` where the turn did."""

    ends: list[Match]
    turned: list[Match]
    changes: list[Change]
    replies: Replies
    fear: Fear | None
    threat: str


class _Study:
    def __init__(self, seat: Seat) -> None:
        self._player = seat.player
        self._samples = [seat.sample(seed) for seed in range(_SAMPLES)]
        self._before = [figures_of(sample, self._player) for sample in self._samples[:_VIEWED]]
        self.judge = Judge(self._samples[0])

    def reasons(self, moves: Sequence[str], worst: str | None) -> dict[str, str]:
        """Against the `worst` move it shows what the others avoid, and which changes come of any move."""
        prospects = {move: self._prospect(move) for move in dict.fromkeys([*moves, *filter(None, [worst])])}
        first, *others = prospects.values()
        in_common = [change for change in first.changes if all(change in other.changes for other in others)]
        reasons = {}
        for move in moves:
            prospect = prospects[move]
            contrast = prospects[worst] if worst and worst != move else None
            sentences = self._gains(move, prospect, in_common, contrast)
            if not all(end.over for end in prospect.ends):
                sentences.append(self._warning(prospect, is_best=move == moves[0]))
            reasons[move] = " ".join(filter(None, sentences))
        return reasons

    def _prospect(self, move: str) -> _Prospect:
        random = Random(0)
        quick = QuickPlayer(self.judge, random)
        ends = []
        turned = []
        for sample in self._samples:
            end = sample.fork()
            quick.play(end, move, carefully=True)
            ends.append(end)
            later = end.fork()
            for number in range(_MOST_OWN_ACTIONS):
                if later.to_move == [self._player]:
                    quick.play(later, quick.best(later, (number,)), carefully=True)
            if later.to_move and self._player not in later.to_move:
                turned.append(later)
        pairs = [(before, figures_of(end, self._player)) for before, end in zip(self._before, ends, strict=False)]
        replies = Replies(turned, self._player, self.judge, random)
        return _Prospect(ends, turned, usual_changes(pairs), replies, replies.feared(), replies.threat())

    def _gains(self, move: str, prospect: _Prospect, in_common: list[Change], worst: _Prospect | None) -> list[str]:
        if any(is_won(end, self._player) for end in prospect.ends):
            prover = Prover(self._samples[0], self._player, _PROOF_GAMES)
            if prover.holds(lambda engine, _: is_won(self._samples[0]._with(engine), self._player) or None, move):
                return ["It wins the game."]
            return ["It may win the game."]
        if all(end.over for end in prospect.ends):
            return ["It ends the game."]
        sentences = []
        if changes := self._told([change for change in prospect.changes if change not in in_common]):
            sentences.append(f"{changes[0].upper()}{changes[1:]}.")
        if prospect.threat and not (worst and worst.threat == prospect.threat):
            sentences.append(f"It threatens to win with '{prospect.threat}'.")
        if worst and worst.fear and not (prospect.fear and prospect.fear.text == worst.fear.text):
            is_fatal = worst.replies.is_fatal(worst.fear)
            if (is_fatal or not sentences) and prospect.replies.is_harmless(worst.fear.text):
                sentences.append(f"It guards against {self._danger(worst, worst.fear)}.")
        return sentences or ["It gains nothing that can be counted yet."]

    def _warning(self, prospect: _Prospect, *, is_best: bool) -> str:
        if prospect.fear:
            return f"Beware of {self._danger(prospect, prospect.fear)}."
        if not prospect.turned:
            return ""
        if is_best and not self.judge.scored:  # With nothing to count, only a search can tell replies apart.
            after = prospect.turned[0]
            rival = after.to_move[0]
            ranking = rank_moves(Seat(after, rival), _REPLYING_BOT)
            is_open_to_all = all(ranking[0].move in other.moves() for other in prospect.turned)
            if is_open_to_all and len(ranking) > 1 and ranking[0].worth - ranking[-1].worth > 2 * _ALIKE:
                return f"Expect a reply such as {rival}'s '{ranking[0].move.partition(': ')[2]}'."
        return "No reply stands out."

    def _danger(self, prospect: _Prospect, fear: Fear) -> str:
        first, *others = sorted(fear.players)
        reply = f"an opponent's '{fear.text}'" if others else f"{first}'s '{fear.text}'"
        if not others and not all(f"{first}: {fear.text}" in start.moves() for start in prospect.turned):
            reply = f"a possible '{fear.text}' by {first}"
        if prospect.replies.is_fatal(fear):
            return f"{reply}, by which you would lose"
        pairs = [(self._figures(line.start), self._figures(line.end)) for line in fear.lines[:_VIEWED]]
        usual = [(self._figures(line.start), self._figures(line.end)) for line in prospect.replies.lines[:_VIEWED]]
        anyway = usual_changes(usual)
        effects = self._told([change for change in usual_changes(pairs) if change not in anyway], most=2)
        return f"{reply} ({effects})" if effects else reply

    def _figures(self, match: Match) -> Figures:
        return figures_of(match, self._player)

    def _told(self, changes: Sequence[Change], most: int = 4) -> str:
        """The player's own changes, and then those of whoever else is touched most."""
        owners = [change.figure.owner for change in changes]
        others = sorted(set(owners) - {self._player}, key=lambda owner: (-owners.count(owner), owner))
        parts = []
        for owner in [self._player, *others[:1]]:
            is_own = owner == self._player
            if words := in_words([change for change in changes if change.figure.owner == owner], most if is_own else 2):
                parts.append(f"for {'you' if is_own else owner}: {words}")
        return "; ".join(parts)
