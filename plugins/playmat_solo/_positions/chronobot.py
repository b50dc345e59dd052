"""The facts that only the Chronobot has."""

from playmat import Facts, SetupError
from playmat_anachrony import AnachronyPlayer

from .._box.box import TOKENS, Box
from .._model.state import ChronobotBoard
from . import shared
from .shared import AMOUNT, Given, own_fact


def player_facts(box: Box, eras: int) -> Facts:
    spaces = [space for loop in box.shared_loops for space in loop]
    return {
        **shared.player_facts(eras, dict.fromkeys(TOKENS, spaces)),
        "stack": own_fact(lambda player: player.game.part(ChronobotBoard).stack, TOKENS, ordered=True),
        "actions": own_fact(lambda player: player.game.part(ChronobotBoard).actions, AMOUNT),
    }


def arrange(player: AnachronyPlayer, given: Given) -> None:
    own = player.game.part(ChronobotBoard)
    own.stack = list(given.get("stack", own.stack))
    own.actions = given.get("actions", 0)
    if sorted(own.stack) != list(TOKENS):
        raise SetupError(f"{player}.stack: it lists each of the tokens 2, 3, 4 and 5 once")
    if own.actions and player.game.phase != "actions":
        raise SetupError(f"{player}.actions: it takes none before the Action rounds (ANA-ERA-1)")
