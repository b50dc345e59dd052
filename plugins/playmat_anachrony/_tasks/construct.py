"""Construct: buildings and Superprojects, paid for or free."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from playmat import Amounts

from .._model.components import Entry, Superproject, Tile
from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, Piece, Task, carry_out
from .._model.spots import building_spot, choose_spot, fill, superproject_spots
from .._model.terms import BREAKTHROUGHS, COLUMNS, NOTHING, ROWS, a, describe, either, spaced, title, total


class Construct(Task):
    """The Construct action. `bonus` is the entry of the Collapsing Capital tile on which it is taken."""

    name = "construct"
    text = "a building or Superproject"

    def __init__(self, bonus: Entry = NOTHING, *, superproject_only: bool = False) -> None:
        self._bonus = bonus
        self._rows = () if superproject_only else ROWS
        self._discount: Amounts = bonus.get("discount", NOTHING)

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        if barred := player.game.box.barred["construct"].get(piece.role):
            return barred
        if next(self._affordable(player, piece, after), None):
            return None
        return "everything on offer costs too much or has no empty spot (ANA-TURN-8)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        costs = dict(self._affordable(player, piece, NOTHING))
        tile = player.ask(costs, "Build what?", optional, tile_id, lambda tile: _offer_text(tile, costs[tile]))
        if tile is None:
            return False
        player.pay_cost(*costs[tile])
        if isinstance(tile, Superproject):
            _pay_breakthroughs(player, tile)
        column = build(player, tile) % COLUMNS
        if isinstance(tile, Superproject):
            player.gain({"vp": self._bonus.get("vp_if_superproject", 0)})
        elif "vp_by_column" in self._bonus:
            player.gain({"vp": self._bonus["vp_by_column"][column]})
        return True

    def gives(self, player: AnachronyPlayer, piece: Piece = NOBODY) -> str:
        discount = self._whole_discount(player, piece)
        return self.text + (f", for {describe(discount)} less" if discount else "")

    def _whole_discount(self, player: AnachronyPlayer, piece: Piece) -> Amounts:
        """ANA-CONSTRUCT-7."""
        discount = self._discount
        if piece.counts_as("engineer"):
            discount = total(discount, player.game.box.main["construct"]["engineer_discount"])
        for passive in player.passives("construct_discount"):
            discount = total(discount, passive["assets"])
        return discount

    def _affordable(
        self, player: AnachronyPlayer, piece: Piece, after: Amounts
    ) -> Iterator[tuple[Tile, list[Amounts]]]:
        """What the player can build, each with the costs that they could pay for it."""
        game = player.game
        prices = game.box.prices(player.path, self._whole_discount(player, piece))
        for row in self._rows:
            spot = building_spot(player, row)
            if spot is None:
                continue
            if costs := [cost for cost in prices[spot] if player.can_pay(cost, after)]:
                for building in game.on_offer(row):
                    yield building, costs
        project = game.timeline[player.focus - 1]
        if project and player.breakthroughs:
            costs = [cost for cost in prices[project] if player.can_pay(cost, after)]
            if costs and superproject_spots(player) and _breakthrough_payments(player, project):
                yield project, costs


class FreeConstruct(Task):
    """A construction at no cost. `what` is a building type, "any_building", or "superproject" for any face-up one."""

    def __init__(self, what: str) -> None:
        self._rows = {"any_building": ROWS, "superproject": ()}.get(what, (what,))
        self.name = "building" if what == "any_building" else what
        self.text = f"{a(self.name)} at no cost"

    def _options(self, player: AnachronyPlayer) -> list[Tile]:
        game = player.game
        if not self._rows:
            return [project for project in game.timeline if project] if superproject_spots(player) else []
        rows = [row for row in self._rows if building_spot(player, row) is not None]
        return [building for row in rows for building in game.on_offer(row)]

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return None if self._options(player) else "none on offer has an empty spot to go on"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        prompt = "Build what, at no cost?"
        if tile := player.ask(self._options(player), prompt, optional, tile_id, lambda t: _offer_text(t, [NOTHING])):
            build(player, tile)
        return tile is not None


def tile_id(tile: Tile) -> str:
    return str(tile.id)


def _offer_text(tile: Tile, costs: Sequence[Amounts]) -> str:
    return f"{title(tile.row or 'superproject')}, {tile.vp} VP, for {either(map(describe, costs))}. {tile.text}"


def take_tile(player: AnachronyPlayer, tile: Tile) -> None:
    """Moves a building on offer or a face-up Superproject to the player's `built`, with no cost, spot or effect."""
    game = player.game
    if isinstance(tile, Superproject):
        game.timeline = tuple([None if project is tile else project for project in game.timeline])
        source = game.face_up
    else:
        source = game.primary[tile.row] if game.primary[tile.row].top is tile else game.secondary[tile.row]
    game.move(tile, source, player.built, "{taker} builds {card}")


def build(player: AnachronyPlayer, tile: Tile) -> int:
    """Places a tile that is on offer, resolves what it does when built, and returns its spot."""
    game = player.game
    if isinstance(tile, Superproject):
        spot = choose_spot(player, superproject_spots(player), f"Put {tile} in which row?")
    else:
        found = building_spot(player, tile.row)
        assert found is not None
        spot = found
    take_tile(player, tile)
    fill(player, spot, tile)
    with game.caused_by(tile):
        carry_out(player, tile.on_build)
    return spot


def _breakthrough_payments(player: AnachronyPlayer, project: Superproject) -> list[tuple[str, ...]]:
    """Each different set of the player's Breakthroughs that pays for a Superproject (ANA-CONSTRUCT-6)."""
    payments = {
        tuple(sorted(tiles))
        for option in project.entry["breakthrough_options"]
        for tiles in permutations(player.breakthroughs, len(option))
        if all(map(_fits, tiles, option))
    }
    return sorted(payments)


def _fits(tile: str, wanted: Entry) -> bool:
    shape, icon = BREAKTHROUGHS[tile]
    return wanted["shape"] in (shape, "any") and wanted["icon"] in (icon, "any")


def _pay_breakthroughs(player: AnachronyPlayer, project: Superproject) -> None:
    owed = [Counter(payment) for payment in _breakthrough_payments(player, project)]
    while any(owed):
        tiles = sorted({tile for payment in owed for tile in payment})
        unavoidable = [tile for tile in tiles if all(payment[tile] for payment in owed)]
        paid = player.ask(unavoidable[:1] or tiles, f"Pay which Breakthrough for {project}?", not all(owed), spaced)
        if paid is None:
            return
        player.return_breakthrough(paid)
        owed = [payment - Counter([paid]) for payment in owed if payment[paid]]
