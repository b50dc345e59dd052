"""What components.toml, and a player's corrections to it, may hold."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Amount = Annotated[int, Field(ge=0, le=99)]
Worker = Literal["scientist", "engineer", "administrator", "genius"]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")
    basis: Literal["rulebook", "confirmed", "assumed"]


class Spot(Entry):
    water_cost: Amount
    actions: Annotated[list[Literal["construct", "recruit", "research"]], Field(min_length=1)]
    acts_as: Worker


class MostGuardians(Entry):
    name: Annotated[str, Field(min_length=1)]
    name_cs: Annotated[str, Field(min_length=1)]
    vp: Amount


class Price(Entry):
    spot: Annotated[int, Field(ge=1, le=6)]
    workers: Annotated[list[Literal["any", Worker]], Field(min_length=1, description="One item for each Worker paid")]
    assets: dict[Literal["water", "energy", "titanium", "uranium", "gold", "neutronium", "tug"], Amount]
    assumed: list[Literal["workers", "assets"]] = []


class Components(BaseModel):
    """Corrections to the components of Guardians of the Council."""

    model_config = ConfigDict(extra="forbid")
    action_space: Spot
    most_guardians: MostGuardians
    guardian: list[Price]
