"""A player's board and supply, with the common effects that concern nothing else."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from playmat import Amounts, Player, Stock, Zone

from .components import Board, EndgameCard, Entry, Evacuation, Leader, Tile
from .terms import ACTIVE, ANOMALY, COLUMNS, EMPTY_STOCK, EXOSUIT, NOTHING, ROWS, TIRED, WORKERS, a, describe, total

if TYPE_CHECKING:
    from .._game import Anachrony

T = TypeVar("T")
_COLUMNS_OF_WORKERS = tuple((TIRED[worker], ACTIVE[worker]) for worker in WORKERS)


class AnachronyPlayer(Player):
    """A player of Anachrony.

    The stock holds `water`, `energy`, the four Resources, `vp`, and Workers such as "active scientist" and "tired
    genius". A cost may also name `tug`, `any_worker`, or a Worker type, which is paid Active or Tired.
    """

    game: "Anachrony"
    stock: Stock = EMPTY_STOCK
    path: str = ""
    leader: Leader | None = None
    evacuation: Evacuation | None = None
    morale: int = 4
    time_travel: int = 0
    paradoxes: int = 0
    focus: int = 1
    powered: dict[str, int] = {EXOSUIT: 0}
    """The Exosuits on slots, by the word of their kind."""
    warped: dict[str, int] = {}
    """The Era of each Warp tile on the Timeline."""
    breakthroughs: list[str] = []

    built: Zone[Tile] = Zone(ordered=False, label="board")
    spots: tuple[Tile | str | None, ...] = (None,) * (len(ROWS) * COLUMNS)
    """What lies on the building spots, row after row. A Superproject is on two."""
    covered: tuple[Tile, ...] = ()
    """The buildings under an Anomaly."""
    loose_anomalies: int = 0

    placed: list[str] = []
    """This Era's moves whose piece or marker is still there."""
    used: list[str] = []
    """The Worker spaces and Free Actions among those moves."""
    copied: Tile | None = None
    """What the Worker on the Quantum Chameleon copied."""
    set_aside: tuple[str, ...] = ()
    """Workers whose building is gone (ANA-SIDEB-2)."""
    drafting: Zone[EndgameCard] = Zone("owner", label="hand")
    drafted: Zone[EndgameCard] = Zone("owner", label="kept cards")

    @property
    def board(self) -> Board:
        return self.game.box.boards[self.path]

    @property
    def anomalies(self) -> int:
        return self.spots.count(ANOMALY) + len(self.covered) + self.loose_anomalies

    @property
    def paradox_limit(self) -> int:
        return self.board.paradox_limit + self.modifier("paradox_limit")

    @property
    def at_top_morale(self) -> bool:
        return self.morale == len(self.board.morale_vp)

    @property
    def time_travel_left(self) -> int:
        """The steps to the end of the Time Travel track."""
        return len(self.board.time_travel_vp) - 1 - self.time_travel

    def led_by(self, leader: str) -> bool:
        return self.leader is not None and self.leader.id == leader

    def passives(self, name: str) -> list[Entry]:
        """The `passive` tables of that id on the player's uncovered buildings and Superprojects."""
        if not self.built:
            return []
        found = []
        for tile in self.game.box.passive_tiles.get(name, ()):
            if tile in self.built and tile not in self.covered:
                found.append(tile.entry["passive"])
        return found

    def modifier(self, name: str) -> int:
        """The sum of what the game and its modules give for that name in `anachrony_modifiers`."""
        amount = 0
        for modifier in self.game.box.modifiers.get(name, ()):
            amount += modifier(self)
        return amount

    def ask(
        self,
        options: Iterable[T],
        prompt: str,
        optional: bool,
        label: Callable[[T], str] = str,
        detail: Callable[[T], str] | None = None,
    ) -> T | None:
        """`may_choose` if it is `optional`, and otherwise `choose`."""
        choose = self.may_choose if optional else self.choose
        return choose(options, prompt, label=label, detail=detail)

    def receive(self, amounts: Amounts) -> None:
        """Gains assets from the general supply. Workers arrive Active (ANA-FX-1)."""
        self.gain({ACTIVE.get(name, name): amount for name, amount in amounts.items()})

    def receive_one_of(self, options: Sequence[Amounts], prompt: str) -> None:
        """Gains the amounts that the player picks. An answer is the asset's name, where that says enough."""
        names = [" and ".join(option) for option in options]
        if len(set(names)) < len(names):
            names = [describe(option) for option in options]
        by_name = dict(zip(names, options, strict=True))
        self.receive(by_name[self.choose(by_name, prompt, detail=lambda name: describe(by_name[name]))])

    def water_saving(self) -> int:
        """What the Grand Reservoir would still save in this turn (ANA-SUPER-5)."""
        saving = self.modifier("water_discount_per_turn")
        if saving and self.game.turn is self and self.game.phase == "actions":
            return max(saving - self.game.water_saved, 0)
        return 0

    def can_pay(self, cost: Amounts, after: Amounts = NOTHING) -> bool:
        """Whether `pay_cost` could pay that, once the costs `after` are paid."""
        stock = self.stock
        simple = not after
        for name, amount in cost.items():  # settles most cases, and this is the game's hottest test
            if name not in stock:
                simple = False
            elif stock[name] < amount and (name != "water" or stock[name] + self.water_saving() < amount):
                return False
        if simple:
            return True
        cost = total(cost, after)
        water = cost.get("water", 0)
        if water > stock["water"]:
            return water <= stock["water"] + self.water_saving() and stock.covers({**cost, "water": 0})
        return stock.covers(cost)

    def pay_cost(self, *costs: Amounts) -> None:
        """Pays one of the costs of an action, less what the Grand Reservoir saves."""
        cost = costs[0] if len(costs) == 1 else self.choose(filter(self.can_pay, costs), "Pay", label=describe)
        water = cost.get("water", 0)
        saving = min(water, self.water_saving()) if water else 0
        if saving:
            self.game.water_saved += saving
            self.game.log("{} saves {} Water (ANA-SUPER-4)", self, saving)
            cost = {**cost, "water": water - saving}
        if cost:
            self.pay(cost)

    def refresh_workers(self) -> None:
        """Makes all Tired Workers Active (ANA-FX-6)."""
        stock = self.stock
        woken = 0
        for tired, active in _COLUMNS_OF_WORKERS:
            woken += stock[tired]
            stock[active] += stock[tired]
            stock[tired] = 0
        if woken:
            self.game.log("{} makes {} Tired {} Active", self, woken, "Worker" if woken == 1 else "Workers")

    def gain_morale(self, steps: int = 1) -> None:
        """Each step beyond the top gives VP instead (ANA-MORALE-2)."""
        for _ in range(steps):
            if self.at_top_morale:
                self.game.log("{}'s Morale is at the top", self)
                self.gain({"vp": self.board.vp_for_morale_above_top})
            else:
                self.morale += 1
                self.game.log("{}'s Morale rises to {}", self, self.morale)

    def lose_morale(self, steps: int = 1) -> None:
        """Each step beyond the bottom costs a Worker instead (ANA-MORALE-3 to ANA-MORALE-5)."""
        for _ in range(steps):
            if self.morale > 1:
                self.morale -= 1
                self.game.log("{}'s Morale falls to {}", self, self.morale)
            elif not self.modifier("no_low_morale_penalty"):
                self.game.log("{}'s Morale is at the bottom", self)
                self.lose({"any_worker": 1})

    def advance_time_travel(self, steps: int = 1) -> None:
        """Moves along the Time Travel track, as far as it goes (ANA-TIME-7)."""
        if steps := min(steps, self.time_travel_left):
            self.time_travel += steps
            self.game.log("{} reaches step {} of the Time Travel track", self, self.time_travel)

    def in_use(self, kind: str = EXOSUIT) -> int:
        """How many Exosuits of the kind with that word stand on spaces."""
        placements = self.game.box.placements
        return sum([placements[move].piece.exosuit == kind for move in self.placed])

    def spare(self, kind: str = EXOSUIT) -> int:
        """How many Exosuits of the kind with that word are in the supply, unpowered."""
        return self.game.box.exosuit_kinds[kind].owned(self) - self.powered[kind] - self.in_use(kind)

    def can_gain_exosuit(self) -> bool:
        """Whether there is a spare Exosuit, and a slot without one."""
        return sum(self.powered.values()) < len(self.board.exosuit_slot) and any(map(self.spare, self.powered))

    def gain_exosuit(self) -> None:
        """Powers an Exosuit of a kind of the player's choice, if that is possible (ANA-FX-4)."""
        if self.can_gain_exosuit():
            kind = self.choose(filter(self.spare, self.powered), "Power up which kind of Exosuit?")
            self.powered[kind] += 1
            self.game.log("{} gains a powered {}", self, self.game.box.exosuit_kinds[kind].name)
        else:
            self.game.log("{} has no Exosuit to power up, or no slot for one", self)

    def take_breakthrough(self, tile: str) -> None:
        """Takes a Breakthrough, such as "circle warfare", from the supply."""
        self.game.breakthrough_supply[tile] -= 1
        self.breakthroughs = sorted([*self.breakthroughs, tile])

    def return_breakthrough(self, tile: str) -> None:
        """Puts one of the player's Breakthroughs back in the supply."""
        self.breakthroughs.remove(tile)
        self.game.breakthrough_supply[tile] += 1
        self.game.log("{} gives up {} Breakthrough", self, a(tile))

    def busy_workers(self) -> list[str]:
        """The true types of the Workers that are on spaces or set aside."""
        placements = self.game.box.placements
        pieces = [placements[move].piece for move in self.placed]
        return [piece.worker for piece in pieces if piece.worker] + list(self.set_aside)
