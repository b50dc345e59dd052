"""`playmat score`: a score pad."""

from .._output.console import print_json, warn
from .check import errors_as_json
from .options import Components, Json, Modules, Options, Players
from .position import FileOrGame, Seed, SetFacts, Setting, open_table


def score(
    file: FileOrGame,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Count the points, line by line, as if the game ended here.

    Examples:
        playmat score game.toml
        playmat score anachrony --set Ann.buildings=101,204 --set Bob.vp=12 --set endgame_cards=water,morale
    """
    from playmat.scripts import final_score

    from .._output.score_pad import doubts_about, tell_score

    with errors_as_json(as_json):
        result = final_score(open_table(file, Setting(facts, module, option, players, seed), components).match)
        doubts = doubts_about(result)
        if as_json:
            totals = {player: sum(lines.values()) for player, lines in result.scores.items()}
            print_json({"scores": result.scores, "totals": totals, "winners": result.winners, "warnings": doubts})
        else:
            tell_score(result)
            for doubt in doubts:
                warn(doubt)
