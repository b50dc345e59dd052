"""What components.toml, and a player's corrections to it, may hold."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

T = TypeVar("T")


def _all_different(items: list[T]) -> list[T]:
    if len(set(items)) < len(items):
        raise ValueError("it names one of them twice")
    return items


def _starts_with_an_exosuit(spaces: list[str]) -> list[str]:
    if spaces[0] in ("I", "II", "III", "genius", "time_travel", "anomaly", "reboot"):
        raise ValueError("a loop starts on a printed Action that takes an Exosuit, or its token might never stop")
    return spaces


Amount = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=1, le=99)]
Exosuits = Annotated[int, Field(ge=0, le=6)]
Worker = Literal["scientist", "engineer", "administrator", "genius"]
Resource = Literal["titanium", "uranium", "gold", "neutronium"]
Building = Literal["power_plant", "factory", "life_support", "lab"]
Printed = Literal[Building, "superproject", "recruit", "research", "genius", "mine", "time_travel", "anomaly", "reboot"]
TileId = Literal["C01", "C02", "C03", "C09", "C10", "C11"]
ModuleName = Literal["pioneers", "guardians"]
Gain = Literal["vp", "energy", Resource, "tug", Worker, "time_travel_step"]
Deed = Literal["research", "recruit", "adventure", Building, "superproject", "retrieve_warp_tile", "remove_anomaly"]
WorkerOrder = Annotated[list[Worker], Field(min_length=4), AfterValidator(_all_different)]
ResourceOrder = Annotated[list[Resource], Field(min_length=4), AfterValidator(_all_different)]
OwnLoop = Annotated[
    list[Literal[Printed, "I", "II", "III"]],
    Field(min_length=2),
    AfterValidator(_all_different),
    AfterValidator(_starts_with_an_exosuit),
]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Entry(Part):
    basis: Literal["rulebook", "confirmed", "single", "assumed"]


class Pieces(Entry):
    warp_tiles: Amount
    tokens_per_space: Annotated[int, Field(ge=2, le=4)]


class Die(Entry):
    faces: Annotated[list[Annotated[int, Field(ge=2, le=5)]], Field(min_length=1)]


class Limits(Entry):
    buildings_per_type: Amount
    superprojects: Amount
    anomalies: Amount
    paradoxes: Count


class Priority(Entry):
    recruit: WorkerOrder
    mine: ResourceOrder
    discard: ResourceOrder


class Points(Entry):
    failed_action: Amount
    recruit: Amount
    worker_set: Amount
    resource_set: Amount
    breakthrough: Amount
    shape_set: Amount


class FinalScore(Entry):
    time_travel: Annotated[list[Amount], Field(min_length=1, max_length=9, description="By steps made")]
    anomaly: Annotated[int, Field(ge=-99, le=0)]


class SharedLoop(Entry):
    id: str
    spaces: Annotated[list[Printed], Field(min_length=3)]


class TokenStart(Entry):
    two: Printed = Field(alias="2")
    three: Printed = Field(alias="3")
    four: Printed = Field(alias="4")
    five: Printed = Field(alias="5")


class PowerUp(Entry):
    before_impact: Exosuits
    after_impact: Exosuits


class OwnLoops(Entry):
    two: OwnLoop = Field(alias="2")
    three: OwnLoop = Field(alias="3")
    four: OwnLoop = Field(alias="4")
    five: OwnLoop = Field(alias="5")


class Powered(Part):
    base: Exosuits
    max: Exosuits


class EnergyPool(Entry):
    cores: Amount
    exhausted: Amount
    draw: Amount
    before_impact: Powered
    after_impact: Powered


class Tiles(Part):
    first: TileId = Field(alias="I")
    second: TileId = Field(alias="II")
    third: TileId = Field(alias="III")
    genius: TileId | None = None


class Layout(Entry):
    id: str
    modules: list[ModuleName]
    tiles: Tiles


class Side(Part):
    action: Literal["", "adventure", "acquire_guardian"] = ""
    vp: Amount = 0
    energy: Amount = 0
    autoleap: bool = False


class Tile(Entry):
    id: TileId
    A: Side
    B: Side


class Objective(Entry):
    id: str
    at_least: Annotated[list[Amount], Field(min_length=1)]
    vp: list[Amount]

    @model_validator(mode="after")
    def _levels_run_in_step(self) -> Self:
        if len(self.vp) != len(self.at_least) or self.at_least != sorted(self.at_least):
            raise ValueError("`at_least` must rise, and `vp` must have a figure for each of its levels")
        return self


class AcquireGuardian(Entry):
    worker_ties: WorkerOrder


class UpgradeSide(Part):
    base_power: Amount
    power_per_token: Amount


class Adventure(Entry):
    cards_drawn: Count
    power_for_10_deck: Amount
    vp_if_none_met: Amount
    upgrade_ties: ResourceOrder
    A: UpgradeSide
    B: UpgradeSide


class UpgradeSlots(Entry):
    titanium: Amount
    uranium: Amount
    gold: Amount
    neutronium: Amount


class CardResult(Entry):
    id: str
    steps: list[dict[Literal[Gain, Deed], Count]]
    assumed: str = ""


class Components(Part):
    """Corrections to the components of Anachrony's solo opponents."""

    pieces: Pieces
    ai_die: Die
    limits: Limits
    priority: Priority
    vp: Points
    final_score: FinalScore
    loop: list[SharedLoop]
    token_start: TokenStart
    power_up: PowerUp
    loops: OwnLoops
    energy_pool: EnergyPool
    layout: list[Layout]
    tile: list[Tile]
    objective: list[Objective]
    acquire_guardian: AcquireGuardian
    adventure: Adventure
    upgrade_slots: UpgradeSlots
    card_result: list[CardResult]

    @model_validator(mode="after")
    def _the_boards_can_be_played(self) -> Self:
        spaces = [space for loop in self.loop for space in loop.spaces]
        start = self.token_start
        starts = [start.two, start.three, start.four, start.five]
        if len(set(spaces)) < len(spaces):
            raise ValueError("loop: a space is on one loop only, and only once")
        if not set(starts) <= set(spaces) or max(map(starts.count, starts)) > self.pieces.tokens_per_space:
            raise ValueError("token_start: each token starts on a space of a loop that has room for it")
        if len({frozenset(layout.modules) for layout in self.layout}) < len(self.layout):
            raise ValueError("layout: two of them are for the same modules")
        return self
