"""Lays out a position, or refuses it with the reason."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from playmat import Component, SetupError, Zone

from .._model.components import PoolCard, Superproject, Tile
from .._model.opponent import opponent_of
from .._model.terms import CAPITAL_ACTIONS, PATHS, ROWS
from .._phases.era import fill_pools, lay_collapsing_tiles
from .._phases.setup import empty_table, fixed_choices, named_first_player
from .facts import GONE
from .invariants import faults
from .player import arrange_player

if TYPE_CHECKING:
    from .._game import Anachrony

Given = Mapping[str, Any]


def refuse(fact: str, reason: str) -> NoReturn:
    raise SetupError(f"{fact}: {reason}")


def arrange_table(game: "Anachrony", position: Given) -> None:
    empty_table(game)
    game.era = position.get("era", 1)
    game.rolls = {die: list(results) for die, results in position.get("rolls", {}).items()}
    _arrange_turn(game, position)
    _arrange_capital(game, position.get("collapsing", {}))
    _arrange_paths(game, position)
    game.evacuated = list(position.get("evacuated", ()))
    if len(set(game.evacuated)) < len(game.evacuated) or (game.evacuated and not game.collapsing):
        refuse("evacuated", "a player evacuates only once, and only after the Impact (ANA-EVAC-1)")
    if any(map(opponent_of, game.evacuated)):
        refuse("evacuated", f"{game.players[-1]} never evacuates")
    for player in game.players:
        arrange_player(player, position.get(player.name, {}))
    owned = {tile for player in game.players for tile in player.built}
    for row in ROWS:
        _arrange_stacks(game, row, position, owned)
    _arrange_timeline(game, position.get("timeline", {}), owned)
    _arrange_pools(game, position)
    _arrange_endgame_cards(game, position)


def _arrange_endgame_cards(game: "Anachrony", position: Given) -> None:
    cards = game.shuffled(game.box.endgame_cards)
    count = 0 if game.box.opponent else game.box.figures["endgame_cards_in_play"]
    chosen = position.get("endgame_cards", cards[:count])
    if chosen and game.box.opponent:
        refuse("endgame_cards", "none is in play in a solo game")
    if len(chosen) > count:
        refuse("endgame_cards", f"no more than {count} are in play (ANA-SETUP-7)")
    game.put(chosen, game.endgame_cards)
    game.put([card for card in cards if card not in chosen], game.endgame_deck)


def refuse_if_impossible(game: "Anachrony") -> None:
    """The tests that must wait until the modules have laid out their share."""
    for player in game.players:
        for move in player.placed:
            space = game.box.placements[move].space
            if space.source in player.covered:
                continue
            if reason := space.closed(player):
                refuse(f"{player}.placed", f"{player} cannot {move}: {reason}")
    if fault := next(faults(game), None):
        raise SetupError(fault)


def _arrange_turn(game: "Anachrony", position: Given) -> None:
    game.phase = position.get("phase", "actions")
    if game.phase not in ("power_up", "warp", "actions"):
        refuse("phase", "a position lies in power_up, warp or actions")
    game.first_player = position.get("first_player") or named_first_player(game) or game.players[0]
    game.passed = list(dict.fromkeys(position.get("passed", ())))
    game.water_saved = position.get("water_saved", 0)
    if game.passed and game.phase != "actions":
        refuse("passed", "players pass only in the Action rounds (ANA-TURN-1)")
    playing = [player for player in game.first_player.around() if player not in game.passed]
    if not playing:
        refuse("passed", "once all have passed, the Action rounds are over (ANA-TURN-1)")
    if game.phase == "actions" and game.box.opponent:
        playing.sort(key=lambda player: player.seat)  # an opponent moves only once the player has
    game.turn = position.get("turn", None if game.phase == "warp" else playing[0])
    if game.phase == "warp" and game.turn:
        refuse("turn", "nobody has the turn during Warp, as all choose at once (ANA-WARP-1)")
    if game.phase != "warp" and game.turn not in playing:
        refuse("turn", "it must be the turn of a player who has not passed (ANA-TURN-1)")


def _arrange_capital(game: "Anachrony", given: Given) -> None:
    if game.era <= game.box.figures["impact_after_era"]:
        if any(given.values()):
            refuse("collapsing", "the tiles are laid only at the Impact (ANA-IMPACT-3)")
        return
    for action in CAPITAL_ACTIONS:
        tiles = [None if tile == GONE else tile for tile in given.get(action, ())]
        spaces = len(game.box.capital_spaces[len(game.players)][action])
        if len(tiles) > spaces:
            refuse(f"collapsing.{action}", f"it has {spaces} spaces with {len(game.players)} players (ANA-SETUP-1)")
        lay_collapsing_tiles(game, action, tiles)


def _arrange_paths(game: "Anachrony", position: Given) -> None:
    """A Leader or an Evacuation condition names its Path too."""
    players = [player for player in game.players if not opponent_of(player)]
    for player, (path, leader) in zip(players, fixed_choices(game), strict=False):
        given = position.get(player.name, {})
        named = [given["path"].id] if given.get("path") else []
        named += [card.entry["path"] for card in (given.get("leader"), given.get("evacuation")) if card]
        player.path = named[0] if named else path
        player.leader = game.box.leaders.get(leader)
    taken = [player.path for player in game.players]
    spare = [path for path in PATHS if path not in taken]
    for player in players:
        if player.path and taken.count(player.path) > 1:
            refuse(f"{player}.path", f"two players cannot both follow {player.path} (ANA-SETUP-8)")
        player.path = player.path or spare.pop(0)


def _arrange_stacks(game: "Anachrony", row: str, position: Given, owned: set[Tile]) -> None:
    """A stack that the position does not give is made of what it offers, and of buildings that it does not name."""
    offer = position.get("offer", {}).get(row)
    primary = position.get("primary", {}).get(row)
    secondary = position.get("secondary", {}).get(row)
    named = {*owned, *(offer or ()), *(primary or ()), *(secondary or ())}
    rest: list[Tile] = [building for building in game.shuffled(game.box.buildings[row]) if building not in named]
    if offer is not None and len(offer) > 2:
        refuse(f"offer.{row}", "only the tops of two stacks are on offer (ANA-PREP-2)")
    tops = offer or []
    primary_top = [] if primary == [] else tops[:1]
    secondary_top = tops[len(primary_top) :]
    if secondary is None:
        # Each Preparation has moved one building across, unless the offer shows that the stack is empty.
        moved = 0 if offer is not None and not secondary_top else game.era - len(secondary_top)
        secondary = secondary_top + rest[:moved]
        rest = rest[moved:]
    if primary is None and offer == []:
        primary = []
    elif primary is None:
        primary = primary_top + rest
        rest = []
    game.put(primary, game.primary[row])
    game.put(secondary, game.secondary[row])
    game.put(rest, game.out_of_play)
    if offer is not None and offer != game.on_offer(row):
        refuse(f"offer.{row}", f"it does not agree with primary.{row} and secondary.{row}")


def _arrange_timeline(game: "Anachrony", given: Given, owned: set[Tile]) -> None:
    named = {*owned, *given.values()}
    rest = [project for project in game.shuffled(game.box.superprojects) if project not in named]
    timeline: list[Superproject | None] = []
    for era in range(1, len(game.timeline) + 1):
        project = given.get(str(era))
        if str(era) not in given and rest:
            project = rest.pop()
        face_up = era <= game.era + 1
        timeline.append(project if face_up else None)
        if project and face_up:
            game.put([project], game.face_up)
        elif project:
            game.put([project], game.face_down)
            game.face_down_eras += (era,)
    game.timeline = tuple(timeline)
    game.put(rest, game.face_down)


def _arrange_pools(game: "Anachrony", position: Given) -> None:
    recruit = _arrange_deck(game, "recruit_deck", game.box.recruit_cards, position)
    mine = _arrange_deck(game, "mine_deck", game.box.mine_cards, position)
    fill_pools(game, recruit, mine)
    for fact, card, rule in (("recruit_pool", recruit, "ANA-PREP-4"), ("mine_pool", mine, "ANA-PREP-5")):
        if len(position.get(fact, ())) > len(card.shows):
            refuse(fact, f"the pool holds at most {len(card.shows)} ({rule})")
    game.recruit_card = tuple(position.get("recruit_card") or position.get("recruit_pool") or recruit.shows)
    game.recruit_pool = list(position.get("recruit_pool", game.recruit_card))
    game.mine_pool = list(position.get("mine_pool", game.mine_pool))


def _arrange_deck(game: "Anachrony", fact: str, cards: Sequence[PoolCard], position: Given) -> PoolCard:
    """Puts the named cards on top of the deck, and returns this Era's card."""
    top: list[Component] = position.get(fact, [])
    rest = [card for card in game.shuffled(cards) if card not in top]
    if len(rest) < game.era:
        refuse(fact, f"by Era {game.era}, {game.era} of the {len(cards)} cards have been drawn (ANA-PREP-4)")
    deck: Zone[Any] = getattr(game, fact)
    game.put([*top, *rest[game.era :]], deck)
    game.put(rest[: game.era], game.drawn_cards)
    return rest[0]
