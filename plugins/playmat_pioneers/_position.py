"""The module's facts, how a position sets them, and what must hold of them in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from playmat import Fact, Facts, Player, SetupError
from playmat_anachrony import BREAKTHROUGHS, SHAPES, Anachrony, AnachronyPlayer

from ._box.box import Box
from ._model.boards import UpgradeBoard, mount, openings
from ._model.state import DECKS, TUG, AdventureBoard, AdventureCard, Pioneer, shape_of

_RESOURCES = (*TUG, "neutronium")


def table_facts(box: Box) -> Facts:
    rolls = Fact(lambda game: game.rolls.get("adventure", []), sorted(set(box.faces)), ordered=True, settable=True)
    return {
        "power_slots": Fact(lambda game: game.part(AdventureBoard).power_slots, Player, ordered=True, settable=True),
        "adventure_deck": {deck: _deck_facts(deck, box.decks[deck]) for deck in DECKS},
        "rolls": {"adventure": rolls},
    }


def _deck_facts(deck: str, cards: Sequence[AdventureCard]) -> Facts:
    def pile(game: Anachrony) -> Any:
        return game.part(AdventureBoard).decks[deck]

    def stray(card: AdventureCard) -> str:
        return "" if card.deck == deck else f"{card} belongs to the {card.deck} deck"

    return {
        "cards": Fact(pile, AdventureCard, ordered=True, settable=True, refuse=stray),
        "size": Fact(lambda game: len(pile(game)), range(len(cards) + 1), settable=True),
        "top": Fact(lambda game: pile(game).top, AdventureCard, optional=True, refuse=stray),
        "bottom": Fact(lambda game: pile(game).bottom, AdventureCard, optional=True, refuse=stray),
    }


def player_facts(box: Box) -> Facts:
    def listed(get: Any, kind: Any) -> Fact:
        return Fact(lambda player: get(player.part(Pioneer)), kind, many=True, settable=True)

    return {
        "power": Fact(box.power, range(10**4)),
        "upgrades": listed(lambda own: [cube for cube in own.cubes if cube], _RESOURCES),
        "sensors": listed(lambda own: [shape_of(tile) for tile in own.sensors], SHAPES),
        "sensor_tiles": listed(lambda own: own.sensors, BREAKTHROUGHS),
        "adventures": listed(lambda own: own.kept, AdventureCard),
        "declined_benefits": listed(lambda own: own.declined, AdventureCard),
    }


def arrange(box: Box, game: Anachrony, position: Mapping[str, Any]) -> None:
    """Changes the table from its fresh set-up to the position."""
    table = game.part(AdventureBoard)
    table.power_slots = tuple(position.get("power_slots", ()))
    if len(table.power_slots) > len(box.slot_modifiers):
        raise SetupError(f"power_slots: there are only {len(box.slot_modifiers)} Power slots")
    if table.power_slots and game.phase != "actions":
        raise SetupError("power_slots: every Era starts with all of them free (PIO-CLEAN-1)")
    for player in game.players:
        given = position.get(player.name, {})
        _keep_cards(player, given.get("adventures", ()), given.get("declined_benefits", ()))
        if player.path:
            _fill_slots(player, box.boards[player.path], given.get("upgrades", ()))
            _mount_sensors(player, box.boards[player.path], given)
        elif given.get("sensors") or given.get("sensor_tiles"):
            raise SetupError(f"{player}.sensors: only a Path's Upgrade board takes Breakthroughs")
        else:
            player.part(Pioneer).cubes = tuple(given.get("upgrades", ()))
    for deck, given in position.get("adventure_deck", {}).items():
        _stack_deck(game, deck, given.get("cards", ()), given.get("size"))


def _keep_cards(player: AnachronyPlayer, cards: Sequence[AdventureCard], declined: Sequence[AdventureCard]) -> None:
    own = player.part(Pioneer)
    decks = player.game.part(AdventureBoard).decks
    for card in cards:
        if card not in decks[card.deck]:
            raise SetupError(f"{player}.adventures: {card} cannot be in two places")
        player.game.move(card, decks[card.deck], own.kept, "", bottom=True)
    for card in declined:
        if card not in cards or not card.benefits:
            raise SetupError(f"{player}.declined_benefits: {card} is not a kept card with a permanent benefit")
    own.declined = tuple(declined)


def _fill_slots(player: AnachronyPlayer, board: UpgradeBoard, cubes: Sequence[str]) -> None:
    own = player.part(Pioneer)
    for cube in cubes:
        fitting = [opening for opening in openings(board, own.cubes) if opening.resource == cube]
        if not fitting:
            slots = ", ".join(slot.resource for slot in board.slots)
            raise SetupError(f"{player}.upgrades: no slot is left for {cube}. The slots of {board.path} take {slots}")
        # A slot made for this Resource alone goes first, so that every list that fits is accepted.
        exact = [opening for opening in fitting if board.slots[opening.slot].resource == cube]
        board.fill(own, max(exact or fitting, key=lambda opening: board.slots[opening.slot].power))


def _mount_sensors(player: AnachronyPlayer, board: UpgradeBoard, given: Mapping[str, Any]) -> None:
    supply = player.game.breakthrough_supply
    tiles = given.get("sensor_tiles", [])
    named = [shape_of(tile) for tile in tiles]
    shapes = given.get("sensors", named)
    if len(set(shapes)) < len(shapes) or len(set(named)) < len(named) or len(shapes) > board.most_sensors:
        raise SetupError(f"{player}.sensors: a board holds {board.most_sensors} Breakthroughs, one of each shape")
    if not set(named) <= set(shapes):
        raise SetupError(f"{player}.sensor_tiles: each must have a shape that {player}.sensors lists")
    for shape in shapes:
        candidates = tiles if shape in named else BREAKTHROUGHS
        fitting = [tile for tile in candidates if shape_of(tile) == shape]
        tile = max(fitting, key=lambda tile: supply[tile])
        if not supply[tile]:
            raise SetupError(f"{player}.sensors: the supply has no {tile if shape in named else shape} left")
        mount(player, tile)


def _stack_deck(game: Anachrony, deck: str, on_top: Sequence[AdventureCard], size: int | None) -> None:
    table = game.part(AdventureBoard)
    fact = f'adventure_deck."{deck}"'
    pile = table.decks[deck]
    for card in on_top:
        if card not in pile:
            raise SetupError(f"{fact}.cards: {card} cannot be in two places")
    game.reorder(pile, [*on_top, *(card for card in pile if card not in on_top)])
    if size is not None:
        if size > len(pile):
            raise SetupError(f"{fact}.size: only {len(pile)} cards are left for that deck")
        for card in pile[size:]:
            game.move(card, pile, table.removed, "")


def check(box: Box, game: Anachrony) -> None:
    table = game.part(AdventureBoard)
    places = [*table.decks.values(), table.removed, *(player.part(Pioneer).kept for player in game.players)]
    lying = [card for place in places for card in place]
    assert len(lying) == len(box.cards) and set(lying) == set(box.cards), "an Adventure card is lost or doubled"
    assert all(card.deck == deck for deck in DECKS for card in table.decks[deck]), "a card is in the wrong deck"
    assert len(table.power_slots) <= len(box.slot_modifiers), "there are more markers than Power slots"
    for player in game.players:
        own = player.part(Pioneer)
        assert len({shape_of(tile) for tile in own.sensors}) == len(own.sensors), f"{player} has two sensors alike"
        assert set(own.declined) <= set(own.kept), f"{player} has declined the benefit of a card not kept"
        if own.cubes and player.path:
            for slot, cube in zip(box.boards[player.path].slots, own.cubes, strict=False):
                assert not cube or cube in slot.takes, f"{player} has {cube} on a slot for {slot.resource}"
