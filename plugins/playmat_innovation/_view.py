"""The table as one player sees it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from playmat import Viewer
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
    return f"{game.turn}'s turn, {game.actions_left} action{'s' * (game.actions_left != 1)} left"


def _supply(game: "Innovation") -> Panel:
    next_draw = next((age for age, deck in game.decks.items() if game.turn and age >= game.turn.age and deck), None)
    decks = [
        Face(str(len(deck)), ref="draw", text=f"Cards in the age {age} pile, from which {game.turn} would draw.")
        if age == next_draw
        else len(deck)
        for age, deck in game.decks.items()
    ]
    prices = [_age_achievement(age) if age in game.achievements else "" for age in game.decks]
    ages = Grid([decks, prices], columns=list(map(str, game.decks)), row_labels=["Cards", "Achieve"], label="Age")
    special = [_achievement(one) for one in game.achievements if isinstance(one, str)]
    return Panel("Supply", [ages, Pile("", special, layout="list")])


def _age_achievement(age: int) -> Face:
    text = f"The points that the age {age} achievement takes, with a top card of age {age} or more."
    return Face(str(5 * age), ref=f"achieve {age}", colour="orange", text=text)


def _achievement(one: int | str) -> Face:
    return Face(one, ref=one, colour="orange") if isinstance(one, str) else Face(f"age {one}", colour="orange")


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
        items.append(Pile("Achieved", [_achievement(one) for one in player.achievements], layout="list"))
    if "Monument" in game.achievements and (player.tucked or player.scored):
        items.append(Counter("This turn", f"{player.tucked} tucked, {player.scored} scored", ref="Monument"))
    title = f"{player}, with {player.team[1]}" if game.box.teams else player.name
    standing = [f"{player.team_achievements} of {game.goal} achievements", f"score {player.points}", _next_step(player)]
    return Panel(title, items, owner=player.name, note=" · ".join(filter(None, standing)))


def _next_step(player: Executor) -> str:
    """How far the lowest age achievement is."""
    age = next((one for one in player.game.achievements if isinstance(one, int)), None)
    if age is None or player.game.over:
        return ""
    missing = [f"{5 * age - player.points} more"] if player.points < 5 * age else []
    missing += [f"a top {age}"] if player.age < age else []
    return f"age {age} needs {', '.join(missing)}" if missing else f"can achieve {age}"


def _back(card: Card, ref: str = "") -> Face:
    return Face(card.back, ref=ref, corner=str(card.age), hidden=True)


def _stack(player: Executor, colour: str, viewer: Viewer) -> Pile:
    stack, splay = player.board[colour], player.splays[colour]
    # Covered cards, and the size of an unsplayed stack, are the owner's to know (INN-INFO-6).
    is_open = viewer.sees(player.hand) or player.game.rules.options["open_stacks"]
    faces = [card.face() for card in (stack if is_open else stack[:1])]
    icons = [card.icons[slot] for card in stack[1:] for slot in UNCOVERED_SLOTS[splay] if card.icons[slot] != "none"]
    direction: Any = "" if splay == "none" else splay
    count = len(stack) if direction and not is_open else None
    return Pile(colour, faces, layout="stack", count=count, splay=direction, icons=icons, ref=colour, colour=colour)
