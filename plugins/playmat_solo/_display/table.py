"""An opponent's board: what it may do next and how likely that is, its loops, and what it holds."""

import collections
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playmat.view import Counter, Face, Grid, Item, Note, Panel, Pile, Track
from playmat_anachrony import SHAPES, Anachrony, AnachronyPlayer, describe

from .._actions.action import title
from .._model.holdings import shapes
from .._model.state import EXOSUIT, GUARDIAN, RESOURCES, Board, ChronobotBoard, ChronossusBoard, person
from .._procedures.chronobot import ChronobotProcedure
from .._procedures.chronossus import ChronossusProcedure, progress
from .._procedures.shared import Procedure

_WIDTH = 76


def chronobot_panel(procedure: ChronobotProcedure, player: AnachronyPlayer, compact: bool) -> Panel:
    game = player.game
    taken = game.part(ChronobotBoard).actions
    items: list[Item] = []
    for loop in procedure.box.shared_loops:
        steps = [title(space) + _stacked(procedure.tokens_on(player, space)) for space in loop]
        items.append(Note(f"Loop: {' > '.join(steps)}"))
    items.append(Counter("Actions", taken, note=f"(it takes at least {game.option('min_actions')})", ref="BOT-PASS-3"))
    return _panel(procedure, player, items, compact)


def _stacked(tokens: Sequence[int]) -> str:
    return "".join(f"[{token}]" for token in tokens)


def chronossus_panels(procedure: ChronossusProcedure, player: AnachronyPlayer, compact: bool) -> Iterator[Panel]:
    game = player.game
    own = game.part(ChronossusBoard)
    items: list[Item] = []
    for token, space in player.part(Board).tokens.items():
        loop = procedure.loop_of(token, space)
        steps = [own.tiles.get(each) or title(each) for each in loop]
        items.append(Track(f"Token {token}", steps, loop.index(space), ref="SUS-SETUP-2"))
    tiles = [Face(procedure.name_of(game, space), ref=tile[:-1]) for space, tile in own.tiles.items()]
    items.append(Pile("Tiles", tiles, layout="list", ref="SUS-TILE-1"))
    items.append(Counter("Energy Pool", player.stock["energy"], note=f"+{own.exhausted} exhausted", ref="SUS-POWER-1"))
    if procedure.adventure:
        upgrades = list(procedure.adventure.cubes(player))
        if own.upgrade_tokens:
            upgrades.append(f"{own.upgrade_tokens} VP")
        items.append(Counter("Power", procedure.adventure.power(player), note=", ".join(upgrades), ref="SUS-PIO-1"))
    yield _panel(procedure, player, items, compact)
    if own.objectives:
        yield Panel("Solo Objectives", [Pile("", list(_objectives(procedure, game)), layout="list")], width=_WIDTH)


def _objectives(procedure: ChronossusProcedure, game: Anachrony) -> Iterator[Face]:
    for objective in procedure.revealed(game):
        count = progress(objective, person(game))
        text = f"{objective.levels}. {person(game)} has {count}, for {objective.points(count)} VP."
        levels = "/".join(map(str, objective.at_least))
        yield Face(f"{objective.name} {count} of {levels}", ref=f"objective {objective.id}", text=text)


def _chance(procedure: Procedure, token: int) -> str:
    faces = procedure.box.ai_die
    return f"{faces.count(token) / len(faces):.0%}"


def _panel(procedure: Procedure, player: AnachronyPlayer, board: Sequence[Item], compact: bool) -> Panel:
    """Short of room it leaves out the loops, then what it holds, and at the last all but the chances of its next action."""
    game = player.game
    summary = [f"{sum(player.powered.values())} powered"]
    if player is game.first_player:
        summary.append("First Player")
    if player in game.passed:
        summary.append("passed")
    forecast: list[Item] = []
    chances: list[Item] = []
    if not (player in game.passed or game.over):
        forecast = [_forecast(procedure, player)]
        chances = [Counter("Next", _chances(procedure, player))]
    holdings = list(_holdings(procedure, player))
    full = [*forecast, *board, *holdings]
    panel = Panel(player.name, full, owner=player.name, note=" · ".join(summary), colour="purple", width=_WIDTH)
    if not compact:
        return panel
    figures = [item for item in board if isinstance(item, Counter)]
    actions = [item for item in figures if item.label == "Actions"]
    shortest = replace(panel, items=[*chances, *actions])
    shorter = replace(panel, items=[*forecast, *actions], short=shortest) if forecast else shortest
    return replace(panel, short=replace(panel, items=[*forecast, *figures, *holdings], short=shorter))


def _chances(procedure: Procedure, player: AnachronyPlayer) -> str:
    """What it may do next, the likeliest first."""
    tokens = player.part(Board).tokens
    faces = procedure.box.ai_die
    names = [procedure.action_name(player.game, tokens[face]) for face in faces]
    return ", ".join(f"{count / len(faces):.0%} {name}" for name, count in collections.Counter(names).most_common())


def _forecast(procedure: Procedure, player: AnachronyPlayer) -> Grid:
    rows: list[list[str | int]] = [
        [token, _chance(procedure, token), procedure.action_name(player.game, space), procedure.outlook(player, space)]
        for token, space in player.part(Board).tokens.items()
    ]
    return Grid(rows, columns=("Roll", "Chance", "Next", "As things stand"))


def _holdings(procedure: Procedure, player: AnachronyPlayer) -> Iterator[Item]:
    box = procedure.box
    yield Counter("Exosuits", player.powered[EXOSUIT], ref="BOT-TURN-4")
    if GUARDIAN in player.powered:
        spare = player.spare(GUARDIAN)
        yield Counter("Guardians", player.powered[GUARDIAN], note=f"+{spare} spare" if spare else "", ref="SUS-GUA-2")
    yield Counter("VP tokens", player.stock["vp"], ref="BOT-END-2")
    yield Counter("Paradoxes", f"{player.paradoxes}/{box.limits['paradoxes']}", ref="BOT-PARADOX-3")
    yield Counter("Anomalies", player.anomalies, ref="BOT-ANOM-1")
    yield Counter("Time Travel", f"{player.time_travel}/{len(box.time_travel_vp) - 1}", ref="BOT-TIME-3")
    yield Counter("Warp tiles", box.pieces["warp_tiles"] - len(player.warped), note="left", ref="BOT-WARP-1")
    resources = {resource: player.stock[resource] for resource in RESOURCES}
    if any(resources.values()):
        yield Counter("Resources", describe(resources), ref="BOT-MINE-4")
    workers = player.part(Board).workers
    if any(workers.values()):
        yield Counter("Workers", describe(workers), ref="BOT-RECRUIT-3")
    if held := shapes(player):
        counts = [f"{held.count(shape)} {shape}" for shape in SHAPES if shape in held]
        yield Counter("Breakthroughs", ", ".join(counts), ref="BOT-RESEARCH-1")
    if player.built:
        faces = [replace(tile.face(), name=str(tile.id) if tile.row else tile.name, corner="") for tile in player.built]
        yield Pile("Built", faces, layout="list", ref="BOT-BUILD-6")
