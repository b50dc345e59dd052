"""The table as it is drawn: its panels, among them the Main board, the buildings on offer and the End-game cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from playmat import Viewer
from playmat.view import Face, Grid, Item, Note, Panel, Pile, Space, View

from .._boards.main_board import CapitalSpace, MainSpace
from .._model.components import PATH_COLOURS, EndgameCard, Tile
from .._model.opponent import opponent_of
from .._model.terms import ROWS, describe, title
from .player import WIDTH, player_panel, tile_face
from .timeline import timeline_panel
from .words import Words, worded

if TYPE_CHECKING:
    from .._game import Anachrony

_PHASES = {"setup": "Set-up", "draft": "End-game draft", "power_up": "Power-up", "clean_up": "Clean-up"}
_LEVELS = ("upper", "middle", "lower")
_KEY = "W Water, E Energy, TUGN Resources"
_BESIDE_BUILDINGS = 49


def draw(game: "Anachrony", viewer: Viewer) -> View:
    parts: list[Callable[[Words], Panel]] = [
        partial(timeline_panel, game, viewer),
        partial(_main_board_panel, game),
        partial(_buildings_panel, game),
    ]
    if game.box.opponent is None:
        parts.append(partial(_endgame_panel, game))
    parts += [partial(player_panel, player, viewer) for player in game.players if not opponent_of(player)]
    panels = [*_choices_of_set_up(game), *(worded(viewer, part) for part in parts)]
    stage = "game over" if game.over else _PHASES.get(game.phase, title(game.phase))
    scoring = [player for player in game.players if player.path or opponent_of(player)]
    scores = ", ".join(f"{player} {sum(game.scoresheet(player).values())}" for player in scoring)
    status = f"Era {game.era}, {stage}"
    if scores and game.phase != "setup":
        status += f" · Total VP: {scores}"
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


def _main_board_panel(game: "Anachrony", words: Words) -> Panel:
    width = _BESIDE_BUILDINGS if words is Words.LETTERS else WIDTH
    return Panel("Main board", list(_main_board(game, words)), note="" if words is Words.WHOLE else _KEY, width=width)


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
        shown.append("1st" if words is Words.LETTERS else "First Player")
        said.append(f"Makes you First Player; now that is {game.first_player}.")
    if space.text == "evacuate" and game.evacuated:
        said.append(f"Evacuated: {', '.join(map(str, game.evacuated))}.")
    standing = game.occupants(space.text)
    occupants = [f"{player} {words.piece(piece.word)}".rstrip() for player, piece in standing]
    closed = bool(space.closed(anybody)) and not (space.text == "evacuate" and game.collapsing)
    owners = {player for player, _ in standing}
    colour = PATH_COLOURS.get(owners.pop().path, "") if len(owners) == 1 else ""
    label = space.text.capitalize()
    note = (" " if words is Words.LETTERS else ", ").join(shown)
    if entry.get("id") in _LEVELS:
        label = ""  # the grid's row and column name it
        note = "gone" if closed else note or "free"
    return Space(label, occupants, note=note, closed=closed, ref=space.text, colour=colour, text=" ".join(said))


def _buildings_panel(game: "Anachrony", words: Words) -> Panel:
    """The two stacks of a type stand side by side, or in letters one above the other."""
    rows: list[list[Face | str]] = []
    labels = []
    for row in ROWS:
        # Whatever lies in a secondary stack was seen going there.
        tops = [_stack_top(game.primary[row], words, known=False), _stack_top(game.secondary[row], words, known=True)]
        if words is Words.LETTERS:
            rows += [[top] for top in tops]
            labels += [words.label(title(row)), ""]
        else:
            rows.append(tops)
            labels.append(title(row))
    width = 26 if words is Words.LETTERS else 60
    return Panel("Buildings", [Grid(rows, row_labels=labels, tiled=True)], note="on offer", width=width)


def _stack_top(stack: Sequence[Tile], words: Words, *, known: bool) -> Face | str:
    if not stack:
        return "–"
    top, *rest = stack
    beneath = ", ".join(str(tile.id) for tile in rest) if known and rest else f"{len(rest)} more"
    return replace(tile_face(top, words), text=f"{top.text} Beneath it: {beneath}.")


def _endgame_panel(game: "Anachrony", words: Words) -> Panel:
    def face(card: EndgameCard) -> Face:
        leaders = card.scorers(game)
        counts = ", ".join(f"{player} {card.count(player)}" for player in game.players)
        return replace(
            card.face(),
            name=card.name if words is Words.WHOLE else card.name.removeprefix("Most ").removeprefix("Highest "),
            corner="",
            text=f"{card.text} Now: {counts}.",
            marks=["all"] if len(leaders) == len(game.players) else list(map(str, leaders)),
        )

    faces = list(map(face, game.endgame_cards))
    if not faces:
        return Panel("End-game", [Note("Not drafted yet.")], width=_BESIDE_BUILDINGS)
    if words is Words.LETTERS:
        return Panel("", [Pile("End-game, most", faces, layout="list", ref="end-game card")], width=_BESIDE_BUILDINGS)
    return Panel("End-game", [Pile("", faces, layout="list")], note="who leads", width=_BESIDE_BUILDINGS)
