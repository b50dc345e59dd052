"""The table as one player sees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from playmat import Viewer, Zone
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Symbol, View

from ._cards import COLOURS, ICONS, UNCOVERED_SLOTS, Card
from ._executor import Executor

if TYPE_CHECKING:
    from ._game import Innovation

SYMBOLS = {
    "castle": Symbol("♜", "grey"),
    "crown": Symbol("♛", "yellow"),
    "leaf": Symbol("♣", "green"),
    "bulb": Symbol("☼", "purple"),
    "factory": Symbol("▙", "red"),
    "clock": Symbol("◷", "blue"),
    "none": Symbol("·"),
}


def view(game: "Innovation", viewer: Viewer) -> View:
    counts = Grid(
        [[player.shows(icon) for icon in ICONS] for player in game.players],
        columns=ICONS,
        row_labels=[player.name for player in game.players],
    )
    panels = [_supply(game), Panel("Icons", [counts]), *(_player(player, viewer) for player in game.players)]
    return View(panels, status=_status(game), symbols=SYMBOLS)


def _status(game: "Innovation") -> str:
    goal = f"{game.goal} achievements win"
    if game.over or game.turn is None:
        return goal
    return f"{game.turn}'s turn, {game.actions_left} action{'s' * (game.actions_left != 1)} left. {goal}"


def _supply(game: "Innovation") -> Panel:
    sizes = Grid(
        [[len(deck) for deck in game.decks.values()]], columns=list(map(str, game.decks)), row_labels=["Cards"]
    )
    return Panel("Supply", [sizes, _achievements("Achievements", game.achievements, claimable=True)])


def _achievements(label: str, achievements: Sequence[int | str], claimable: bool = False) -> Pile:
    faces = [
        Face(str(one), ref=one if isinstance(one, str) else f"achieve {one}" if claimable else "")
        for one in achievements
    ]
    return Pile(label, faces)


def _player(player: Executor, viewer: Viewer) -> Panel:
    game = player.game
    items: list[Item] = [_stack(player, colour, viewer) for colour in COLOURS]
    items += [_cards("Hand", player.hand, viewer), _cards("Score pile", player.score_pile, viewer)]
    items += [_achievements("Achieved", player.achievements), Counter("Score", player.points, note=_next_step(player))]
    if "Monument" in game.achievements and (player.tucked or player.scored):
        items.append(Counter("This turn", f"{player.tucked} tucked, {player.scored} scored", ref="Monument"))
    title = f"{player}, with {player.team[1]}" if game.box.teams else player.name
    return Panel(title, items, owner=player.name)


def _next_step(player: Executor) -> str:
    """How far the lowest age achievement is."""
    age = next((one for one in player.game.achievements if isinstance(one, int)), None)
    if age is None:
        return ""
    missing = [f"{5 * age - player.points} more"] if player.points < 5 * age else []
    missing += [f"a top {age}"] if player.age < age else []
    return f"age {age} needs {' and '.join(missing)}" if missing else f"can achieve {age}"


def _cards(label: str, zone: Zone[Card], viewer: Viewer) -> Pile:
    if viewer.sees(zone):
        return Pile(label, [card.face() for card in zone])
    return Pile(label, [Face(card.back, corner=str(card.age), hidden=True) for card in zone])


def _stack(player: Executor, colour: str, viewer: Viewer) -> Pile:
    stack, splay = player.board[colour], player.splays[colour]
    # Covered cards, and the size of an unsplayed stack, are the owner's to know (INN-INFO-6).
    is_open = viewer.sees(player.hand) or player.game.rules.options["open_stacks"]
    faces = [card.face() for card in stack[:1]]
    for card in stack[1:] if is_open or splay != "none" else ():
        icons = tuple(card.icons[slot] for slot in UNCOVERED_SLOTS[splay])
        faces.append(
            replace(card.face(), icons=icons) if is_open else Face("", colour=colour, icons=icons, hidden=True)
        )
    direction = "" if splay == "none" else splay
    return Pile(colour.title(), faces, layout="stack", splay=direction, colour=colour)  # type: ignore[arg-type]
