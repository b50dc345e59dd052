"""The table as one player sees it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from playmat import Viewer
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Symbol, View

from .._model.cards import COLOURS, ICONS, POINTS_PER_AGE, UNCOVERED_SLOTS, Card
from .._model.executor import Executor
from .._model.tableau import next_draw

if TYPE_CHECKING:
    from .._game import Innovation

SYMBOLS = {
    "castle": Symbol("♜", "grey"),
    "crown": Symbol("♛", "yellow"),
    "leaf": Symbol("♣", "green"),
    "bulb": Symbol("☼", "purple"),
    "factory": Symbol("⌂", "red"),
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
    if game.over or game.turn is None:
        return ""
    actions = "action" if game.actions_left == 1 else "actions"
    return f"{game.turn}'s turn, {game.actions_left} {actions} left"


def _supply(game: "Innovation") -> Panel:
    decks = [_deck(game, age) for age in game.decks]
    prices = [_age_achievement(age) if age in game.achievements else "" for age in game.decks]
    ages = Grid([decks, prices], columns=list(map(str, game.decks)), row_labels=["Cards", "Achieve"], label="Age")
    special = [_achievement(name) for name in game.achievements if isinstance(name, str)]
    return Panel("Supply", [ages, Pile("", special, layout="list")])


def _deck(game: "Innovation", age: int) -> Face | int:
    size = len(game.decks[age])
    if game.turn and age == next_draw(game.turn):
        return Face(str(size), ref="draw", text=f"Cards in the age {age} pile, from which {game.turn} would draw.")
    return size


def _age_achievement(age: int) -> Face:
    text = f"The points that the age {age} achievement takes, with a top card of age {age} or more."
    return Face(str(POINTS_PER_AGE * age), ref=f"achieve {age}", colour="orange", text=text)


def _achievement(achievement: int | str) -> Face:
    if isinstance(achievement, str):
        return Face(achievement, ref=achievement, colour="orange")
    return Face(f"age {achievement}", colour="orange")


def _player(player: Executor, viewer: Viewer) -> Panel:
    game = player.game
    items: list[Item] = [_stack(player, colour, viewer) for colour in COLOURS]
    if viewer.sees(player.hand):
        items.append(Pile("Hand", [replace(card.face(), marks=[card.colour]) for card in player.hand]))
        scored = [card.face() for card in player.score_pile]
    else:
        items.append(Pile("Hand", [_back(card) for card in player.hand]))
        scored = [_back(card, ref=f"{player} {card.age}") for card in player.score_pile]
    items.append(Pile("Score pile", scored, layout="list"))
    if player.achievements:
        items.append(Pile("Achieved", [_achievement(held) for held in player.achievements], layout="list"))
    if "Monument" in game.achievements and (player.tucked or player.scored):
        items.append(Counter("This turn", f"{player.tucked} tucked, {player.scored} scored", ref="Monument"))
    title = f"{player}, with {player.team[1]}" if game.box.teams else player.name
    standing = [f"{player.team_achievements} of {game.goal} achievements", f"score {player.points}", _next_step(player)]
    return Panel(title, items, owner=player.name, note=" · ".join(filter(None, standing)))


def _next_step(player: Executor) -> str:
    """How far the lowest age achievement is."""
    age = next((age for age in player.game.achievements if isinstance(age, int)), None)
    if age is None or player.game.over:
        return ""
    missing = []
    if player.points < POINTS_PER_AGE * age:
        missing.append(f"{POINTS_PER_AGE * age - player.points} more")
    if player.age < age:
        missing.append(f"a top {age}")
    return f"age {age} needs {', '.join(missing)}" if missing else f"can achieve {age}"


def _back(card: Card, ref: str = "") -> Face:
    return Face(card.back, ref=ref, corner=str(card.age), hidden=True)


def _stack(player: Executor, colour: str, viewer: Viewer) -> Pile:
    stack = player.board[colour]
    splay = player.splays[colour]
    # Covered cards, and the size of an unsplayed stack, are the owner's to know (INN-INFO-6).
    is_open = viewer.sees(player.hand) or player.game.rules.options["open_stacks"]
    visible = stack if is_open else stack[:1]
    faces = [card.face() for card in visible]
    uncovered = [card.icons[slot] for card in stack[1:] for slot in UNCOVERED_SLOTS[splay]]
    icons = [icon for icon in uncovered if icon != "none"]
    direction: Any = "" if splay == "none" else splay
    count = len(stack) if direction and not is_open else None
    return Pile(colour, faces, layout="stack", count=count, splay=direction, icons=icons, ref=colour, colour=colour)
