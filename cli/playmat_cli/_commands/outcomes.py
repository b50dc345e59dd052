"""The commands that ask what can be played in a position, and how it can end."""

from typing import Annotated

import typer

from .._output.console import print_json, print_json_list, warn
from .check import errors_as_json
from .options import Components, Json, Modules, Options, Players
from .position import FileOrGame, Move, Seed, SetFacts, Setting, open_table, play_typed


def moves(
    file: FileOrGame,
    details: Annotated[bool, typer.Option("--details", help="Give the details in a pipe and in JSON too.")] = False,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """List the legal moves where a file ends, with what each costs and gives.

    Each is written as a script takes it. A pipe gets the moves alone, and the details go to standard error.

    Examples:
        playmat moves archery.toml
        playmat moves innovation --set Ann.hand=Oars,Tools
    """
    from .._output.story import details_of_moves, tell_moves

    with errors_as_json(as_json):
        match = open_table(file, Setting(facts, module, option, players, seed), components).match
        if not as_json:
            tell_moves(match, details=details)
        elif details:
            print_json({"moves": match.moves(), "details": details_of_moves(match)})
        else:
            print_json({"moves": match.moves()})


def outcomes(
    file: FileOrGame,
    move: Move = None,
    in_full: Annotated[bool, typer.Option("--all", help="List every outcome, however many there are.")] = False,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Tell every way in which an action can end.

    Tries all answers to the questions that are open where the file ends, or after MOVE. More than 20
    outcomes are summarised.

    Examples:
        playmat outcomes archery.toml "dogma Archery"
        playmat outcomes innovation --set Ann.board.red="Pirate Code" --set Bob.score_ages=1,3,4,5 "dogma Pirate Code"
    """
    from playmat.scripts import iter_outcomes, outcome_warnings

    from .._output.outcomes import tell_outcomes

    with errors_as_json(as_json):
        before = open_table(file, Setting(facts, module, option, players, seed), components).match
        match = play_typed(before, move)
        if as_json:
            ends = iter_outcomes(match)
            print_json_list("outcomes", ({"answers": end.answers, "facts": end.facts} for end in ends))
            for caveat in outcome_warnings(before, match):
                warn(caveat)
        else:
            tell_outcomes(before, match, in_full=in_full)
