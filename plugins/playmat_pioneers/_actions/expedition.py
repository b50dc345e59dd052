"""The steps of an Adventure, one by one, for a side that follows rules of its own."""

from typing import TYPE_CHECKING

from playmat_anachrony import AnachronyPlayer

from .._model.state import AdventureBoard, AdventureCard, Pioneer

if TYPE_CHECKING:
    from .._box.box import Box


class Expedition:
    """What a side with no Path can do with the module's components. It pays nothing, and resolves no box."""

    def __init__(self, box: "Box", player: AnachronyPlayer) -> None:
        self._box = box
        self._player = player
        self._game = player.game
        self._table = player.game.part(AdventureBoard)

    @property
    def cubes(self) -> tuple[str, ...]:
        """The Resources on its Upgrade board: the fact `upgrades`."""
        return self._player.part(Pioneer).cubes

    def add_cube(self, resource: str) -> None:
        self._player.part(Pioneer).cubes += (resource,)

    @property
    def next_power(self) -> int:
        """What `pioneers_power` gives, with the modifier of the next Power slot."""
        return self._box.next_power(self._player)

    def take_slot(self) -> None:
        """Takes the topmost free Power slot, if there is one."""
        self._box.adventure.take_slot(self._player, self.next_power)

    def draw(self, deck: str, count: int) -> list[AdventureCard]:
        """Turns up cards of "5+" or "10+". Each has its required `power`, and must be kept or put back."""
        return self._game.draw(self._table.decks[deck], self._table.attempted, count, "")

    def roll(self) -> int:
        return int(self._game.roll(self._box.faces, "adventure"))

    def keep(self, card: AdventureCard) -> None:
        """Adds a drawn card to the fact `adventures`."""
        self._game.move(card, self._table.attempted, self._player.part(Pioneer).kept, "", bottom=True)

    def put_back(self, card: AdventureCard) -> None:
        deck = self._table.decks[card.deck]
        self._game.move(card, self._table.attempted, deck, "{card} goes under {target}", bottom=True)
