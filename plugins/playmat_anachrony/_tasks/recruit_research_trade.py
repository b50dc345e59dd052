"""Recruit, Research and Trade with Nomads."""

from collections.abc import Sequence

from playmat import Amounts

from .._model.components import Entry
from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, Piece, Task
from .._model.terms import ACTIVE, BREAKTHROUGHS, ICONS, NOTHING, SHAPES, WORKERS, a, describe, either, spaced, title


class Recruit(Task):
    """The Recruit action, with the Worker's bonus taken `bonus_times`."""

    name = "recruit"
    text = "a Worker from the pool, with its bonus"

    def __init__(self, bonus_times: int = 1) -> None:
        self._bonus_times = bonus_times

    def _options(self, player: AnachronyPlayer, piece: Piece) -> list[str]:
        game = player.game
        no_genius = piece.role == "engineer" and not game.box.main["recruit"]["engineer_may_take_genius"]
        return [w for w in WORKERS if w in game.recruit_pool and not (no_genius and w == "genius")]

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        if barred := player.game.box.barred["recruit"].get(piece.role):
            return barred
        if not player.game.recruit_pool:
            return "the Recruit pool is empty (ANA-TURN-8)"
        if piece.role == "engineer" and not self._options(player, piece):
            return "an Engineer cannot recruit a Genius, and the pool has no other Worker (ANA-RECRUIT-1)"
        return None

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        game = player.game
        bonus = game.box.main["recruit"]["bonus"]
        options = self._options(player, piece)
        worker = player.ask(options, "Recruit whom?", optional, str, lambda w: f"and {either(map(describe, bonus[w]))}")
        if worker is None:
            return False
        game.recruit_pool.remove(worker)
        player.stock[ACTIVE[worker]] += 1
        game.log("{} recruits {}", player, a(worker))
        for _ in range(self._bonus_times):
            player.receive_one_of(bonus[worker], "Take which Recruit bonus?")
        return True

    def gives(self, player: AnachronyPlayer, piece: Piece = NOBODY) -> str:
        options = self._options(player, piece)
        return f"{either(map(a, options))}, with the bonus" if options else self.text


class Research(Task):
    """The Research action. With `extra_dice`, the second die may be set too."""

    name = "research"

    def __init__(self, extra_dice: int = 0) -> None:
        self._sets_both = extra_dice > 0
        self.text = "a Breakthrough" + (", setting both dice" if self._sets_both else "")

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        if barred := player.game.box.barred["research"].get(piece.role):
            return barred
        return None if any(player.game.breakthrough_supply.values()) else "no Breakthrough is left (ANA-RESEARCH-4)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        supply = player.game.breakthrough_supply
        prices = [{"water": passive["water"]} for passive in player.passives("set_second_research_die")]
        price = NOTHING if self._sets_both else next(filter(player.can_pay, prices), None)
        named = [tile for tile in supply if supply[tile]] if price is not None else []

        def detail(setting: str) -> str:
            if setting in named:
                return "set both dice" + (f" for {describe(price)}" if price else "")
            return f"roll the {'icon' if setting in SHAPES else 'shape'} die"

        setting = player.ask([*SHAPES, *ICONS, *named], "Set a Research die to what?", optional, spaced, detail)
        if setting is None:
            return False
        if setting in named:
            player.pay_cost(price or NOTHING)
            tile = setting
        else:
            tile = _roll_for_breakthrough(player, setting)
        player.take_breakthrough(tile)
        player.game.log("{} takes {} Breakthrough", player, a(tile))
        return True


def _roll_for_breakthrough(player: AnachronyPlayer, setting: str) -> str:
    """Rolls the die that is not set, and rerolls until a tile in stock shows (ANA-RESEARCH-3)."""
    game = player.game
    in_stock = [BREAKTHROUGHS[tile] for tile, count in game.breakthrough_supply.items() if count]
    shape = icon = setting
    die = "icon" if setting in SHAPES else "shape"
    rerolling = False
    while True:
        face = game.roll(game.box.dice[f"research_{die}"], f"research_{die}")
        game.log("{} rolls {} on the {} die", player, '"?"' if face == "any" else title(face), die)
        if face == "any":
            icons = [tile_icon for tile_shape, tile_icon in in_stock if tile_shape == shape]
            fitting = icons or [tile_icon for _, tile_icon in in_stock]
            face = player.choose(fitting, f"Name the icon of the {shape} Breakthrough", label=spaced)
        if die == "shape":
            shape = face
        else:
            icon = face
        if (shape, icon) in in_stock:
            return f"{shape} {icon}"
        game.log("No {} Breakthrough is left", title(f"{shape} {icon}"))
        hits = {
            "shape": any((other, icon) in in_stock for other in SHAPES),
            "icon": any((shape, other) in in_stock for other in ICONS),
        }
        # A reroll that cannot hit would let the question go on for ever. If neither can, both dice must change,
        # and the player says once which goes first.
        if hitting := [die for die in hits if hits[die]]:
            die = player.choose(hitting, "Reroll which die?")
        elif not rerolling:
            die = player.choose(hits, "Reroll which die first?")
        rerolling = True


class Trade(Task):
    """Trade with Nomads: one exchange, or more for an Administrator. Only an exchange counts as carrying it out."""

    name = "trade"
    text = "an exchange with the Nomads"

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return Exchange(player.game.box.main["trade"]["options"]).refusal(player, piece, after)

    def exchanges(self, player: AnachronyPlayer, piece: Piece) -> int:
        entry = player.game.box.main["trade"]
        return int(entry["administrator_exchanges" if piece.counts_as("administrator") else "exchanges"])

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        exchange = Exchange(player.game.box.main["trade"]["options"])
        made = 0
        while made < self.exchanges(player, piece) and exchange.perform(player, optional=optional or made > 0):
            made += 1
        return made > 0


class Exchange(Task):
    """Pays one option's `give` and takes its `get`. The Grand Reservoir saves nothing."""

    def __init__(self, options: Sequence[Entry]) -> None:
        self._options = options

    @property
    def text(self) -> str:  # type: ignore[override]
        return f"swap {either(map(_exchange_text, self._options))}"

    def _payable(self, player: AnachronyPlayer) -> list[Entry]:
        return [option for option in self._options if player.stock.covers(option["give"])]

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return None if self._payable(player) else "there is nothing to exchange (ANA-FX-2)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        if option := player.ask(self._payable(player), "Exchange what?", optional, _exchange_text):
            player.pay(option["give"])
            player.receive(option["get"])
        return option is not None


def _exchange_text(option: Entry) -> str:
    return f"{describe(option['give'])} for {describe(option['get'])}"
