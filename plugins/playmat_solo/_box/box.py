"""The opponents' figures for one rule set, with a player's corrections applied."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playmat.data import ComponentData

DATA = ComponentData(Path(__file__).parents[1] / "components.toml", f"{__package__}.schema:Components")
TOKENS = (2, 3, 4, 5)

Entry = Mapping[str, Any]


class TileSide(NamedTuple):
    """One side of an Action tile: its `action`, if any, and then its gains."""

    action: str = ""
    vp: int = 0
    energy: int = 0
    autoleap: bool = False


class Objective(NamedTuple):
    """A Solo Objective. It counts what the End-game card `measure` counts, and needs `module`, if it names one."""

    id: str
    name: str
    measure: str
    module: str
    at_least: Sequence[int]
    vp: Sequence[int]

    def points(self, count: int) -> int:
        """Those of the highest level reached (SUS-END-1)."""
        reached = [vp for needed, vp in zip(self.at_least, self.vp, strict=True) if count >= needed]
        return reached[-1] if reached else 0

    @property
    def levels(self) -> str:
        return f"{'/'.join(map(str, self.at_least))} for {'/'.join(map(str, self.vp))} VP"


class _Measure(NamedTuple):
    card: str
    module: str


_MODULES_MEASURES = {
    "adventures": _Measure("most_successful_adventures", "pioneers"),
    "guardians": _Measure("most_guardians", "guardians"),
}
"""Every other Objective has the id of its End-game card."""


class Box:
    def __init__(self, overrides: Mapping[str, Any]) -> None:
        data = DATA.load(overrides)
        self.pieces: Entry = data["pieces"]
        self.ai_die: Sequence[int] = data["ai_die"]["faces"]
        self.limits: Entry = data["limits"]
        self.priority: Mapping[str, Sequence[str]] = data["priority"]
        self.vp: Mapping[str, int] = data["vp"]
        self.time_travel_vp: Sequence[int] = data["final_score"]["time_travel"]
        self.anomaly_vp: int = data["final_score"]["anomaly"]

        self.shared_loops: list[Sequence[str]] = [loop["spaces"] for loop in data["loop"]]
        self.token_start: dict[int, str] = {token: data["token_start"][str(token)] for token in TOKENS}
        self.power_up: Mapping[str, int] = data["power_up"]

        self.own_loops: dict[int, Sequence[str]] = {token: data["loops"][str(token)] for token in TOKENS}
        self.energy_pool: Entry = data["energy_pool"]
        self.layouts = {frozenset(layout["modules"]): layout["tiles"] for layout in data["layout"]}
        self.tile_sides = {tile["id"] + side: TileSide(**tile[side]) for tile in data["tile"] for side in "AB"}
        self.objectives = {entry["id"]: _objective(entry) for entry in data["objective"]}
        self.worker_ties: Sequence[str] = data["acquire_guardian"]["worker_ties"]
        self.adventure: Entry = data["adventure"]
        self.upgrade_slots: Mapping[str, int] = data["upgrade_slots"]
        self.card_results: dict[str, Entry] = {entry["id"]: entry for entry in data["card_result"]}


def _objective(entry: Entry) -> Objective:
    id = entry["id"]
    name = id.replace("_", " ").capitalize().replace(" travel", " Travel")
    measure = _MODULES_MEASURES.get(id, _Measure(card=id, module=""))
    return Objective(id, name, measure.card, measure.module, entry["at_least"], entry["vp"])
