"""The Timeline as it is drawn: the Eras with their Warp tiles, and the Superprojects with their costs."""

from dataclasses import replace
from typing import TYPE_CHECKING

from playmat import Viewer
from playmat.view import Face, Grid, Item, Panel, Pile

from .._model.components import PATH_COLOURS, Tile
from .._model.opponent import opponent_of
from .._model.player import AnachronyPlayer
from .._model.terms import plural, title
from .._positions.facts import superproject_of
from .player import WIDTH
from .words import Words

if TYPE_CHECKING:
    from .._game import Anachrony

_IMPACT = "✸"


def timeline_panel(game: "Anachrony", viewer: Viewer, words: Words) -> Panel:
    when = "" if game.collapsing else f" after Era {game.box.figures['impact_after_era']}"
    key = f"{_IMPACT} Impact{when} · ◆ Focus · each player's Warp tiles"
    projects = {era: _project_on(game, era, viewer) for era in range(1, len(game.timeline) + 1)}
    focus = viewer.player.focus if isinstance(viewer.player, AnachronyPlayer) else game.era
    items: list[Item] = [_eras(game, projects, words)]
    if words is not Words.LETTERS:
        items += _price_list(projects, words)
    elif project := projects.get(focus):
        price = f"costs {words.amounts(project.entry['build_cost'])} and {words.breakthroughs_for(project.entry)}"
        items.append(Pile(f"Era {focus}", [replace(project.face(), corner="")], layout="list", note=price))
    return Panel("Timeline", items, note=key, width=WIDTH)


def _project_on(game: "Anachrony", era: int, viewer: Viewer) -> Tile | None:
    if era in game.face_down_eras:
        return superproject_of(era, game) if viewer.sees_all else None
    return game.timeline[era - 1]


def _eras(game: "Anachrony", projects: dict[int, Tile | None], words: Words) -> Grid:
    """In letters there is no room for the price list, so the Superprojects are named under their Eras."""
    rows: list[list[str | Face]] = [[_era(game, era) for era in projects]]
    if words is Words.LETTERS:
        rows.append([_tile(game, era, project, words) for era, project in projects.items()])
    labels = [""] * len(rows) + list(map(str, game.players))
    # An Era is too narrow for most whole names.
    pieces = Words.LETTERS if words is Words.NAMES else words
    rows += [[_warps(player, era, pieces) for era in projects] for player in game.players]
    impact = game.box.figures["impact_after_era"]
    rows[0].insert(impact, Face(f"{_IMPACT} Impact" if words is Words.WHOLE else _IMPACT, ref="impact", colour="red"))
    for row in rows[1:]:
        row.insert(impact, "")
    return Grid(rows, row_labels=labels, tiled=words is not Words.WHOLE)


def _era(game: "Anachrony", era: int) -> Face:
    if era == game.era:
        return Face(f"[Era {era}]", ref=str(era), colour="orange", text="The present.")
    return Face(f"Era {era}", ref=str(era), colour="grey", text="The past." if era < game.era else "The future.")


def _tile(game: "Anachrony", era: int, project: Tile | None, words: Words) -> Face | str:
    if project:
        return replace(project.face(), name=words.superproject(project.name), corner="")
    return Face("a Superproject", corner="?", hidden=True) if era in game.face_down_eras else "–"


def _price_list(projects: dict[int, Tile | None], words: Words) -> list[Grid]:
    """The Superprojects that lie face up."""
    rows: list[list[str | Face]] = []
    labels = []
    for era, project in projects.items():
        if project:
            cost = words.amounts(project.entry["build_cost"])
            rows.append([replace(project.face(), corner=""), cost, words.breakthroughs_for(project.entry)])
            labels.append(f"Era {era}")
    columns = ("Superproject", "Cost", "Breakthroughs") if words is Words.WHOLE else ()
    return [Grid(rows, columns=columns, row_labels=labels)] if rows else []


def _warps(player: AnachronyPlayer, era: int, words: Words) -> Face | str:
    if opponent_of(player):
        return _blank_warps(player, era)
    tiles = [tile for tile in player.game.box.warp_tiles if player.warped.get(tile) == era]
    shown = []
    said = []
    if player.focus == era:
        shown.append("◆")
        said.append(f"{player}'s Focus is on Era {era}.")
    if tiles:
        shown.append(words.pieces(tiles))
        said.append(f"{player}'s Warp tiles on Era {era}: {', '.join(map(title, tiles))}.")
    return Face(" ".join(shown), colour=PATH_COLOURS.get(player.path, ""), text=" ".join(said)) if shown else ""


def _blank_warps(player: AnachronyPlayer, era: int) -> Face | str:
    """An opponent's Warp tiles, which are all alike."""
    count = list(player.warped.values()).count(era)
    text = f"{player} has {plural(count, 'Warp tile', 'Warp tiles')} on Era {era}."
    return Face(plural(count, "tile", "tiles"), text=text) if count else ""
