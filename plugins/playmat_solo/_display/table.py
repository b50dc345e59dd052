"""An opponent's board: what it may do next and how likely that is, its loops, and what it holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playmat.view import Counter, Face, Grid, Item, Note, Panel, Pile, Track
from playmat_anachrony import SHAPES, Anachrony, AnachronyPlayer, brief, describe

from .._actions.action import title
from .._box.box import TOKENS
from .._model.holdings import shapes
from .._model.state import EXOSUIT, GUARDIAN, RESOURCES, Board, ChronobotBoard, ChronossusBoard, person
from .._procedures.chronobot import ChronobotProcedure
from .._procedures.chronossus import ChronossusProcedure, progress
from .._procedures.shared import Procedure

_WIDTH = 76
_SHORT_NAMES = {"power_plant": "Plant", "life_support": "Life", "time_travel": "Travel", "superproject": "Superpr."}


def chronobot_panel(procedure: ChronobotProcedure, player: AnachronyPlayer) -> Panel:
    game = player.game
    taken = game.part(ChronobotBoard).actions
    items: list[Item] = []
    for loop in procedure.box.shared_loops:
        steps = [_short(space) + _stacked(procedure.tokens_on(player, space)) for space in loop]
        items.append(Note(f"Loop: {' > '.join(steps)}"))
    items.append(Counter("Actions", taken, note=f"at least {game.option('min_actions')}", ref="BOT-PASS-3"))
    return _panel(procedure, player, items)


def _stacked(tokens: Sequence[int]) -> str:
    return "".join(f"[{token}]" for token in tokens)


def chronossus_panels(procedure: ChronossusProcedure, player: AnachronyPlayer) -> Iterator[Panel]:
    game = player.game
    own = game.part(ChronossusBoard)
    items: list[Item] = []
    for token, space in player.part(Board).tokens.items():
        loop = procedure.loop_of(token, space)
        steps = [own.tiles.get(each) or _short(each) for each in loop]
        items.append(Track(f"Token {token}", steps, loop.index(space), ref="SUS-SETUP-2"))
    tiles = [Face(procedure.name_of(game, space), ref=tile[:-1]) for space, tile in own.tiles.items()]
    items.append(Pile("Tiles", tiles, layout="list", ref="SUS-TILE-1"))
    items.append(Counter("Energy Pool", player.stock["energy"], note=f"+{own.exhausted} exhausted", ref="SUS-POWER-1"))
    if procedure.adventure:
        upgrades = [brief({cube: 1}) for cube in procedure.adventure.cubes(player)]
        if own.upgrade_tokens:
            upgrades.append(f"{own.upgrade_tokens} VP")
        items.append(Counter("Power", procedure.adventure.power(player), note=" ".join(upgrades), ref="SUS-PIO-1"))
    yield _panel(procedure, player, items)
    if own.objectives:
        yield Panel("Solo Objectives", [Pile("", list(_objectives(procedure, game)), layout="list")], width=_WIDTH)


def _objectives(procedure: ChronossusProcedure, game: Anachrony) -> Iterator[Face]:
    for objective in procedure.revealed(game):
        count = progress(objective, person(game))
        text = f"{objective.levels}. {person(game)} has {count}, for {objective.points(count)} VP."
        levels = "/".join(map(str, objective.at_least))
        yield Face(f"{objective.name} {count} of {levels}", ref=f"objective {objective.id}", text=text)


def _short(space: str) -> str:
    return _SHORT_NAMES.get(space, title(space))


def _chance(procedure: Procedure, token: int) -> str:
    faces = procedure.box.ai_die
    return f"{faces.count(token) / len(faces):.0%}"


def _panel(procedure: Procedure, player: AnachronyPlayer, board: Sequence[Item]) -> Panel:
    game = player.game
    tokens = player.part(Board).tokens
    summary = [f"{sum(player.powered.values())} powered"]
    if player is game.first_player:
        summary.append("1st")
    items = [*board, *_holdings(procedure, player)]
    if player in game.passed:
        summary.append("passed")
    elif not game.over:
        items.insert(0, _forecast(procedure, player))
        summary += [f"{_chance(procedure, token)} {procedure.action_name(game, tokens[token])}" for token in TOKENS]
    return Panel(player.name, items, owner=player.name, note=" · ".join(summary), colour="purple", width=_WIDTH)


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
    yield Counter("VP", player.stock["vp"], ref="BOT-END-2")
    yield Counter("Paradoxes", f"{player.paradoxes}/{box.limits['paradoxes']}", ref="BOT-PARADOX-3")
    yield Counter("Anomalies", player.anomalies, ref="BOT-ANOM-1")
    yield Counter("Time Travel", f"{player.time_travel}/{len(box.time_travel_vp) - 1}", ref="BOT-TIME-3")
    yield Counter("Warp tiles", box.pieces["warp_tiles"] - len(player.warped), note="left", ref="BOT-WARP-1")
    resources = {resource: player.stock[resource] for resource in RESOURCES}
    if any(resources.values()):
        yield Counter("Resources", brief(resources), ref="BOT-MINE-4")
    workers = player.part(Board).workers
    if any(workers.values()):
        yield Counter("Workers", describe(workers), ref="BOT-RECRUIT-3")
    if held := shapes(player):
        counts = [f"{held.count(shape)} {shape}" for shape in SHAPES if shape in held]
        yield Counter("Breakthroughs", ", ".join(counts), ref="BOT-RESEARCH-1")
    if player.built:
        faces = [replace(tile.face(), name=str(tile.id) if tile.row else tile.name, corner="") for tile in player.built]
        yield Pile("Built", faces, layout="list", ref="BOT-BUILD-6")
