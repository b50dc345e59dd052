"""Prints where a game stands: who must decide, the score and the result."""

from playmat import Match
from playmat.text import join

from .console import say_wrapped


def title_of(match: Match) -> str:
    game, modules = match.rules.game, [module.title or module.name for module in match.rules.modules]
    return (game.title or game.name) + (f" with {join(modules)}" if modules else "")


def print_standing(match: Match, player: str | None, *, everything: bool = False) -> None:
    """Who must decide, or the result. A question inside an action may name a hidden card: only its owner reads it."""
    if match.over:
        return print_result(match)
    for name in match.to_move:
        question = match.question(name)
        if question and (question.top_level or everything or (player and match.find_player(player) == name)):
            say_wrapped(f"{name} to move: {f'{question.source}: ' * bool(question.source)}{question.prompt}", "bold")
        else:
            say_wrapped(f"{name} to move: a question is open", "bold")


def print_result(match: Match) -> None:
    winners = match.winners
    verdict = f"{join(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "Nobody wins"
    say_wrapped(f"Game over{f' ({match.ending})' if match.ending else ''}. {verdict}.", "bold green")
    print_scores(match)


def print_scores(match: Match) -> bool:
    """Prints each player's points, itemised. False if the game keeps none."""
    scores = {name: lines for name, lines in match.scores().items() if lines}
    for name, lines in scores.items():
        parts = ", ".join(f"{label} {points}" for label, points in lines.items() if points)
        itemised = f" ({parts})" if parts and len(lines) > 1 else ""
        say_wrapped(f"{name}: {sum(lines.values())}{itemised}", indent=2, hanging=2)
    return bool(scores)
