"""The Power-up phase."""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import combinations, product
from typing import TYPE_CHECKING

from playmat import Action, Amounts

from .._model.components import Board, ExosuitKind
from .._model.player import AnachronyPlayer
from .._model.terms import NOTHING, describe, either, title, total

if TYPE_CHECKING:
    from .._game import Anachrony


def slot_costs(board: Board, covered: bool) -> list[list[Amounts]]:
    """For each number of Exosuits, the different costs of that many uncovered slots.

    A cost that is simply more than another is left out: every empty slot yields the same, so it could gain nothing.
    """
    slots = [
        cost for slot, cost in board.exosuit_slot.items() if not (covered and slot in board.slots_covered_at_impact)
    ]
    by_count = []
    for count in range(len(slots) + 1):
        costs: list[Amounts] = []
        for chosen in combinations(slots, count):
            for payments in product(*chosen):
                summed = reduce(total, payments, NOTHING)
                cost = {asset: amount for asset, amount in summed.items() if amount}  # 0 of something is nothing
                if cost not in costs:
                    costs.append(cost)
        by_count.append([cost for cost in costs if not any(_dearer(cost, other) for other in costs)])
    return by_count


def power_choices(kinds: Sequence[ExosuitKind], slots: int) -> dict[tuple[int, ...], Action]:
    """The action for each number of each kind of Exosuit."""
    actions = {}
    for counts in product(range(slots + 1), repeat=len(kinds)):
        if sum(counts) <= slots:
            others = "".join(f" and {n} {kind.plural}" for kind, n in zip(kinds[1:], counts[1:], strict=True) if n)
            actions[counts] = Action(f"power {counts[0]}{others}", _power_up, counts, detail=_detail, about=())
    return actions


def slots_covered(player: AnachronyPlayer) -> bool:
    """ANA-IMPACT-4 and ANA-LEADER-8."""
    return bool(player.game.collapsing) and not player.led_by("amena")


def costs_by_count(player: AnachronyPlayer) -> list[list[Amounts]]:
    return player.game.box.slot_costs(player.path, slots_covered(player))


def power_actions(game: "Anachrony", player: AnachronyPlayer) -> list[Action]:
    by_count = costs_by_count(player)
    most = len(by_count) - 1
    while not can_afford(player, by_count[most]):
        most -= 1
    spare = [range(min(player.spare(kind), most) + 1) for kind in player.powered]
    choices = game.box.power_choices
    return [choices[counts] for counts in product(*spare) if sum(counts) <= most]


def can_afford(player: AnachronyPlayer, costs: Sequence[Amounts]) -> bool:
    return any(map(player.stock.covers, costs)) or bool(player.led_by("wolfe") and _exchanges(player, costs))


def _income(player: AnachronyPlayer, count: int) -> int:
    return (len(costs_by_count(player)) - 1 - count) * player.board.water_per_empty_slot


def _detail(player: AnachronyPlayer, counts: tuple[int, ...]) -> str:
    costs = costs_by_count(player)[sum(counts)]
    price = either(map(describe, [cost for cost in costs if player.stock.covers(cost)] or costs))
    income = _income(player, sum(counts))
    parts = [f"pay {price}"] if any(costs[0].values()) or len(costs) > 1 else []
    if income:
        parts.append(f"gain {income} Water")
    if any(counts[1:]):  # The move gives the first kind no name, and the others always in the plural.
        parts.insert(0, _in_words(player.game.box.exosuit_kinds.values(), counts))
    return "; ".join(parts) or "free"


def _dearer(cost: Amounts, other: Amounts) -> bool:
    return cost != other and all(cost.get(name, 0) >= amount for name, amount in other.items())


def _in_words(kinds: Iterable[ExosuitKind], counts: tuple[int, ...]) -> str:
    parts = [f"{n} {kind.name if n == 1 else title(kind.plural)}" for kind, n in zip(kinds, counts, strict=True) if n]
    return " and ".join(parts) or "no Exosuit"


def _power_up(player: AnachronyPlayer, counts: tuple[int, ...]) -> None:
    game = player.game
    count = sum(counts)
    wolfe = player.led_by("wolfe")
    costs = costs_by_count(player)[count]
    if wolfe:
        _exchange(player, costs, "before paying for the slots")
    payable = filter(player.stock.covers, costs)
    player.pay(player.choose(payable, "Pay what for the slots?", label=describe))
    player.powered = dict(zip(player.powered, counts, strict=True))
    game.log("{} powers up {}", player, partial(_in_words, game.box.exosuit_kinds.values(), counts))
    player.gain({"water": _income(player, count)})
    if wolfe:
        _exchange(player, [NOTHING], "after the income")
    following = player.around()[1]
    if following is game.first_player:
        game.end_phase()
    else:
        game.give_turn(following)


def _rate(player: AnachronyPlayer) -> int:
    return int(player.game.box.leaders["wolfe"].entry["water"])


def _exchanges(player: AnachronyPlayer, costs: Sequence[Amounts]) -> list[int]:
    """The net numbers of Energy Cores that Wolfe could buy and still pay one of the costs (ANA-LEADER-3)."""
    stock = player.stock
    numbers: set[int] = set()
    for cost in costs:
        if stock.covers({**cost, "energy": 0, "water": 0}):
            fewest = cost.get("energy", 0) - stock["energy"]
            most = (stock["water"] - cost.get("water", 0)) // _rate(player)
            numbers.update(range(fewest, most + 1))
    return sorted(numbers, key=lambda number: (abs(number), number))


def _exchange(player: AnachronyPlayer, costs: Sequence[Amounts], when: str) -> None:
    def swap(bought: int) -> tuple[Amounts, Amounts]:
        water = {"water": abs(bought) * _rate(player)}
        energy = {"energy": abs(bought)}
        return (water, energy) if bought > 0 else (energy, water)

    def detail(bought: int) -> str:
        return " for ".join(map(describe, swap(bought))) if bought else "no exchange"

    with player.game.caused_by(player.leader):
        prompt = f"Buy how many Energy Cores {when}? A negative number sells."
        give, get = swap(player.choose(_exchanges(player, costs), prompt, detail=detail))
    player.pay(give)
    player.gain(get)
