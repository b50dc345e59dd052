"""The table as it is drawn: the Timeline, the Main board, the buildings on offer and the End-game cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from playmat import Viewer
from playmat.view import Face, Grid, Item, Note, Panel, Pile, Space, View

from .._boards.main_board import CapitalSpace, MainSpace
from .._model.components import PATH_COLOURS, EndgameCard, Tile
from .._model.opponent import opponent_of
from .._model.player import AnachronyPlayer
from .._model.terms import ROWS, describe, plural, title
from .._positions.facts import superproject_of
from .player import WIDTH, player_panel, tile_face
from .words import Words

if TYPE_CHECKING:
    from .._game import Anachrony

_PHASES = {"setup": "Set-up", "draft": "End-game draft", "power_up": "Power-up", "clean_up": "Clean-up"}
_LEVELS = ("upper", "middle", "lower")
_IMPACT = "✸"


def draw(game: "Anachrony", viewer: Viewer) -> View:
    words = Words(viewer)
    when = "" if game.collapsing else f" after Era {game.box.figures['impact_after_era']}"
    warps = "letters are Warp tiles" if viewer.compact else "each player's Warp tiles"
    key = f"{_IMPACT} Impact{when} · ◆ Focus · {warps}"
    panels = [
        *_choices_of_set_up(game),
        Panel("Timeline", [_timeline(game, viewer, words)], note=key, width=WIDTH),
        Panel("Main board", list(_main_board(game, words)), note="W Water, E Energy, TUGN Resources", width=49),
        Panel("Buildings", [_buildings(game, words)], note="on offer", width=26),
    ]
    if game.box.opponent is None:
        panels.append(Panel("End-game", [_endgame_cards(game)], note="who has the most", width=WIDTH))
    panels += [player_panel(player, viewer) for player in game.players if not opponent_of(player)]
    stage = "game over" if game.over else _PHASES.get(game.phase, title(game.phase))
    scoring = [player for player in game.players if player.path or opponent_of(player)]
    scores = ", ".join(f"{player} {sum(game.scoresheet(player).values())}" for player in scoring)
    status = f"Era {game.era}, {stage}"
    if scores:
        status += f" · VP: {scores}"
    return View(panels, status=status)


def _choices_of_set_up(game: "Anachrony") -> Iterator[Panel]:
    """The Paths that are free, or the Leaders of the player who is to pick one."""
    player = game.turn
    if game.phase != "setup" or player is None:
        return
    components = game.rules.components
    if player.path:
        leaders = game.box.paths[player.path].entry["leaders"]
        faces = [replace(components[leader].face(), colour=PATH_COLOURS[player.path]) for leader in leaders]
        yield Panel("Leaders", [Pile("", faces)], width=WIDTH)
    else:
        free = [path for path in PATH_COLOURS if all(other.path != path for other in game.players)]
        faces = [replace(components[path].face(), colour=PATH_COLOURS[path]) for path in free]
        yield Panel("Paths", [Pile("", faces)], width=WIDTH)


def _timeline(game: "Anachrony", viewer: Viewer, words: Words) -> Grid:
    eras = range(1, len(game.timeline) + 1)
    rows: list[list[str | Face]] = [
        [_era(game, era) for era in eras],
        [_superproject(game, era, viewer, words) for era in eras],
        *([_warps(player, era, words) for era in eras] for player in game.players),
    ]
    impact = game.box.figures["impact_after_era"]
    rows[0].insert(impact, Face(_IMPACT, ref="impact", colour="red"))
    for row in rows[1:]:
        row.insert(impact, "")
    return Grid(rows, row_labels=["", "", *map(str, game.players)], tiled=True)


def _era(game: "Anachrony", era: int) -> Face:
    if era == game.era:
        return Face(f"[Era {era}]", ref=str(era), colour="orange", text="The present.")
    return Face(f"Era {era}", ref=str(era), colour="grey", text="The past." if era < game.era else "The future.")


def _superproject(game: "Anachrony", era: int, viewer: Viewer, words: Words) -> Face | str:
    project = game.timeline[era - 1]
    if era in game.face_down_eras:
        project = superproject_of(era, game) if viewer.sees_all else None
        if project is None:
            return Face("a Superproject", corner="?", hidden=True)
    return replace(project.face(), name=words.superproject(project.name), corner="") if project else "–"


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
        shown.extend(map(words.piece, tiles))
        said.append(f"{player}'s Warp tiles on Era {era}: {', '.join(map(title, tiles))}.")
    return Face(" ".join(shown), colour=PATH_COLOURS.get(player.path, ""), text=" ".join(said)) if shown else ""


def _blank_warps(player: AnachronyPlayer, era: int) -> Face | str:
    """An opponent's Warp tiles, which are all alike."""
    count = list(player.warped.values()).count(era)
    text = f"{player} has {plural(count, 'Warp tile', 'Warp tiles')} on Era {era}."
    return Face(plural(count, "tile", "tiles"), text=text) if count else ""


def _main_board(game: "Anachrony", words: Words) -> Iterator[Item]:
    spaces = [
        space
        for space in game.box.main_spaces
        if isinstance(space, MainSpace) and space.entry.get("min_players", 0) <= len(game.players)
    ]
    rows: dict[str, list[Space]] = {}
    for space in spaces:
        if space.entry.get("id") in _LEVELS:
            rows.setdefault(title(space.action), []).append(_main_space(game, space, words))
    yield Grid(list(rows.values()), columns=_LEVELS, row_labels=list(rows), tiled=True)
    yield from (_main_space(game, space, words) for space in spaces if space.entry.get("id") not in _LEVELS)
    for label, pool in (("Recruit pool", game.recruit_pool), ("Mine pool", game.mine_pool)):
        faces = [Face(words.piece(one), ref=one, text=title(one)) for one in pool]
        yield Pile(words.label(label), faces, layout="list")


def _main_space(game: "Anachrony", space: MainSpace, words: Words) -> Space:
    anybody = game.players[0]
    entry = space.entry
    costs = [cost for cost in space.costs(anybody) if cost]
    shown = [words.amounts(cost) for cost in costs]
    said = [f"Costs {describe(cost)}." for cost in costs]
    tile = game.collapsing.get(space.text)
    if isinstance(space, CapitalSpace) and tile:
        shown.append(words.effect(tile.entry))
        said.append(f"Collapsing Capital: {tile.text}")
    if "extra" in entry:
        shown.append(f"+{words.amounts({entry['extra']: 1})}")
        said.append(f"Also yields 1 {entry['extra']}.")
    if entry.get("first_player"):
        shown.append("1st")
        said.append(f"Makes you First Player; now that is {game.first_player}.")
    if space.text == "evacuate" and game.evacuated:
        said.append(f"Evacuated: {', '.join(map(str, game.evacuated))}.")
    standing = game.occupants(space.text)
    occupants = [f"{player} {words.piece(piece.word)}".rstrip() for player, piece in standing]
    closed = bool(space.closed(anybody)) and not (space.text == "evacuate" and game.collapsing)
    owners = {player for player, _ in standing}
    colour = PATH_COLOURS.get(owners.pop().path, "") if len(owners) == 1 else ""
    label = space.text.capitalize()
    note = " ".join(shown)
    if entry.get("id") in _LEVELS:
        label = ""  # the grid's row and column name it
        note = "gone" if closed else note or "0W"
    return Space(label, occupants, note=note, closed=closed, ref=space.text, colour=colour, text=" ".join(said))


def _buildings(game: "Anachrony", words: Words) -> Grid:
    rows: list[list[Face | str]] = []
    labels = []
    for row in ROWS:
        rows.append([_stack_top(game.primary[row], words, known=False)])
        # Whatever lies in a secondary stack was seen going there.
        rows.append([_stack_top(game.secondary[row], words, known=True)])
        labels += [words.label(title(row)), ""]
    return Grid(rows, row_labels=labels, tiled=True)


def _stack_top(stack: Sequence[Tile], words: Words, *, known: bool) -> Face | str:
    if not stack:
        return "–"
    top, *rest = stack
    beneath = ", ".join(str(tile.id) for tile in rest) if known and rest else f"{len(rest)} more"
    return replace(tile_face(top, words), text=f"{top.text} Beneath it: {beneath}.")


def _endgame_cards(game: "Anachrony") -> Item:
    def face(card: EndgameCard) -> Face:
        leaders = card.scorers(game)
        counts = ", ".join(f"{player} {card.count(player)}" for player in game.players)
        return replace(
            card.face(),
            name=card.name.removeprefix("Most ").removeprefix("Highest "),
            corner="",
            text=f"{card.text} Now: {counts}.",
            marks=["all"] if len(leaders) == len(game.players) else list(map(str, leaders)),
        )

    return Pile("", list(map(face, game.endgame_cards)), layout="list") if game.endgame_cards else Note("Not drafted.")
