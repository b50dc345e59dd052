"""`playmat show`: the table of a saved or scripted game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playmat import Match
from playmat._text import join

from ._console import fail, say, say_wrapped, warn
from ._options import AsPlayer, Components, GameFile, read_components

if TYPE_CHECKING:
    from playmat.scripts import OpenedGame


def show(
    file: GameFile,
    player: AsPlayer = None,
    everything: Annotated[bool, typer.Option("--all", help="See everything, every hand included.")] = False,
    at: Annotated[
        int | None,
        typer.Option("--at", metavar="N", help="Go back to N moves played: 0 is the start, -1 one move ago."),
    ] = None,
    details: Annotated[bool, typer.Option("--details", help="Say what each card or tile does.")] = False,
    components: Components = None,
) -> None:
    """Draw the table where a file ends.

    Only what is public is shown, unless --as or --all is given.

    Examples:
        playmat show game.toml
        playmat show game.toml --as Ann --details
        playmat show game.toml --all --at 20
    """
    from ._layout import print_view

    whole = open_game_file(file, player, components).match
    if at is not None and not -whole.played <= at <= whole.played:
        fail(f"{file} has {whole.played} moves, so --at can be 0 to {whole.played}, not {at}.")
    match = whole if at is None else whole.at(at if at >= 0 else whole.played + at)
    view = match.view(player, everything=everything)
    moment = f"move {match.played}" if match.played == whole.played else f"move {match.played} of {whole.played}"
    seen = "everything shown" if everything else f"as {match._player(player).name} sees it" if player else "public view"
    say_wrapped(f"{title_of(match)}, {f'after {moment}' if match.played else 'at the start'}, {seen}", "dim")
    print_view(view, details=details)
    say()
    print_standing(match, player, everything=everything)


def open_game_file(file: Path, player: str | None, components: Path | None = None) -> "OpenedGame":
    """The game where a file ends. `player`, if given, must be one of its players."""
    from playmat.scripts import open_game

    opened = open_game(file, read_components(components))
    if player is not None:
        opened.match._player(player)
    for notice in opened.notices:
        warn(notice)
    return opened


def title_of(match: Match) -> str:
    game, modules = match.rules.game, [module.title or module.name for module in match.rules.modules]
    return (game.title or game.name) + (f" with {join(modules)}" if modules else "")


def print_standing(match: Match, player: str | None, *, everything: bool = False) -> None:
    """Who must decide, or the result. A question inside an action may name a hidden card: only its owner reads it."""
    if match.over:
        return print_result(match)
    for name in match.to_move:
        question = match.question(name)
        if question and (question.top_level or everything or (player and match._player(player).name == name)):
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
