"""Tells in words how a script's game goes, where it stands and how an action can end."""

import sys
from itertools import groupby

from playmat import Match, Question
from playmat.scripts._outcomes import Values, search, values_of
from playmat.scripts._runner import Listener
from playmat.scripts._toml import dotted, inline
from playmat.text import join

from .console import is_terminal, say


class Narrator(Listener):
    """Prints each move with all that follows from it, hidden or not."""

    def started(self, match: Match, title: str) -> None:
        rules = match.rules
        if title:
            say((title, "bold"))
        added = f" with {join(module.title or module.name for module in rules.modules)}" if rules.modules else ""
        say(f"{rules.game.title or rules.game.name}{added}: {join(match.players)}, seed {match.seed}")
        for line in match.log(everything=True):
            say(f"    {line.text}")
        self._note_questions(match)

    def played(self, match: Match, since: int) -> None:
        lines = [line for line in match.log(everything=True, since=since + 1) if not line.is_move]
        told = {at: list(group) for at, group in groupby(lines, lambda line: line.at)}
        for at, move in enumerate(match._engine.moves_since(since), since + 1):
            if prompt := self._prompts.get(move.partition(":")[0]):
                say("  ", (move, "bold"), (f"  ({prompt})", "dim"))
            else:
                say((move, "bold cyan"))
            for line in told.get(at, ()):
                say(f"    {line.text}")
        self._note_questions(match)

    def _note_questions(self, match: Match) -> None:
        self._prompts = {ask.player.name: ask.prompt for ask in (match._engine.open() if match.mid_action else ())}

    def refused(self, move: str, reason: str) -> None:
        say(("Refused, as expected: ", "green"), reason)

    def checked(self, step: int, kinds: list[str]) -> None:
        say((f"Step {step} holds: {', '.join(kinds)}", "green"))

    def failed(self, error: str) -> None:
        say(("Error: ", "bold red"), error, err=True)


def _asked(question: Question) -> str:
    source = f" ({question.source})" if question.source else ""
    return f"{question.player} to move{source}: {question.prompt}"


def _result(match: Match) -> str:
    winners = f"{join(match.winners)} win{'s' * (len(match.winners) == 1)}" if match.winners else "Nobody wins"
    return f"The game is over{f' ({match.ending})' if match.ending else ''}. {winners}."


def tell_standing(match: Match) -> None:
    if not match.over:
        for question in filter(None, map(match.question, match.to_move)):
            say((_asked(question), "bold"))
        return
    for player, lines in match.scores().items():
        parts = ", ".join(f"{name} {points}" for name, points in lines.items() if points and len(lines) > 1)
        score = f", with a score of {sum(lines.values())}" if lines else ""
        outcome = "wins" if player in match.winners else "does not win"
        say((f"{player} {outcome}", "bold" if player in match.winners else ""), score, f" ({parts})" if parts else "")


def tell_moves(match: Match) -> None:
    """Standard output gets the moves alone, one a line, for other programs to read."""
    if match.over:
        say(_result(match), err=True)
    for question in filter(None, map(match.question, match.to_move)):
        say((_asked(question), "bold"), err=True)
        width = max(len(choice.move) for choice in question.choices)
        for choice in question.choices:
            if choice.detail and is_terminal(sys.stdout):
                say(choice.move.ljust(width), (f"  {choice.detail}", "dim"))
            else:
                say(choice.move)


def tell_outcomes(before: Match, match: Match) -> None:
    """Shows the facts that have changed since `before`: first those that all outcomes share."""
    sheet = match._origin.sheet
    now, ends = values_of(before, sheet.leaves), search(match, sheet.leaves)
    first = ends[0][1]
    varying = [
        path
        for path, value in first.items()
        if any(end[path] != value and not sheet.same(path, value, end[path]) for _, end in ends)
    ]
    shared = {p: value for p, value in first.items() if p not in varying and not sheet.same(p, now[p], value)}
    if match.played == before.played and not match.mid_action:
        why = "The game is over" if match.over else "No question is open: name a move to see how it can end"
        return say(("1 outcome: the present state. ", "bold"), f"{why}.")
    if len(ends) == 1:
        answers = f", after {'; '.join(ends[0][0])}" if ends[0][0] else ""
        say((f"1 outcome{answers}" + ("" if shared else ": nothing changes"), "bold"))
        return _tell_facts(shared)
    say((f"{len(ends):,} outcomes" + (". In all of them:" if shared else ""), "bold"))
    _tell_facts(shared)
    for number, (route, end) in enumerate(ends, 1):
        say()
        say((f"{number}. {'; '.join(route)}", "bold cyan"))
        _tell_facts({path: end[path] for path in varying})


def _tell_facts(values: Values) -> None:
    for path, value in values.items():
        say(f"    {dotted(path)} = {inline(value)}")
