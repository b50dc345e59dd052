"""Why a top-level move is not on offer."""

from collections.abc import Iterable

from .._model.components import Leader, Tile
from .._model.player import AnachronyPlayer
from .._model.terms import describe, either, plural, title
from . import turn
from .power import can_afford, costs_by_count
from .time import water_needed

Words = tuple[str, ...]
_PHASE_CALLS_FOR = {
    "setup": "a Path is to be chosen first, and then a Leader (ANA-SETUP-13)",
    "draft": "an End-game card is to be kept first (ANA-VAR-12)",
    "power_up": "this is the Power-up phase, whose move is 'power N' (ANA-POWER-1)",
    "warp": "this is the Warp phase, whose move is 'warp TILE, TILE' or 'warp nothing' (ANA-WARP-1)",
    "actions": "that is no move of the Action rounds (ANA-TURN-2)",
}


def why_not(player: AnachronyPlayer, words: Words) -> str | None:
    phase = player.game.phase
    match phase, words:
        case "actions", _:
            reason = _action(player, words)
        case "power_up", ("power", number, *others) if number.lstrip("-").isdigit():
            reason = _power_up(player, int(number), others)
        case "warp", ("warp", *tiles):
            reason = _warp(player, tiles)
        case "setup", ("path", path) if not player.path:
            reason = f"another player follows {title(path)} (ANA-SETUP-8)"
        case "setup", ("path", _):
            reason = "the Path is chosen, and its Leader comes next (ANA-SETUP-12)"
        case "setup", ("leader", _) if player.path:
            reason = f"that is not a Leader of {title(player.path)} (ANA-SETUP-12)"
        case "draft", ("keep", _):
            reason = f"that card is not in {player}'s hand (ANA-VAR-12)"
        case _:
            reason = None
    return reason or _PHASE_CALLS_FOR.get(phase)


def unavailable(player: AnachronyPlayer) -> Iterable[str]:
    if player.game.phase == "power_up":
        return [f"power {count}" for count in range(len(player.board.exosuit_slot) + 1)]
    return turn.unavailable(player) if player.game.phase == "actions" else ()


def _action(player: AnachronyPlayer, words: Words) -> str | None:
    text, _, word = " ".join(words).partition(" with ")
    if text == "pass":
        return "passing takes no Worker (ANA-TURN-2)"
    if reason := turn.why_nowhere(player, text):
        return reason
    spaces = [space for space in player.game.box.spaces if space.text == text]
    if fitting := [space for space in spaces if (space.kind != "free") == bool(word)]:
        return turn.why_not_on(player, fitting[0], word)
    if spaces:
        needs = "it is a Free Action, and takes no Worker (ANA-FREE-1)" if word else "it takes a Worker (ANA-TURN-2)"
        return spaces[0].closed(player) or needs
    component = player.game.rules.components.get(text.removeprefix("use ")) if words[0] == "use" else None
    if isinstance(component, Tile | Leader):
        return f"{component} has no Worker space and no Free Action (ANA-BLD-1, ANA-FREE-2)"
    return f"{component} has no action to use (ANA-FREE-2)" if component else None


def _power_up(player: AnachronyPlayer, ordinary: int, others: list[str]) -> str | None:
    kinds = list(player.game.box.exosuit_kinds.values())
    counts = {kinds[0]: ordinary}
    for number, word in zip(others[1::3], others[2::3], strict=False):
        counts.update({kind: int(number) for kind in kinds if word in (kind.word, kind.plural)})
    costs = costs_by_count(player)
    count = sum(counts.values())
    if min(counts.values()) < 0:
        return "the number of Exosuits cannot be negative (ANA-POWER-1)"
    if count >= len(costs):
        return f"only {len(costs) - 1} slots are uncovered (ANA-POWER-1, ANA-POWER-4)"
    for kind, wanted in counts.items():
        spare = player.spare(kind.word)
        if wanted > spare:
            return f"the supply holds {plural(spare, kind.name, title(kind.plural))} (ANA-POWER-1)"
    if not can_afford(player, costs[count]):
        return f"the slots' cost of {either(map(describe, costs[count]))} cannot be paid (ANA-POWER-1)"
    return "leave out a kind of which none is powered up"


def _warp(player: AnachronyPlayer, names: list[str]) -> str | None:
    box = player.game.box
    if any(name not in box.warp_tiles for name in names):
        return "there is no such Warp tile (ANA-WARP-3, ANA-WARP-4)"
    most = box.figures["max_warps_per_era"]
    if len(names) > most:
        return f"no more than {most} tiles are warped in an Era (ANA-WARP-1)"
    if len(set(names)) < len(names):
        return "each player has only one tile of each kind (ANA-WARP-3)"
    if out := [name for name in names if name in player.warped]:
        return f"the {title(out[0])} tile is still on Era {player.warped[out[0]]} (ANA-WARP-3)"
    if water_needed(box.warp_tiles[name] for name in names) > player.stock["water"]:
        return "there is too little Water for what a warped Worker costs (ANA-WARP-5)"
    return None
