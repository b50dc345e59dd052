"""A line on a move: what it gains, and the reply to fear."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..._match.foresight.proof import Prover
from ..._match.match import Match
from ..._match.notation import text_of
from ...bots import Seat, rank_moves
from ...bots._judge import Judge
from .changes import Change, figures_of, in_words, possible_points, usual_changes
from .player import QuickPlayer
from .replies import Fear, Replies, Span, is_won

_SAMPLES = 12
_VIEWED = 6
"""Drawing a view is slow, so changes are read from only so many of the samples."""
_MOST_OWN_ACTIONS = 6
_PROOF_GAMES = 300
_REPLYING_BOT = "search:200"
_BETTER_REPLY = 0.05


class _Prospect(NamedTuple):
    """What a move came to in the samples. `ends` are where its action ended, and `turned` where the turn did.

    `at_once` are the changes by the end of the action, and `later` the player's own by their next turn, if the
    move ends this one.
    """

    move: str
    ends: list[Match]
    turned: list[Match]
    at_once: list[Change]
    later: list[Change]
    replies: Replies
    fear: Fear | None
    threat: str


def _quoted(move: str) -> str:
    return f"'{text_of(move)}'"


def _shared(lists: Iterable[list[Change]]) -> list[Change]:
    first, *others = lists
    return [change for change in first if all(change in other for other in others)]


def _without(changes: list[Change], others: list[Change]) -> list[Change]:
    return [change for change in changes if change not in others]


class Reasons:
    """It has only a bot's seat, and so knows nothing that the player does not."""

    def __init__(self, seat: Seat) -> None:
        self._player = seat.player
        self._samples = [seat.sample(seed) for seed in range(_SAMPLES)]
        self._now = figures_of(self._samples[0], self._player)
        self.judge = Judge(self._samples[0])

    def lines(self, moves: Sequence[str], worst: str | None) -> dict[str, str]:
        """Against the `worst` move it shows what the others avoid, and which changes come of any move."""
        prospects = {move: self._prospect(move) for move in moves}
        if worst and worst not in prospects:
            prospects[worst] = self._prospect(worst)
        shared_at_once = _shared(each.at_once for each in prospects.values())
        shared_later = _shared(each.later for each in prospects.values())
        for move, each in prospects.items():
            at_once = _without(each.at_once, [change for change in shared_at_once if not change.figure.is_score])
            # What all the moves give is still a gain, if there is nothing else to tell.
            at_once = at_once or [change for change in self._own(each.at_once) if change.amount > 0]
            prospects[move] = each._replace(at_once=at_once, later=_without(each.later, shared_later))
        lines = {}
        for move in moves:
            prospect = prospects[move]
            contrast = prospects[worst] if worst and worst != move else None
            if ending := self._ending(prospect):
                lines[move] = ending
                continue
            gains = self._gains(prospect, contrast) or self._outlook(prospect, contrast)
            lines[move] = f"{gains} {self._warning(prospect, is_best=move == moves[0])}".strip()
        return lines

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
        replies = Replies(turned, self._player, self.judge, random)
        ends_turn = not any(self._player in end.to_move for end in ends)
        own = self._own(self._since_now([line.end for line in replies.lines])) if ends_turn else []
        return _Prospect(move, ends, turned, self._since_now(ends), own, replies, replies.feared(), replies.threat())

    def _since_now(self, ends: Sequence[Match]) -> list[Change]:
        return usual_changes([(self._now, figures_of(end, self._player)) for end in ends[:_VIEWED]])

    def _within(self, spans: Sequence[Span]) -> list[Change]:
        player = self._player
        return usual_changes([(figures_of(old, player), figures_of(new, player)) for old, new in spans[:_VIEWED]])

    def _ending(self, prospect: _Prospect) -> str:
        sample = self._samples[0]
        if any(is_won(end, self._player) for end in prospect.ends):
            prover = Prover(sample, self._player, _PROOF_GAMES)
            is_sure = prover.holds(lambda engine, _: is_won(sample._with(engine), self._player) or None, prospect.move)
            return "It wins the game." if is_sure else "It may win the game."
        return "It ends the game." if all(end.over for end in prospect.ends) else ""

    def _gains(self, prospect: _Prospect, worst: _Prospect | None) -> str:
        sentences = []
        if changes := self._told(prospect.at_once, most=4):
            sentences.append(f"You{changes.removeprefix('you')}." if self._own(prospect.at_once) else f"{changes}.")
        if prospect.threat and not (worst and worst.threat == prospect.threat):
            sentences.append(f"It threatens to win with '{prospect.threat}'.")
        if worst and worst.fear and not (prospect.fear and prospect.fear.text == worst.fear.text):
            fear = worst.fear
            is_fatal = worst.replies.is_fatal(fear)
            if (is_fatal or not sentences) and prospect.replies.is_harmless(fear.text):
                sentences.append(self._guard(prospect, worst, fear))
        return " ".join(sentences)

    def _guard(self, prospect: _Prospect, worst: _Prospect, fear: Fear) -> str:
        if text_of(prospect.move) != fear.text:
            return f"It guards against {self._danger(worst, fear)}."
        rival = " or ".join(sorted(fear.players))
        if worst.replies.is_fatal(fear):
            return f"It stops {rival} from winning with the same move."
        return f"It takes the move that {rival} would like to make."

    def _outlook(self, prospect: _Prospect, worst: _Prospect | None) -> str:
        """For a move that changes no figure at once."""
        if points := possible_points(self._samples[0], prospect.ends, self._player):
            return f"You may get {in_words(points, 2)}."
        if prospect.later:
            return f"By your next turn, expect {in_words(prospect.later, 3)}."
        if worst and (instead := worst.later or self._own(worst.at_once)):
            return f"No sure gain, but after {_quoted(worst.move)} you could expect {in_words(instead, 3)}."
        worth = fmean(self.judge(end)[self._player] for end in prospect.ends[:_VIEWED])
        if self.judge.evaluated and not self._samples[0].mid_action and worth > self._worth_now():
            return "It improves your position."
        return "No sure gain at once."

    def _worth_now(self) -> float:
        return fmean(self.judge(sample)[self._player] for sample in self._samples[:_VIEWED])

    def _warning(self, prospect: _Prospect, *, is_best: bool) -> str:
        if prospect.fear:
            return f"Beware of {self._danger(prospect, prospect.fear)}."
        if not (is_best and prospect.turned):
            return ""
        if not self.judge.scored:  # With nothing to count, only a search can tell replies apart.
            after = prospect.turned[0]
            rival = after.to_move[0]
            ranking = rank_moves(Seat(after, rival), _REPLYING_BOT)
            reply = ranking[0].move
            is_open_to_all = all(reply in other.moves() for other in prospect.turned)
            if is_open_to_all and ranking[0].worth - ranking[-1].worth > _BETTER_REPLY:
                return f"Expect a reply such as {rival}'s {_quoted(reply)}."
        return "No reply stands out as a danger."

    def _danger(self, prospect: _Prospect, fear: Fear) -> str:
        first, *others = sorted(fear.players)
        if others:
            reply = f"an opponent's '{fear.text}'"
        elif all(f"{first}: {fear.text}" in start.moves() for start in prospect.turned):
            reply = f"{first}'s '{fear.text}'"
        else:
            reply = f"'{fear.text}', if {first} can play it"
        if prospect.replies.is_fatal(fear):
            return f"{reply} (you would lose)"
        changes = self._within([line.wanted for line in fear.lines if line.wanted])
        if not self._own(changes) and all(change.amount < 0 for change in changes):
            # So far it has only cost something, as a card led to a trick does: the harm comes afterwards.
            changes = self._own(self._within([Span(line.start, line.end) for line in fear.lines]))
        effects = self._told(changes, most=2)
        return f"{reply} ({effects})" if effects else reply

    def _own(self, changes: Sequence[Change]) -> list[Change]:
        return [change for change in changes if change.figure.owner == self._player]

    def _told(self, changes: Sequence[Change], most: int) -> str:
        """The player's own changes, and then those of whoever else is touched most."""
        parts = []
        if own := self._own(changes):
            parts.append(f"you get {in_words(own, most)}")
        if owners := [change.figure.owner for change in changes if change not in own]:
            other = max(owners, key=owners.count)
            parts.append(f"{other} gets {in_words([each for each in changes if each.figure.owner == other], 2)}")
        return "; ".join(parts)
