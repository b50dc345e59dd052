"""The vocabulary of effects that components.toml is written in: each step becomes a task."""

from collections.abc import Callable, Iterable, Sequence

from playmat import Amounts

from .._model.components import Entry, Tile
from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, Piece, Task, carry_out, grant
from .._model.terms import NOTHING, TIRED, describe, either, how_often, plural, title, total
from .._phases.paradox import gain_paradoxes, remove_paradoxes
from .._phases.time import ResourceTravel, TimeTravel, WaterTravel, take_back_warp
from .._phases.turn import ExtraPlacement
from .._tasks.construct import Construct, tile_id
from .._tasks.recruit_research_trade import Exchange, Recruit, Research

CAPITAL_TASKS: dict[str, Task] = {task.name: task for task in (Construct(), Recruit(), Research())}


class Step(Task):
    """An effect that is always possible."""

    def __init__(self, text: str, run: Callable[[AnachronyPlayer, Piece], object]) -> None:
        self.text = text
        self._run = run

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        self._run(player, piece)
        return True


def steps(entry: Entry, field: str = "effect") -> tuple[Task, ...]:
    """The tasks for a component's `effect` or `on_build`."""
    return tuple(_task(step, entry) for step in entry.get(field, ()))


def _task(step: Entry, entry: Entry) -> Task:
    power_plant = entry.get("type") == "power_plant"
    match step:
        case {"op": "gain", "assets": assets}:
            return Step(f"gain {describe(assets)}", lambda player, _: player.receive(assets))
        case {"op": "gain_one_of", "options": options}:
            text = f"gain {either(map(describe, options))}"
            return Step(text, lambda player, _: player.receive_one_of(options, "Gain what?"))
        case {"op": "gain_exosuit"}:
            return Step("gain a powered Exosuit", lambda player, _: player.gain_exosuit())
        case {"op": "gain_morale", "steps": count}:
            return Step(f"gain {count} Morale", lambda player, _: player.gain_morale(count))
        case {"op": "lose_morale", "steps": count}:
            return Step(f"lose {count} Morale", lambda player, _: player.lose_morale(count))
        case {"op": "gain_paradox", "count": count}:
            return Step(f"gain {_paradoxes(count)}", lambda player, _: gain_paradoxes(player, count))
        case {"op": "remove_paradox", "count": count} if entry.get("optional"):
            return Step(f"discard up to {_paradoxes(count)}", lambda player, _: _may_discard(player, count))
        case {"op": "remove_paradox", "count": count}:
            return Step(f"discard {_paradoxes(count)}", lambda player, _: remove_paradoxes(player, count))
        case {"op": "refresh_workers"}:
            return Step("make all Tired Workers Active", lambda player, _: player.refresh_workers())
        case {"op": "return_warp", "up_to": count}:
            text = f"take back up to {count} Warp tiles unpaid" if count > 1 else "you may take back a Warp tile unpaid"
            return Step(text, lambda player, _: take_back_warp(player, count))
        case {"op": "set_focus", "range": reach}:
            return TimeTravel(reach, power_plant)
        case {"op": "standard_action", "choices": choices, "up_to": count, "uses_worker": uses_worker}:
            return _standard_actions(choices, count, uses_worker)
        case {"op": "exchange", "options": options}:
            return Exchange(options)
        case {"op": "special", "rule": rule}:
            return SPECIALS[rule](power_plant)
    raise ValueError(f"{step} is no effect")


def _paradoxes(count: int) -> str:
    return plural(count, "Paradox", "Paradoxes")


def _may_discard(player: AnachronyPlayer, most: int) -> None:
    remove_paradoxes(player, player.choose(range(min(most, player.paradoxes) + 1), "Discard how many Paradoxes?"))


def _standard_actions(choices: Sequence[str], count: int, uses_worker: bool) -> Task:
    tasks = [CAPITAL_TASKS[choice] for choice in choices]

    def run(player: AnachronyPlayer, piece: Piece) -> None:
        for _ in range(count):
            if not grant(player, tasks, piece if uses_worker else NOBODY):
                return

    times = f" up to {how_often(count)}" if count > 1 else ""
    return Step(f"you may {either(map(title, choices))}{times}{' with this Worker' if uses_worker else ''}", run)


def _clone(player: AnachronyPlayer, piece: Piece) -> None:
    if piece.worker:
        player.gain({TIRED[piece.worker]: 1})


def _construct_superproject(player: AnachronyPlayer, piece: Piece) -> None:
    grant(player, [Construct(superproject_only=True)], piece)


def first_refusal(tasks: Iterable[Task], player: AnachronyPlayer, piece: Piece, after: Amounts) -> str | None:
    for task in tasks:
        if reason := task.refusal(player, piece, after):
            return reason
    return None


class Chameleon(Task):
    """ANA-SUPER-6 and ANA-SUPER-7."""

    text = "use the Worker action of anyone's building or Superproject, at its cost and with its retrieval"

    def _options(self, player: AnachronyPlayer, piece: Piece, after: Amounts) -> list[Tile]:
        return [
            tile
            for owner in player.around()
            for tile in owner.built
            if tile.entry["kind"] == "worker"
            and tile not in owner.covered
            and not any(isinstance(task, Chameleon) for task in tile.effect)
            and (tile.entry["worker"] == "any" or piece.counts_as(tile.entry["worker"]))
            and player.can_pay(tile.entry["cost"], after)
            and not first_refusal(tile.effect, player, piece, total(tile.entry["cost"], after))
        ]

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return None if self._options(player, piece, after) else "there is no Worker action to copy (ANA-SUPER-7)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        options = self._options(player, piece, NOTHING)
        tile = player.choose(options, "Copy which action?", label=tile_id, detail=lambda tile: tile.text)
        player.copied = tile
        player.game.log("{} copies {}", player, tile)
        player.pay_cost(tile.entry["cost"])
        with player.game.caused_by(tile):
            carry_out(player, tile.effect, piece)
        return True


SPECIALS: dict[str, Callable[[bool], Task]] = {
    "ANA-BLD-3": WaterTravel,
    "ANA-BLD-4": ResourceTravel,
    "ANA-SUPER-2": lambda _: Step("gain a Tired Worker of the type placed here", _clone),
    "ANA-SUPER-3": lambda _: ExtraPlacement(on_main_board=True),
    "ANA-SUPER-6": lambda _: Chameleon(),
    "ANA-COLLAPSE-6": lambda _: Step("you may Construct a Superproject", _construct_superproject),
}
"""The effects that one rule defines. Each is told whether it is on a Power Plant."""
