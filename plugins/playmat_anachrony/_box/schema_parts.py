"""What the models of the component tables are made of: words, amounts, and the steps of effects."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from .._boards.effects import SPECIALS
from .._model.terms import ASSETS, CAPITAL_ACTIONS, ICONS, PATHS, RESOURCES, ROWS, SHAPES, WORKERS
from .._phases.scoring import TALLIES
from .catalogue import PASSIVES

_STEP_FIELDS = {
    "gain": ("assets",),
    "gain_one_of": ("options",),
    "gain_exosuit": (),
    "gain_morale": ("steps",),
    "lose_morale": ("steps",),
    "gain_paradox": ("count",),
    "remove_paradox": ("count",),
    "refresh_workers": (),
    "return_warp": ("up_to",),
    "set_focus": ("range",),
    "standard_action": ("choices", "up_to", "uses_worker"),
    "exchange": ("options",),
    "special": ("rule",),
}

# The words are those of the rules, so the two cannot drift apart. Only pydantic needs to know them.
if TYPE_CHECKING:
    Asset = str
    Held = str
    Gained = str
    StartAsset = str
    WarpAsset = str
    Tally = str
    Row = str
    Worker = str
    Admitted = str
    Resource = str
    Shape = str
    AnyShape = str
    AnyIcon = str
    CapitalAction = str
    PathId = str
    PassiveId = str
    SpecialRule = str
    Op = str
else:
    Op = Literal[tuple(_STEP_FIELDS)]
    Gained = Literal[(*ASSETS, "tug", "vp", *WORKERS)]
    Asset = Literal[(*ASSETS, "tug", "vp")]
    Held = Literal[(*ASSETS, "tug", "vp", *WORKERS, "any_worker")]
    WarpAsset = Literal[(*ASSETS, *WORKERS, "powered_exosuit")]
    StartAsset = Literal[(*ASSETS, "vp")]
    Tally = Literal[tuple(TALLIES)]
    Row = Literal[ROWS]
    Worker = Literal[WORKERS]
    Resource = Literal[RESOURCES]
    Admitted = Literal[(*WORKERS, "any")]
    Shape = Literal[SHAPES]
    AnyShape = Literal[(*SHAPES, "any")]
    AnyIcon = Literal[(*ICONS, "any")]
    CapitalAction = Literal[CAPITAL_ACTIONS]
    PathId = Literal[PATHS]
    PassiveId = Literal[tuple(PASSIVES)]
    SpecialRule = Literal[tuple(SPECIALS)]

Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Few = Annotated[int, Field(ge=1, le=9)]
Points = Annotated[int, Field(ge=-99, le=99)]
Assets = dict[Asset, Count]
Amounts = dict[Held, Count]
Basis = Literal["confirmed", "single", "assumed"]
Slot = Literal["top_left", "top_middle", "top_right", "bottom_left", "bottom_middle", "bottom_right"]
Name = Annotated[str, Field(min_length=1, max_length=60)]


def fields_named(names: Iterable[str], kind: Any, default: Any = ...) -> dict[str, Any]:
    return dict.fromkeys(names, (kind, default))


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    def only(self, needed: Iterable[str], allowed: Iterable[str], what: str) -> None:
        """Refuses a field that is missing, or one that would have no effect."""
        given = self.model_fields_set - {"id", "op", "basis", "note", "text"}
        for field in needed:
            require(field in given, f"{what} needs `{field}`")
        if unused := given - {*needed, *allowed}:
            raise ValueError(f"{what} has no use for `{min(unused)}`")


class Sourced(Model):
    basis: Basis
    note: str = ""


class Exchange(Model):
    give: Assets
    get: Assets


Option = create_model(
    "Option",
    __base__=Model,
    __doc__="Amounts for `gain_one_of`, or `give` and `get` for `exchange`.",
    give=(Assets, {}),
    get=(Assets, {}),
    **fields_named(get_args(Gained), Count, 0),
)


class Step(Model):
    op: Op
    assets: dict[Gained, Count] = {}
    options: list[Option] = Field([], min_length=1)  # type: ignore[valid-type]
    steps: Few = 1
    count: Few = 1
    up_to: Few = 1
    range: Positive = 1
    choices: list[CapitalAction] = Field([], min_length=1)
    uses_worker: bool = False
    rule: SpecialRule | None = None

    @model_validator(mode="after")
    def _fits_op(self) -> Self:
        self.only(_STEP_FIELDS[self.op], (), self.op)
        options: list[Model] = self.options
        for option in options:
            require(option.model_fields_set, "an option cannot be empty")
            if self.op == "exchange":
                option.only(("give", "get"), (), "an option of exchange")
            else:
                option.only((), get_args(Gained), f"an option of {self.op}")
        return self


class Passive(Model):
    id: PassiveId
    amount: Count = 1
    assets: Assets = {}
    water: Count = 0
    rule: str = ""

    @model_validator(mode="after")
    def _fits_id(self) -> Self:
        wording = PASSIVES[self.id]
        self.only([field for field in ("amount", "assets", "water") if f"{{{field}}}" in wording], ("rule",), self.id)
        return self
