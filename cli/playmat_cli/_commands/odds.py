"""`playmat odds`: the chances with which an action ends."""

from typing import Annotated

import typer

from .._output.console import print_json
from .check import errors_as_json
from .options import Components, Json, Modules, Options, Players
from .position import FileOrGame, Move, Seed, SetFacts, Setting, fact_completer, open_table, play_typed


def odds(
    file: FileOrGame,
    move: Move = None,
    of: Annotated[
        list[str] | None,
        typer.Option(
            "--of",
            metavar="FACT=VALUE",
            help="What is to hold when the action is over. Repeatable: all must hold.",
            autocompletion=fact_completer(settable=False),
        ),
    ] = None,
    player: Annotated[
        str | None, typer.Option("--as", metavar="PLAYER", help="Start from what this player knows.")
    ] = None,
    in_full: Annotated[bool, typer.Option("--all", help="List every outcome, however many there are.")] = False,
    limit: Annotated[
        int,
        typer.Option("--limit", metavar="N", min=1, max=1_000_000, help="Past so many branches, give an estimate."),
    ] = 3_000,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Give the chance that an action ends as you hope.

    It ranges over every roll, and every card that the position leaves open. The least and the most are what the
    answers can make of it, each knowing only what has come up by then. Without --of, all outcomes are listed.

    Examples:
        playmat odds trip.toml "adventure with scientist" --of 'Ann.adventures.has = ["Giant Sandworm"]'
        playmat odds innovation --set Ann.board.blue=Writing "dogma Writing"
        playmat odds my-game.toml draw --as Ann --of Ann.hand.has=Oars
    """
    from playmat import scripts

    from .._output.odds import odds_as_json, tell_odds, tell_outcome_odds

    with errors_as_json(as_json):
        match = open_table(file, Setting(facts, module, option, players, seed), components).match
        moves = play_typed(match, move).history[len(match.history) :]
        is_idle = not moves and not match.mid_action
        if of:
            found = scripts.odds(match, scripts.parse_facts(of), moves, player=player, limit=limit)
            if as_json:
                print_json(odds_as_json(found))
            else:
                tell_odds(found, is_idle=is_idle)
            return
        outcomes = scripts.outcome_odds(match, moves, player=player, limit=limit)
        if as_json:
            print_json({"exact": all(each.exact for each in outcomes), "outcomes": list(map(odds_as_json, outcomes))})
        else:
            tell_outcome_odds(outcomes, is_idle=is_idle, in_full=in_full)
