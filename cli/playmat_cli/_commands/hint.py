"""`playmat hint`: the legal moves, ranked by a bot."""

from typing import Annotated

import typer

from playmat import SetupError
from playmat.text import join

from .._output.console import can_write, print_json, say, warn
from .options import AsPlayer, Components, GameFile, Json, completer, read_components

_BAR_WIDTH = 10


def hint(
    file: GameFile,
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
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The seed of the bot's own chance.")] = 0,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Rank the legal moves where a file ends.

    A move's worth runs from 0, a sure loss, to 100, a sure win. The bot knows only what the player may know.

    Examples:
        playmat hint my-game.toml
        playmat hint my-game.toml --as Bob --bot search:5s
    """
    from playmat.bots import DEFAULT_BOT, Seat, rank_moves
    from playmat.scripts import open_game

    opened, bot = open_game(file, read_components(components)), bot or DEFAULT_BOT
    for notice in opened.notices:
        warn(notice)
    match = opened.match
    people_first = sorted(match.to_move, key=opened.bots.__contains__)
    seat = Seat(match, player or (people_first or match.players)[0])
    if not match.over and seat.player not in match.to_move:
        raise SetupError(f"{seat.player} has nothing to decide: the game is waiting for {join(match.to_move)}.")
    ranking, question = rank_moves(seat, bot, seed), seat.question()
    if as_json:
        moves = [{"move": move, "worth": round(worth, 4)} for move, worth in ranking]
        return print_json({"player": seat.player if question else None, "bot": bot, "moves": moves})
    if question is None:
        return say("The game is over, so there is no move to rank.")
    source = f" ({question.source})" if question.source else ""
    say((f"{seat.player}: {question.prompt}{source}", "bold"))
    say((f"Worth to {bot}, from 0 for a sure loss to 100 for a sure win:", "dim"))
    choices, block = {choice.move: choice for choice in question.choices}, "█" if can_write("█") else "#"
    for place, (move, worth) in enumerate(ranking):
        bar, detail = block * round(min(worth, 1) * _BAR_WIDTH), choices[move].detail
        text = (choices[move].text, "" if place else "bold")
        say(f"{worth * 100:6.1f} ", (f"{bar:{_BAR_WIDTH}} ", "cyan"), text, (f"  ({detail})" if detail else "", "dim"))
