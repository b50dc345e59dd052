"""What components.toml, and a player's corrections to it, may hold."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Amount = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=1, le=99)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Name = Annotated[str, Field(min_length=1)]
DeckId = Literal["5+", "10+"]
Worker = Literal["any", "scientist", "engineer", "administrator", "genius"]
Resource = Literal["titanium", "uranium", "gold", "neutronium", "tug"]
Asset = Literal[Resource, "water", "energy", "vp", "scientist", "engineer", "administrator", "genius", "morale"]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Sourced(Table):
    basis: Literal["rulebook", "confirmed", "assumed"]


class Gain(Table):
    do: Literal["gain"]
    what: Literal[Asset, "paradox", "time_travel_step", "powered_exosuit"]
    n: Count


class Lose(Table):
    do: Literal["lose"]
    what: Literal[Asset, "worker", "breakthrough"]
    n: Count


class Actions(Table):
    do: Literal["action"]
    one_of: Annotated[list[Literal["construct", "recruit", "research", "trade", "adventure"]], Field(min_length=1)]
    n: Count
    extra_set_dice: Annotated[int, Field(ge=0, le=1)] = 0


class ConstructFree(Table):
    do: Literal["construct_free"]
    what: Literal["power_plant", "factory", "life_support", "lab", "any_building", "superproject"]
    n: Count


class Repair(Table):
    do: Literal["retrieve_warp_tile", "remove_anomaly"]
    n: Count


Reward = Annotated[Gain | Actions | ConstructFree | Repair, Field(discriminator="do")]


class Either(Table):
    do: Literal["either"]
    options: Annotated[list[Reward], Field(min_length=2)]


class Permanent(Table):
    do: Literal["permanent"]
    effect: Literal["power", "paradox_limit", "purify_water_bonus", "top_morale_vp", "extra_endgame_condition"]
    n: Count


class FreeAction(Table):
    do: Literal["free_action"]
    water_cost: Amount
    effect: Reward


OneTime = Gain | Lose | Actions | ConstructFree | Repair | Either


class Card(Sourced):
    id: str
    name: Name
    name_cs: Name
    deck: DeckId
    power: Amount
    success: list[Annotated[OneTime | Permanent | FreeAction, Field(discriminator="do")]]
    failure: list[Annotated[OneTime, Field(discriminator="do")]]

    @model_validator(mode="after")
    def _has_one_free_action_at_most(self) -> Self:
        if sum(isinstance(step, FreeAction) for step in self.success) > 1:
            raise ValueError("a card gives one Free Action at most")
        return self


class Die(Sourced):
    faces: Annotated[list[Amount], Field(min_length=1)]


class PowerSlots(Sourced):
    modifiers: list[Modifier]
    none_free: Modifier


class Deck(Sourced):
    id: DeckId
    water_cost: Amount


class EndgameCard(Sourced):
    name: Name
    name_cs: Name
    vp: Amount


class Slots(Table):
    resource: Resource
    count: Annotated[int, Field(ge=1, le=9)]
    power: Amount


class PowerUpgrade(Table):
    kind: Literal["worker_space", "free_action"]
    worker: Worker
    water_cost: Amount


class Sensor(Table):
    worker: Worker
    water_cost: Amount
    resource_cost: dict[Resource, Amount] = {}
    max_breakthroughs: Annotated[int, Field(ge=0, le=3)]
    vp: Amount
    power_per_breakthrough: Amount


class UpgradeBoard(Sourced):
    path: Literal["harmony", "dominance", "progress", "salvation"]
    base_power: Amount
    power_upgrade: PowerUpgrade
    slots: Annotated[list[Slots], Field(min_length=1)]
    sensor: Sensor
    assumed: list[Literal["slots.resource", "slots.count", "slots.power", "sensor.water_cost"]] = []


class Components(Table):
    """Corrections to the components of Pioneers of New Earth."""

    die: Die
    power_slots: PowerSlots
    deck: list[Deck]
    most_successful_adventures: EndgameCard
    upgrade_board: list[UpgradeBoard]
    card: list[Card]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [card.name.casefold() for card in self.card]
        for card in self.card:
            if names.count(card.name.casefold()) > 1:
                raise ValueError(f"two Adventure cards are named {card.name!r}")
        return self
