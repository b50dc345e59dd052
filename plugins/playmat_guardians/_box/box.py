"""The module's components for one rule set, and what it keeps before each player."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playmat import Amounts, Game, Player, State
from playmat.data import ComponentData
from playmat_anachrony import EndgameCard, ExosuitKind, describe

DATA = ComponentData(
    Path(__file__).parents[1] / "components.toml", "playmat_guardians._box.schema:Components", keys={"guardian": "spot"}
)
GUARDIAN = "guardian"


class Markers(State):
    """The numbers of the spots that bear this player's Path marker: one for each Guardian enlisted."""

    spots: tuple[int, ...] = ()


def enlisted(player: Player) -> int:
    return len(player.part(Markers).spots)


class Spot(NamedTuple):
    """`assets` is the price less its Workers; `stand_ins` names its parts that no owner of the box has corrected."""

    number: int
    price: Amounts
    assets: Amounts
    stand_ins: tuple[str, ...]

    def __str__(self) -> str:
        return f"spot {self.number}"

    @property
    def price_text(self) -> str:
        price = describe(self.price)
        return f"{price} (stand-in)" if self.stand_ins else price


class Box:
    def __init__(self, overrides: Mapping[str, Any]) -> None:
        data = DATA.load(overrides)
        space = data["action_space"]
        card = data["most_guardians"]
        self.spots = [_spot(entry, data.changed("guardian", entry["spot"])) for entry in data["guardian"]]
        self.spot_cost: Amounts = {"water": space["water_cost"]} if space["water_cost"] else {}
        self.spot_actions: list[str] = space["actions"]
        self.kind = ExosuitKind(GUARDIAN, "guardians", "Guardian", owned=enlisted, role=space["acts_as"])
        text = "Path markers on the Guardian board (GUA-END-1)."
        self.endgame_card = EndgameCard(
            card["name"], card["vp"], enlisted, text, id="most_guardians", aliases=(card["name_cs"],)
        )

    def free_spots(self, game: Game[Any]) -> Sequence[Spot]:
        """The spots whose Guardian nobody has enlisted."""
        taken: tuple[int, ...] = ()
        for player in game.players:
            taken += player.part(Markers).spots
        return [spot for spot in self.spots if spot.number not in taken] if taken else self.spots


def _spot(entry: Mapping[str, Any], corrected: set[str]) -> Spot:
    workers = Counter("any_worker" if worker == "any" else worker for worker in entry["workers"])
    assets = {asset: n for asset, n in entry["assets"].items() if n}
    stand_ins = tuple(field for field in entry["assumed"] if field not in corrected)
    return Spot(entry["spot"], {**workers, **assets}, assets, stand_ins)
