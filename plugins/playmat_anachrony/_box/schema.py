"""What components.toml, and any correction of it, may hold. Figures that would break play are refused."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, get_args

from pydantic import ConfigDict, Field, create_model, model_validator

from .._model.terms import CAPITAL_ACTIONS, ICONS, ROWS, SHAPES, WORKERS
from .._phases.scoring import ENDGAME_MEASURES
from .schema_parts import (
    Admitted,
    Amounts,
    AnyIcon,
    AnyShape,
    Assets,
    Basis,
    CapitalAction,
    Count,
    Exchange,
    Few,
    Model,
    Name,
    Passive,
    PathId,
    Points,
    Positive,
    Resource,
    Row,
    Shape,
    Slot,
    Sourced,
    StartAsset,
    Step,
    Tally,
    WarpAsset,
    Worker,
    fields_named,
    require,
)


class ByPlayers(Model):
    two: Count = Field(alias="2")
    three: Count = Field(alias="3")
    four: Count = Field(alias="4")

    def by_count(self) -> dict[int, int]:
        return {2: self.two, 3: self.three, 4: self.four}


class Figures(Sourced):
    edition: str
    min_players: Literal[2]
    max_players: Literal[4]
    eras: int = Field(ge=1, le=11)
    impact_after_era: Positive
    endgame_cards_in_play: Count
    extra_water_by_seat: list[Count] = Field(min_length=4, max_length=4)
    exosuits_per_player: Count
    max_warps_per_era: int = Field(ge=0, le=3)
    paradox_limit: Positive
    unpaid_warp_vp: Points
    evacuation_max_vp: Count
    evacuation_penalty_vp: Points


class ParadoxDie(Sourced):
    faces: list[Count] = Field(min_length=1)


class ShapeDie(Sourced):
    faces: list[Shape]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        require(set(self.faces) == set(SHAPES), "every shape must be on it, or a Research might never end")
        return self


class IconDie(Sourced):
    faces: list[AnyIcon]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        require(set(self.faces) >= set(ICONS), "every icon must be on it, or a Research might never end")
        return self


class Dice(Model):
    paradox: ParadoxDie
    research_shape: ShapeDie
    research_icon: IconDie


class Breakthroughs(Sourced):
    copies_of_each_pair: Few
    vp_each: Points
    vp_per_set_of_three_shapes: Points


class HexSpace(Model):
    id: Literal["upper", "middle", "lower", "left", "right"]
    water: Count
    min_players: Literal[2, 3, 4]
    first_player: bool = False
    extra: Resource | None = None


Bonuses = Annotated[list[Annotated[Assets, Field(min_length=1)]], Field(min_length=1)]


class RecruitBonus(Model):
    scientist: Bonuses
    engineer: Bonuses
    administrator: Bonuses
    genius: Bonuses


_ACTION_FIELDS = {
    "construct": ("spaces", "engineer_discount"),
    "recruit": ("spaces", "engineer_may_take_genius", "bonus"),
    "research": ("spaces",),
    "world_council": ("spaces",),
    "mine": ("spaces", "motivated_worker"),
    "purify_water": ("water", "scientist_extra_water"),
    "trade": ("exchanges", "administrator_exchanges", "options"),
    "evacuation": ("penalty_slot_by_players",),
}


class MainAction(Sourced):
    id: str
    capital: bool
    pool: bool
    workers: list[Worker]
    spaces: list[HexSpace] = []
    engineer_discount: Assets = {}
    engineer_may_take_genius: bool = False
    bonus: RecruitBonus | None = None
    motivated_worker: Worker | None = None
    water: Count = 0
    scientist_extra_water: Count = 0
    exchanges: Few = 1
    administrator_exchanges: Few = 1
    options: list[Exchange] = []
    penalty_slot_by_players: ByPlayers | None = None

    @model_validator(mode="after")
    def _playable(self) -> Self:
        fields = _ACTION_FIELDS[self.id]
        self.only(fields, ("capital", "pool", "workers"), self.id)
        kind = (self.id in CAPITAL_ACTIONS, "spaces" not in fields)
        require((self.capital, self.pool) == kind, "`capital` and `pool` cannot be changed")
        names = ["left", "right"] if self.id == "world_council" else ["upper", "middle", "lower"]
        require(self.pool or [space.id for space in self.spaces] == names, f"its spaces must be {', '.join(names)}")
        require(self.pool or self.spaces[0].min_players == 2, "its first space must exist with 2 players")
        own = {"mine": ["extra"], "world_council": ["first_player"]}.get(self.id, [])
        for space in self.spaces:
            space.only(own, ("water", "min_players"), f"the {space.id} space")
        return self


class RecruitCard(Sourced):
    id: int
    workers: list[Worker] = Field(min_length=1, max_length=9)


class MineCard(Sourced):
    id: int
    resources: list[Resource] = Field(min_length=1, max_length=9)


class WarpTile(Sourced):
    id: str
    asset: dict[WarpAsset, Positive] = Field(min_length=1)
    water_to_warp: Count

    @model_validator(mode="after")
    def _one_exosuit(self) -> Self:
        alone = "powered_exosuit" not in self.asset or self.asset == {"powered_exosuit": 1}
        require(alone, "a tile that shows an Exosuit shows just one, and nothing else")
        return self


class Tile(Sourced):
    vp: Points
    kind: Literal["worker", "free", "passive", "none"]
    worker: Admitted | None = None
    cost: Amounts | None = None
    retrieve: Literal["tired", "motivated", "motivated_if_administrator", "dies"] | None = None
    effect: list[Step] = Field([], max_length=9)
    on_build: list[Step] = Field([], max_length=9)
    passive: Passive | None = None
    range_score: Count = 0
    text: str = Field("", description="A remark. What the tile does is worded from its other fields.")
    effect_basis: Basis

    @model_validator(mode="after")
    def _fits_kind(self) -> Self:
        needs = {
            "worker": ("worker", "cost", "retrieve", "effect"),
            "free": ("cost", "effect"),
            "passive": ("passive",),
        }
        for field in needs.get(self.kind, ()):
            require(field in self.model_fields_set, f"a tile of kind {self.kind} needs `{field}`")
        workers = {*WORKERS, "any_worker"} & set(self.cost or ())
        require(self.kind != "worker" or not workers, "the cost of a Worker space cannot hold a Worker")
        copies = any(step.rule == "ANA-SUPER-6" for step in self.effect)
        require(not copies or self.kind == "worker", "only a Worker space can copy another (ANA-SUPER-6)")
        places = any(step.rule == "ANA-SUPER-3" for step in self.effect)
        require(not places or self.kind == "free", "only a Free Action can add a placement (ANA-SUPER-3)")
        return self


class Building(Tile):
    id: int
    type: Row
    variable_cost: Literal["water", "tug"] | None = None


class WantedBreakthrough(Model):
    shape: AnyShape
    icon: AnyIcon


class Superproject(Tile):
    id: str
    name: Name
    build_cost: Amounts
    breakthrough_options: list[Annotated[list[WantedBreakthrough], Field(min_length=1, max_length=3)]] = Field(
        min_length=1
    )


class Anomaly(Sourced):
    vp: Points
    kind: Literal["worker"]
    worker: Admitted
    cost_options: list[Assets] = Field(min_length=1)
    text: str = ""


RowCosts = Annotated[list[Amounts], Field(min_length=3, max_length=3)]
SlotCosts = Annotated[list[Assets], Field(min_length=1, max_length=3)]
SpotCost = create_model("SpotCost", __base__=Model, **fields_named(ROWS, RowCosts))
ExosuitSlots = create_model("ExosuitSlots", __base__=Model, **fields_named(get_args(Slot), SlotCosts))


class PlayerBoard(Sourced):
    id: str
    spot_cost: SpotCost  # type: ignore[valid-type]
    exosuit_slot: ExosuitSlots  # type: ignore[valid-type]
    water_per_empty_slot: Count
    slots_covered_at_impact: list[Slot]
    morale_vp: list[Points] = Field(min_length=7, max_length=7)
    supply_water: list[Count] = Field(min_length=7, max_length=7)
    morale_start: int = Field(ge=1, le=7)
    vp_for_morale_above_top: Count
    supply_kind: Literal["worker", "free"]
    supply_motivates_administrator: bool
    time_travel_vp: list[Points] = Field(min_length=1, max_length=20)
    paradox_limit: Positive | None = None
    special_rules: list[Literal[tuple(f"ANA-SIDEB-{n}" for n in range(2, 10))]]  # type: ignore[valid-type]


BoardId = Literal["A", "dominance_B", "harmony_B", "progress_B", "salvation_B"]


class Sides(Model):
    A: BoardId
    B: BoardId


class Path(Sourced):
    id: PathId
    name: Name
    start_assets: dict[StartAsset, Count]
    start_active: list[Worker]
    start_tired: list[Worker]
    start_random_breakthroughs: int = Field(ge=0, le=3)
    boards: Sides
    leaders: list[str] = Field(min_length=1)
    evacuations: list[str] = Field(min_length=1)


class Evacuation(Sourced):
    id: str
    name: Name
    path: PathId
    requires: dict[Tally, Count]
    base_vp: Points
    set: dict[Tally, Positive] = Field(min_length=1)
    vp_per_set: Points


class Leader(Sourced):
    id: str
    name: Name
    path: PathId
    ability: str
    timing: str = Field(description="For information: the ability goes by the Leader's id.")
    rule: str
    water: Positive | None = None
    text: str


class CollapsingTile(Sourced):
    id: str
    action: CapitalAction
    discount: Assets = {}
    vp_by_column: list[Count] = Field([], min_length=3, max_length=3)
    vp_if_superproject: Count = 0
    recruit_bonus_times: Few = 1
    extra_dice_set: Literal[0, 1] = 0
    effect: list[Step] = Field([], max_length=9)
    optional: bool = False
    text: str = Field("", description="A remark. What the tile does is worded from its other fields.")

    @model_validator(mode="after")
    def _fits_action(self) -> Self:
        require(self.id.startswith(self.action), "a tile cannot be moved to another action")
        bonuses = {"construct": ("discount", "vp_by_column", "vp_if_superproject"), "recruit": ("recruit_bonus_times",)}
        self.only(
            (),
            ("action", "effect", "optional", *bonuses.get(self.action, ("extra_dice_set",))),
            f"a {self.action} tile",
        )
        return self


class EndgameCard(Sourced):
    id: str
    vp: Points
    measure: str = Field(description="For information: what is counted goes by the card's id.")


class Draft(Sourced):
    dealt_by_players: ByPlayers
    kept_by_players: ByPlayers
    added_by_players: ByPlayers

    @model_validator(mode="after")
    def _dealable(self) -> Self:
        for players, dealt in self.dealt_by_players.by_count().items():
            require(
                players * dealt <= len(ENDGAME_MEASURES),
                f"there are too few cards to deal {dealt} to {players} players",
            )
            require(
                1 <= self.kept_by_players.by_count()[players] <= dealt, f"{players} players must keep 1 to {dealt} each"
            )
        return self


class Components(Model):
    """Corrections to the components of Anachrony. An entry needs only its id and the fields that change."""

    model_config = ConfigDict(title="Anachrony components")
    game: Figures
    dice: Dice
    breakthroughs: Breakthroughs
    main_action: list[MainAction]
    recruit_card: list[RecruitCard]
    mine_card: list[MineCard]
    warp_tile: list[WarpTile]
    building: list[Building]
    anomaly: Anomaly
    superproject_breakthrough_names: Sourced
    superproject: list[Superproject]
    player_board: list[PlayerBoard]
    path: list[Path]
    evacuation: list[Evacuation]
    leader: list[Leader]
    collapsing_tile: list[CollapsingTile]
    endgame_card: list[EndgameCard]
    endgame_condition_draft: Draft

    @model_validator(mode="after")
    def _paths_own_their_cards(self) -> Self:
        cards: dict[str, Iterable[Leader | Evacuation]] = {"leaders": self.leader, "evacuations": self.evacuation}
        for path in self.path:
            for field, entries in cards.items():
                own = sorted(entry.id for entry in entries if entry.path == path.id)
                complaint = f"path.{path.id}.{field} must list those whose `path` it is: {', '.join(own) or 'none'}"
                require(sorted(getattr(path, field)) == own, complaint)
        return self
