"""Prints where a game stands: who must decide, the score and the result."""

from playmat import Match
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
    """Prints each player's points, itemised. False if the game keeps none."""
    scores = {name: lines for name, lines in viewpoint.scores().items() if lines}
    for name, lines in scores.items():
        parts = ", ".join(f"{label} {points}" for label, points in lines.items() if points)
        itemised = f" ({parts})" if parts and len(lines) > 1 else ""
        say_wrapped(f"{name}: {sum(lines.values())}{itemised}", indent=2, hanging=2)
    return bool(scores)
