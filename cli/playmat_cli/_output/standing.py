"""Prints where a game stands: who must decide, the score and the result."""

from itertools import starmap

from playmat import Match, RuleError
from playmat.session import Status, Viewpoint
from playmat.text import join

from .console import say_wrapped


def title_of(status: Status) -> str:
    if status.modules:
        return f"{status.game} with {join(status.modules)}"
    return status.game


def print_standing(match: Match, player: str | None, *, everything: bool = False) -> None:
    """Who must decide, or the result. A question inside an action may name a hidden card: only its owner reads it."""
    if match.over:
        print_result(Viewpoint(match))
        return
    eliminated = Viewpoint(match).status().eliminated
    if eliminated:
        say_wrapped(f"Out of the game: {join(eliminated)}")
    reader = match.find_player(player) if player else None
    for name in match.to_move:
        question = match.question(name)
        if question is None or not (question.top_level or everything or name == reader):
            words = "a question is open"
        elif question.source:
            words = f"{question.source}: {question.prompt}"
        else:
            words = question.prompt
        say_wrapped(f"{name} to move: {words}", "bold")


def print_result(viewpoint: Viewpoint) -> None:
    status = viewpoint.status()
    ending = f" ({status.ending})" if status.ending else ""
    say_wrapped(f"Game over{ending}. {status.verdict}.", "bold green")
    print_scores(viewpoint)


def print_scores(viewpoint: Viewpoint) -> bool:
    """Prints what decides the game, or else each player's points, itemised. False if the game keeps neither."""
    scores = viewpoint.scores()
    standings = standings_in_words(viewpoint)
    names = [name for name, lines in scores.items() if lines or name in standings]
    for name in names:
        lines = scores[name]
        parts = ", ".join(f"{label} {points}" for label, points in lines.items() if points)
        itemised = f" ({parts})" if parts and len(lines) > 1 else ""
        say_wrapped(f"{name}: {standings.get(name, sum(lines.values()))}{itemised}", indent=2, hanging=2)
    return bool(names)


def standings_in_words(viewpoint: Viewpoint) -> dict[str, str]:
    """For each player, the figures that decide a game which is not won on points alone."""
    try:
        standings = viewpoint.view().standings
    except RuleError:  # A view that breaks is reported where it is drawn.
        return {}
    return {name: ", ".join(starmap(_figure, own.items())) for name, own in standings.items()}


def _figure(label: str, value: int | str) -> str:
    """Reads as "3 of 6 cities", or as "gold 12"."""
    noun = label if label.isupper() else label[:1].lower() + label[1:]
    return f"{value} {noun}" if " of " in str(value) else f"{noun} {value}"
