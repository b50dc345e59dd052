"""The table as one player sees it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from playmat import Viewer, Zone
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Symbol, View

from .._model.cards import COLOURS, POINTS_PER_AGE, UNCOVERED_SLOTS, Card, CardSet, carries_demand, so_many
from .._model.executor import Executor, unseen_name
from .._model.specials import MONUMENT, MONUMENT_TALLY
from .._model.tableau import module_zones, next_draw
from .card_text import effects_of, lines_of
from .standing import standings, summary

if TYPE_CHECKING:
    from .._game import Innovation

_SUPPLY_WIDTH = 44
SYMBOLS = {
    "castle": Symbol("♜", "grey"),
    "crown": Symbol("♛", "yellow"),
    "leaf": Symbol("♣", "green"),
    "bulb": Symbol("☼", "purple"),
    "factory": Symbol("⌂", "red"),
    "clock": Symbol("◷", "blue"),
    "avatar": Symbol("☺", "cyan"),
    "none": Symbol("·"),
}


def view(game: "Innovation", viewer: Viewer) -> View:
    icons = game.edition.icons
    counts = Grid(
        [[player.shows(icon) for icon in icons] for player in game.players],
        columns=icons,
        row_labels=[player.name for player in game.players],
    )
    panels = [_supply(game, viewer), Panel("Icons", [counts]), *(_player(player, viewer) for player in game.players)]
    return View(panels, status=_status(game), symbols=_symbols(game), standings=standings(game))


def _symbols(game: "Innovation") -> dict[str, Symbol]:
    symbols = {slot: SYMBOLS[slot] for slot in (*game.edition.icons, "none")}
    for card in game.box.cards:
        symbols.update(card.other_slots)
    return symbols


def _status(game: "Innovation") -> str:
    if game.over or game.turn is None:
        return ""
    if not game.actions_left:  # The count falls when an action starts.
        return f"{game.turn}'s turn, last action"
    actions = "action" if game.actions_left == 1 else "actions"
    return f"{game.turn}'s turn, {game.actions_left} {actions} left"


def _supply(game: "Innovation", viewer: Viewer) -> Panel:
    ages = game.edition.ages
    rows: dict[str, list[Face | int | str]] = {}
    for card_set, its_ages in game.box.sets.items():
        label = card_set.name.title() if card_set else "Cards"
        rows[label] = [_deck(game, age, card_set, viewer) if age in its_ages else "" for age in ages]
    rows["Achieve"] = [_age_achievement(game, age) if age in game.achievements else "" for age in ages]
    grid = Grid(list(rows.values()), columns=list(map(str, ages)), row_labels=list(rows), label="Age")
    special = [_achievement(name) for name in game.achievements if isinstance(name, str)]
    junk = [_back(card) for card in game.junk]
    junk += [_achievement(name, "achievement") for name in sorted(game.junked_achievements, key=_ages_first)]
    lists = [Pile("Special", special, layout="list"), Pile("Junk", junk, layout="list", ref="junk")]
    # Left to itself, a long list would take the whole width and push the icons beneath it.
    panel = Panel("Supply", [grid, *(pile for pile in lists if pile.faces)], width=_SUPPLY_WIDTH)
    note = f"{len(special)} special {'achievement' if len(special) == 1 else 'achievements'}"
    return replace(panel, short=replace(panel, items=[grid], note=note)) if viewer.compact else panel


def _deck(game: "Innovation", age: int, card_set: CardSet | None, viewer: Viewer) -> Face | int:
    pile = game.supply(age, card_set)
    if game.turn and age == next_draw(game.turn) and game.turn._deck(age, "action") is pile:
        name = f"{age} {card_set.name.title()}" if card_set else age
        who = "you" if viewer.player is game.turn else game.turn
        text = f"The age {name} pile, from which {who} would draw, holds {so_many(len(pile))}."
        return Face(str(len(pile)), ref="draw", text=text)
    return len(pile)


def _age_achievement(game: "Innovation", age: int) -> Face:
    price = str(POINTS_PER_AGE * age)
    text = f"The age {age} achievement takes {price} points, and a top card of age {age} or higher."
    count = game.achievements.count(age)
    if count > 1:
        price += f"×{count}"
        text += f" {count} are available."
    for player in game.players:
        if player.price(age) != POINTS_PER_AGE * age:
            text += f" For {player} it takes {player.price(age)} points."
    return Face(price, ref=f"achieve {age}", colour="orange", text=text)


def _ages_first(achievement: int | str) -> int:
    return achievement if isinstance(achievement, int) else 99


def _achievement(achievement: int | str, word: str = "age") -> Face:
    if isinstance(achievement, str):
        return Face(achievement, ref=achievement, colour="orange")
    return Face(f"{word} {achievement}", colour="orange")


def _player(player: Executor, viewer: Viewer) -> Panel:
    game = player.game
    title = f"{player}, with {player.team[1]}" if game.box.teams else player.name
    if player in game.losers:
        return Panel(title, [], owner=player.name, note="has lost")
    items: list[Item] = [_stack(player, colour, viewer) for colour in COLOURS]
    items.append(_held("Hand", player.hand, viewer))
    for name, zone in module_zones(player).items():
        if zone:
            items.append(replace(_held(name.replace("_", " ").capitalize(), zone, viewer), ref=name))
    achieved = Pile("Achieved", [_achievement(held) for held in player.achievements], layout="list")
    if player.achievements:
        items.append(achieved)
    if viewer.sees(player.score_pile):
        scored = [_face(card, viewer) for card in player.score_pile]
    else:
        scored = [_back(card, ref=unseen_name(player, card)) for card in player.score_pile]
    items.append(Pile("Score pile", scored, layout="list"))
    for more in game.hooks.innovation_items(player=player, viewer=viewer):
        items += more
    if MONUMENT in game.box.specials and "Monument" in game.achievements and (player.tucked or player.scored):
        items.append(_towards_monument(player))
    panel = Panel(title, items, owner=player.name, note=summary(player))
    short = replace(panel, items=[item for item in items if item is not achieved], note=summary(player, in_short=True))
    return replace(panel, short=short) if viewer.compact and short != panel else panel


def _towards_monument(player: Executor) -> Counter:
    tallies = {"tucked": player.tucked, "scored": player.scored}
    words = ", ".join(f"{count} of {MONUMENT_TALLY} {verb}" for verb, count in tallies.items() if count)
    return Counter("Monument", words, note="this turn", ref="Monument")


def _face(card: Card, viewer: Viewer, opponent: str = "") -> Face:
    """A card as the viewer reads it. `opponent` is its owner, if its demand could be put to the viewer."""
    face = card.face()
    if viewer.compact and card.brief:
        return replace(face, text="\n".join(lines_of(card, opponent)), brief=card.brief)
    if opponent and carries_demand(card):
        return replace(face, text=" ".join([card.preface(), *effects_of(card, opponent)]).strip())
    return face


def _held(label: str, zone: Zone[Card], viewer: Viewer) -> Pile:
    if viewer.sees(zone):
        return Pile(label, [replace(_face(card, viewer), marks=[card.colour]) for card in zone])
    return Pile(label, [_back(card) for card in zone])


def _back(card: Card, ref: str = "") -> Face:
    initial = card.card_set.name[0].upper() if card.card_set else ""
    return Face(card.back, ref=ref, corner=f"{card.age}{initial}", hidden=True)


def _stack(player: Executor, colour: str, viewer: Viewer) -> Pile:
    stack = player.board[colour]
    splay = player.splays[colour]
    # Covered cards, and the size of an unsplayed stack, are the owner's to know (INN-INFO-6).
    is_open = viewer.sees(player.hand) or player.game.box.open_stacks
    visible = stack if is_open else stack[:1]
    uncovered = [card.symbols()[slot] for card in stack[1:] for slot in UNCOVERED_SLOTS[splay]]
    opponent = player.name if viewer.player in player.opponents else ""
    direction: Any = "" if splay == "none" else splay
    return Pile(
        colour,
        [_face(card, viewer, opponent) for card in visible],
        layout="stack",
        count=len(stack) if splay != "none" and not is_open else None,
        splay=direction,
        icons=[icon for icon in uncovered if icon != "none"],
        ref=colour,
        colour=colour,
    )
