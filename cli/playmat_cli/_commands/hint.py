"""`playmat hint`: the legal moves, ranked by a bot."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from playmat import Question, SetupError
from playmat.text import join

from .._output.console import can_write, is_terminal, print_json, say, say_wrapped
from .options import AsPlayer, Components, Json, Modules, Options, Players, completer
from .position import FileOrGame, SetFacts, Setting, open_table

if TYPE_CHECKING:
    from playmat.session import Advice, MoveNote

_BAR_WIDTH = 10


def hint(
    file: FileOrGame,
    player: AsPlayer = None,
    bot: Annotated[
        str | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="The bot to ask, such as greedy or search:5s. By default, the strongest.",
            autocompletion=completer("bot"),
        ),
    ] = None,
    seed: Annotated[
        int,
        typer.Option(
            "--seed", metavar="N", help="The seed of the bot's own chance and, with a game's name, of the deal."
        ),
    ] = 0,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Rank the legal moves where a file ends, and say why.

    A move's worth runs from 0, a sure loss, to 100, a sure win. The bot knows only what the player may know.

    Examples:
        playmat hint my-game.toml
        playmat hint my-game.toml --as Bob --bot search:5s
    """
    from playmat.bots import DEFAULT_BOT, Seat, rank_moves
    from playmat.session import Viewpoint

    from .._output.notes import notes_of

    bot = bot or DEFAULT_BOT
    deal = None if os.path.isfile(file) else seed or None  # noqa: PTH113 - Path raises on a long name
    opened = open_table(file, Setting(facts, module, option, players, deal), components)
    match = opened.match
    people_first = sorted(match.to_move, key=lambda name: name in opened.bots)
    seat = Seat(match, player or (people_first or match.players)[0])
    if not match.over and seat.player not in match.to_move:
        raise SetupError(f"{seat.player} has nothing to decide: the game is waiting for {join(match.to_move)}.")
    viewpoint = Viewpoint(match, seat.player)
    advice = viewpoint.explain(rank_moves(seat, bot, seed))
    notes = notes_of(viewpoint)
    question = seat.question()
    if as_json:
        moves = _moves_as_json(advice, notes)
        print_json({"player": seat.player if question else None, "bot": bot, "moves": moves, "alike": advice.alike})
    elif question is None:
        say("The game is over, so there is no move to rank.")
    else:
        _print_ranking(question, advice, notes, bot)


def _moves_as_json(advice: "Advice", notes: "dict[str, MoveNote]") -> list[dict[str, object]]:
    moves = []
    for move, worth in advice.ranking:
        entry: dict[str, object] = {"move": move, "worth": round(worth, 4)}
        if move in advice.reasons:
            entry["why"] = advice.reasons[move]
        if move in notes:
            entry["note"] = notes[move].kind
        moves.append(entry)
    return moves


def _print_ranking(question: Question, advice: "Advice", notes: "dict[str, MoveNote]", bot: str) -> None:
    source = f" ({question.source})" if question.source else ""
    say((f"{question.player}: {question.prompt}{source}", "bold"))
    say((f"Worth to {bot}, from 0 for a sure loss to 100 for a sure win:", "dim"))
    choices = {choice.move: choice for choice in question.choices}
    block = "█" if can_write("█") else "#"
    for place, (move, worth) in enumerate(advice.ranking):
        choice = choices[move]
        bar = block * round(min(worth, 1) * _BAR_WIDTH)
        style = "bold" if place == 0 else ""
        detail = f"  ({choice.detail})" if choice.detail else ""
        note = (f" [{notes[move].text}]" if move in notes else "", "yellow")
        say(f"{worth * 100:6.1f} ", (f"{bar:{_BAR_WIDTH}} ", "cyan"), (choice.text, style), note, (detail, "dim"))
    _print_reasons(advice, {move: choice.text for move, choice in choices.items()})


def _print_reasons(advice: "Advice", texts: dict[str, str]) -> None:
    """A pipe gets the ranking alone, a move on each line, and the reasons go to standard error."""
    lines = [f"{texts[move]}: {reason}" for move, reason in advice.reasons.items()]
    if advice.doubt:
        lines.insert(0, advice.doubt)
    if lines and is_terminal(sys.stdout):
        say()
        say_wrapped("\n".join(lines), hanging=2)
    elif lines:
        sys.stdout.flush()
        for line in lines:
            say(line, err=True)
