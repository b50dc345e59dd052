"""The table as it is drawn: the Timeline, the Main board, the buildings on offer and each Player board."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from playmat import Viewer
from playmat.view import Counter, Face, Grid, Item, Note, Panel, Pile, Space, Track, View

from . import _power, _scoring
from ._catalogue import superproject_price
from ._components import PATH_COLOURS, ROW_COLOURS, Tile
from ._facts import superproject_of
from ._layout import ROW_STARTS
from ._main_board import CapitalSpace, MainSpace
from ._own_board import supply_water
from ._player import AnachronyPlayer
from ._terms import ACTIVE, ANOMALY, ASSETS, COLUMNS, ROWS, TIRED, WORKERS, brief, signed, title

if TYPE_CHECKING:
    from ._game import Anachrony

_PHASES = {"setup": "Set-up", "draft": "End-game draft", "power_up": "Power-up", "actions": "Action rounds"}
_PHASES |= {"clean_up": "Clean-up"}


def draw(game: "Anachrony", viewer: Viewer) -> View:
    panels = [
        Panel("Timeline", list(_timeline(game, viewer))),
        Panel("Main board", list(_main_board(game))),
        Panel("Buildings on offer", [_stacks(game, row) for row in ROWS]),
        Panel(
            "End-game cards", [_endgame_cards(game)] if game.endgame_cards else [Note("They are yet to be drafted.")]
        ),
        *(_player_panel(player, viewer) for player in game.players),
    ]
    stage = "game over" if game.over else _PHASES.get(game.phase, title(game.phase))
    return View(panels, status=f"Era {game.era} of {len(game.timeline)}, {stage}. First Player: {game.first_player}")


def _timeline(game: "Anachrony", viewer: Viewer) -> Iterator[Item]:
    rows: list[list[str | Face]] = []
    labels = []
    for era, project in enumerate(game.timeline, 1):
        shown: str | Face = project.face() if project else "-"
        if era in game.face_down_eras:
            hidden = superproject_of(era, game)
            shown = hidden.face() if hidden and viewer.sees_all else Face("face down", hidden=True)
        warps = [
            f"{player}: {', '.join(tiles)}"
            for player in game.players
            if (tiles := [tile for tile in game.box.warp_tiles if player.warped.get(tile) == era])
        ]
        focus = ", ".join(player.name for player in game.players if player.focus == era)
        rows.append([shown, superproject_price(project.entry) if project else "", "; ".join(warps), focus])
        labels.append(f"Era {era}" + (" (now)" if era == game.era else ""))
    yield Grid(rows, columns=["Superproject", "Cost", "Warp tiles", "Focus"], row_labels=labels)
    after = game.box.figures["impact_after_era"]
    yield Note(f"The Impact {'came' if game.collapsing else 'comes'} after Era {after}.")


def _main_board(game: "Anachrony") -> Iterator[Item]:
    rows: dict[str, list[Space]] = {}
    for space in game.box.main_spaces:
        if isinstance(space, MainSpace) and space.entry.get("min_players", 0) <= len(game.players):
            rows.setdefault(title(space.action) if space.entry else "Hex pools", []).append(_main_space(game, space))
    width = max(map(len, rows.values()))
    yield Grid([[*row, *[""] * (width - len(row))] for row in rows.values()], row_labels=list(rows))
    yield Pile("Recruit pool", [Face(title(worker), ref=worker) for worker in game.recruit_pool], layout="list")
    yield Pile("Mine pool", [Face(resource, ref=resource) for resource in game.mine_pool], layout="list")
    if game.evacuated:
        yield Counter("Evacuated", ", ".join(map(str, game.evacuated)), ref="evacuate")


def _main_space(game: "Anachrony", space: MainSpace) -> Space:
    anybody = game.players[0]
    notes = [brief(cost) for cost in space.costs(anybody) if cost]
    if isinstance(space, CapitalSpace) and (tile := game.collapsing.get(space.text)):
        notes.append(tile.text.rstrip("."))
    notes += [f"+1 {space.entry['extra']}"] if "extra" in space.entry else []
    notes += ["First Player"] if space.entry.get("first_player") else []
    occupants = [f"{player} ({piece.word})" for player, piece in game.occupants(space.text)]
    label = space.entry.get("id") or title(space.action)
    return Space(label, occupants, note=", ".join(notes), closed=bool(space.closed(anybody)), ref=space.text)


def _stacks(game: "Anachrony", row: str) -> Pile:
    note = f"stacks of {len(game.primary[row])} and {len(game.secondary[row])}"
    if beneath := game.secondary[row][1:]:
        note += f"; the second also holds {', '.join(str(tile.id) for tile in beneath)}"
    return Pile(title(row), [tile.face() for tile in game.on_offer(row)], note=note, colour=ROW_COLOURS[row])


def _endgame_cards(game: "Anachrony") -> Grid:
    rows: list[list[Face | int]] = [[card.face(), *map(card.count, game.players)] for card in game.endgame_cards]
    return Grid(rows, columns=["Card", *map(str, game.players)])


def _player_panel(player: AnachronyPlayer, viewer: Viewer) -> Panel:
    game = player.game
    if not player.path:
        return Panel(player.name, [Note("No Path yet.")], owner=player.name)
    note = [title(player.path), f"{sum(game.score(player).values())} VP"]
    note += ["passed"] if player in game.passed else []
    items = list(_player_items(player, viewer))
    return Panel(player.name, items, owner=player.name, note=", ".join(note), colour=PATH_COLOURS[player.path])


def _player_items(player: AnachronyPlayer, viewer: Viewer) -> Iterator[Item]:
    game, stock, board, busy = player.game, player.stock, player.board, player.busy_workers()
    yield from (Counter(title(asset), stock[asset], ref=asset) for asset in ASSETS)
    yield Counter("VP tokens", stock["vp"])
    yield Counter("Paradoxes", f"{player.paradoxes}/{player.paradox_limit}", ref="ANA-ANOM-2")
    workers = [[stock[column[worker]] for worker in WORKERS] for column in (ACTIVE, TIRED)]
    workers.append([busy.count(worker) for worker in WORKERS])
    yield Grid(workers, columns=[title(worker) for worker in WORKERS], row_labels=["Active", "Tired", "Busy"])
    for word, kind in game.box.exosuit_kinds.items():
        if kind.owned(player):
            note = f"{player.in_use(word)} in use, {player.spare(word)} in supply"
            yield Counter(f"Powered {title(kind.plural)}", player.powered[word], note=note, ref=word)
    yield Counter("Uncovered slots", len(_power.costs_by_count(player)) - 1, ref="ANA-POWER-1")
    supply = f"Supply costs {supply_water(player)} Water"
    yield Track("Morale", list(map(signed, board.morale_vp)), player.morale - 1, note=supply, ref="supply")
    yield Track("Time Travel", list(map(str, board.time_travel_vp)), player.time_travel, ref="ANA-TIME-6")
    spots = [[_spot(player, row, column) for column in range(COLUMNS)] for row in ROWS]
    yield Grid(spots, row_labels=[title(row) for row in ROWS])
    if player.loose_anomalies:
        yield Counter("Anomalies beside the board", player.loose_anomalies, ref=ANOMALY)
    if player.breakthroughs:
        yield Pile("Breakthroughs", [Face(t.replace("_", " "), ref=t) for t in player.breakthroughs], layout="list")
    if player.leader:
        yield Pile("Leader", [player.leader.face()])
    if player.evacuation:
        met = f"{_scoring.evacuation_points(player)} VP now, condition {'met' if _scoring.may_evacuate(player) else 'not met'}"
        yield Pile("Evacuation", [player.evacuation.face()], note="done" if player in game.evacuated else met)
    if own := [move for move in player.placed if not game.box.placements[move].space.on_main_board]:
        yield Counter("Used in this Era", "; ".join(own))
    yield from (viewer.pile(zone) for zone in (player.drafting, player.drafted) if zone)


def _spot(player: AnachronyPlayer, row: str, column: int) -> Face | Space:
    held = player.spots[ROW_STARTS[row] + column]
    if held is None:
        return Space("empty", note=brief(player.board.spot_cost[row][column]))
    if not isinstance(held, Tile):
        return Face("Anomaly", ref=ANOMALY, colour="red", corner=f"{player.game.box.anomaly['vp']} VP")
    marks = [title(piece.word) or "used" for _, piece in player.game.occupants(f"use {held.id}")]
    marks += ["under an Anomaly"] if held in player.covered else []
    face = held.face()
    return Face(face.name, ref=face.ref, colour=face.colour, corner=face.corner, text=face.text, marks=marks)
