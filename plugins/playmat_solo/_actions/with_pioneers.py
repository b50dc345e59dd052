"""The Chronossus's Action with Pioneers of New Earth."""

from typing import TYPE_CHECKING

from playmat import Component
from playmat_anachrony import AnachronyPlayer, describe

from .._box.box import Box
from .._model.holdings import advance_time_travel, gain_resources, gain_worker, lacking_first, take_back_warp_tile
from .._model.state import BUILDINGS, RESOURCES, TUG, WORKERS, ChronossusBoard
from .action import Action
from .capital import Build, BuildSuperproject, Recruit, Research
from .own_board import remove_anomaly

if TYPE_CHECKING:
    from playmat_pioneers import Pioneers


class Adventure(Action):
    """SUS-PIO-1 to SUS-PIO-8."""

    name = "Adventure"
    site = "adventure"
    why_there = ""

    def __init__(self, box: Box, pioneers: "Pioneers", research: Research) -> None:
        super().__init__(box)
        self.pioneers = pioneers
        self._granted: dict[str, Action] = {
            **{row: Build(box, row) for row in BUILDINGS},
            "superproject": BuildSuperproject(box, free=True),
            "recruit": Recruit(box),
            "research": research,
        }

    def cubes(self, player: AnachronyPlayer) -> tuple[str, ...]:
        return self.pioneers.expedition(player).cubes

    def power(self, player: AnachronyPlayer) -> int:
        """With no Power slot and no die."""
        game = player.game
        side = self.box.adventure[game.option("upgrade_side")]
        cubes = sum([self.box.upgrade_slots[cube] for cube in self.cubes(player)])
        return int(side["base_power"] + cubes + side["power_per_token"] * game.part(ChronossusBoard).upgrade_tokens)

    def _deck_for(self, power: int) -> str:
        return "10+" if power >= self.box.adventure["power_for_10_deck"] else "5+"

    def aim(self, player: AnachronyPlayer) -> str:
        power = self.pioneers.expedition(player).next_power
        return f"{self._deck_for(power)} deck, Power {power}"

    def carry_out(self, player: AnachronyPlayer) -> None:
        self._attempt(player)
        self._upgrade(player)

    def _attempt(self, player: AnachronyPlayer) -> None:
        game = player.game
        expedition = self.pioneers.expedition(player)
        power = expedition.next_power
        expedition.take_slot()
        deck = self._deck_for(power)
        drawn = expedition.draw(deck, self.box.adventure["cards_drawn"])
        for card in drawn:
            game.log("{} draws {} from the {} deck: it needs {}", player, card, deck, card.power)
        roll = expedition.roll()
        game.log("{} rolls {}, which makes {}", player, roll, power + roll)
        met = [card for card in drawn if card.power <= power + roll]
        taken = max(met, key=lambda card: card.power, default=None)
        if taken:
            game.log("{} takes {}, the hardest that it meets (SUS-PIO-4)", player, taken)
            expedition.keep(taken)
        else:
            game.log("{} has too little Power for any card drawn (SUS-PIO-4)", player)
        for card in drawn:
            if card is not taken:
                expedition.put_back(card)
        if taken:
            self._gain_result(player, taken)
        else:
            player.gain({"vp": self.box.adventure["vp_if_none_met"]})

    def _gain_result(self, player: AnachronyPlayer, card: Component) -> None:
        results = self.box.card_results
        result = next(results[name] for name in card.aliases if name in results)
        for step in result["steps"]:
            for what, count in step.items():
                if what in ("vp", "energy"):
                    player.gain({what: count})
                elif what in RESOURCES:
                    gain_resources(self.box, player, [what] * count)
                else:
                    for _ in range(count):
                        self._take_reward(player, what)

    def _take_reward(self, player: AnachronyPlayer, what: str) -> None:
        """SUS-PIO-7."""
        box = self.box
        game = player.game
        if what == "tug":
            gain_resources(box, player, [lacking_first(box.priority["mine"], TUG, player.stock.get)])
        elif what in WORKERS:
            game.log("{} gains {}", player, describe({what: 1}))
            gain_worker(box, player, what)
        elif what == "time_travel_step":
            advance_time_travel(box, player)
        elif what == "retrieve_warp_tile":
            take_back_warp_tile(player, game.era)
        elif what == "remove_anomaly":
            remove_anomaly(player)
        elif what == "adventure":
            self._attempt(player)
        elif obstacle := self._granted[what].obstacle(player):
            game.log("{} skips the {}: {} (SUS-PIO-7)", player, self._granted[what].name, obstacle)
        else:
            self._granted[what].carry_out(player)

    def _upgrade(self, player: AnachronyPlayer) -> None:
        game = player.game
        stock = player.stock
        order = self.box.adventure["upgrade_ties"]
        fitting = [resource for resource in order if stock[resource] and resource not in self.cubes(player)]
        if fitting:
            resource = max(fitting, key=stock.__getitem__)
            stock[resource] -= 1
            self.pioneers.expedition(player).add_cube(resource)
            upgrade = f"1 {resource}, its most plentiful Resource that has an empty slot"
        else:
            game.part(ChronossusBoard).upgrade_tokens += 1
            upgrade = "a VP token, having no Resource for an empty slot"
        game.log("{} upgrades with {}: its Power is {} (SUS-PIO-8)", player, upgrade, self.power(player))
