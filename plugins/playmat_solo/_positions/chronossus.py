"""The facts that only the Chronossus has."""

from functools import partial

from playmat import Fact, Facts, SetupError
from playmat_anachrony import Anachrony, AnachronyPlayer

from .._model.state import ChronossusBoard, opponent, person
from .._procedures.chronossus import CORE, EXHAUSTED, TILE_SPACES, ChronossusProcedure
from . import shared
from .shared import AMOUNT, Given, own_fact, rolls_fact

MOST_OBJECTIVES = 3


def table_facts(procedure: ChronossusProcedure) -> Facts:
    objectives = Fact(
        lambda game: game.part(ChronossusBoard).objectives, list(procedure.objectives), many=True, settable=True
    )
    rolls = {**shared.dice_facts(procedure.box), "energy": rolls_fact("energy", (CORE, EXHAUSTED))}
    return {"objectives": objectives, "rolls": rolls}


def _tile(space: str, player: AnachronyPlayer) -> str | None:
    return player.game.part(ChronossusBoard).tiles.get(space)


def player_facts(procedure: ChronossusProcedure, eras: int) -> Facts:
    sides = list(procedure.tile_sides)
    facts = {
        **shared.player_facts(eras, procedure.box.own_loops),
        "tiles": {space: own_fact(partial(_tile, space), sides) for space in (*TILE_SPACES, "genius")},
        "exhausted": own_fact(lambda player: player.game.part(ChronossusBoard).exhausted, AMOUNT),
    }
    if procedure.adventure:
        facts["upgrade_tokens"] = own_fact(lambda player: player.game.part(ChronossusBoard).upgrade_tokens, AMOUNT)
    return facts


def arrange(game: Anachrony, position: Given, given: Given) -> None:
    own = game.part(ChronossusBoard)
    stock = opponent(game).stock
    own.tiles |= given.get("tiles", {})
    own.exhausted = given.get("exhausted", own.exhausted)
    own.upgrade_tokens = given.get("upgrade_tokens", 0)
    stock["energy"] = given.get("energy", stock["energy"])
    own.objectives = tuple(position.get("objectives", own.objectives))
    if len(own.objectives) > MOST_OBJECTIVES or len(set(own.objectives)) < len(own.objectives):
        raise SetupError(f"objectives: up to {MOST_OBJECTIVES} different ones are revealed (SUS-SETUP-5)")


def leaves_first_guardian(game: Anachrony, position: Given) -> bool:
    """Whether a position says neither which Guardians the opponent has, nor that the player has the first."""
    names_its_own = "guardians" in position.get(opponent(game).name, {})
    return not names_its_own and 1 not in position.get(person(game).name, {}).get("guardians", ())
