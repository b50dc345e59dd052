"""Tells in words how a script's game goes and where it stands."""

import sys

from playmat import Match, Question
from playmat.scripts import Listener, PlayedMove
from playmat.session import MoveNote, Viewpoint
from playmat.text import join

from .console import is_terminal, say
from .notes import notes_of
from .standing import standings_in_words


class Onlooker(Listener):
    """Keeps the match, which stands where the script ended. There is none if the script could not begin."""

    match: Match | None = None

    def started(self, match: Match, title: str) -> None:
        self.match = match


class Narrator(Onlooker):
    """Prints each move with all that follows from it, hidden or not."""

    def started(self, match: Match, title: str) -> None:
        super().started(match, title)
        rules = match.rules
        if title:
            say((title, "bold"))
        added = f" with {join(module.title or module.name for module in rules.modules)}" if rules.modules else ""
        say(f"{rules.game.title or rules.game.name}{added}: {join(match.players)}, seed {match.seed}")
        for line in match.log(everything=True):
            say(f"    {line.text}")

    def played(self, match: Match, moves: list[PlayedMove]) -> None:
        first = match.played - len(moves) + 1
        lines = match.log(everything=True, since=first)
        for number, played in enumerate(moves, first):
            if played.prompt:
                say("  ", (played.move, "bold"), (f"  ({played.prompt})", "dim"))
            else:
                say((played.move, "bold cyan"))
            for line in lines:
                if line.at == number and not line.is_move:
                    say(f"    {line.text}")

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
    ending = f" ({match.ending})" if match.ending else ""
    return f"The game is over{ending}. {Viewpoint(match).status().verdict}."


def _questions(match: Match) -> list[Question]:
    questions = [match.question(player) for player in match.to_move]
    return [question for question in questions if question]


def tell_standing(match: Match) -> None:
    if not match.over:
        for question in _questions(match):
            say((_asked(question), "bold"))
        return
    standings = standings_in_words(Viewpoint(match))
    for player, lines in match.scores().items():
        parts = ", ".join(f"{name} {points}" for name, points in lines.items() if points and len(lines) > 1)
        score = f", with a score of {sum(lines.values())}" if lines else ""
        if player in standings:
            score = f": {standings[player]}"
            parts = ""
        outcome = "wins" if player in match.winners else "does not win"
        say((f"{player} {outcome}", "bold" if player in match.winners else ""), score, f" ({parts})" if parts else "")


def details_of_moves(match: Match) -> dict[str, str]:
    choices = [choice for question in _questions(match) for choice in question.choices]
    return {choice.move: choice.detail for choice in choices if choice.detail}


def notes_on_moves(match: Match) -> dict[str, MoveNote]:
    """Each goes by what the player whose move it is may know."""
    notes = {}
    for player in match.to_move:
        notes.update(notes_of(Viewpoint(match, player)))
    return notes


def tell_moves(match: Match, *, details: bool = False) -> None:
    """Unless the `details` are asked for, a pipe gets the moves alone, one a line, for other programs to read."""
    if match.over:
        say(_result(match), err=True)
    notes = notes_on_moves(match)
    for question in _questions(match):
        say((_asked(question), "bold"), err=True)
        width = max(len(choice.move) for choice in question.choices)
        for choice in question.choices:
            note = f"[{notes[choice.move].text}] " if choice.move in notes else ""
            detail = f"{note}{choice.detail}".rstrip()
            if detail and (details or is_terminal(sys.stdout)):
                say(choice.move.ljust(width), (f"  {detail}", "dim"))
                continue
            say(choice.move)
            if detail:
                say((f"    {choice.text}: {detail}", "dim"), err=True)
