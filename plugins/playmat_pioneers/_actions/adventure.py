"""The Adventure Action, and the Free Actions of kept cards."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from playmat import Amounts
from playmat_anachrony import NOBODY, ActionSpace, AnachronyPlayer, Piece, Task, describe

from .._model.odds import chance, in_percent, in_words
from .._model.state import DECKS, AdventureBoard, AdventureCard, Pioneer
from .._model.steps import FreeAction, Step

if TYPE_CHECKING:
    from .._box.box import Box

_NOTHING: Amounts = {}


class Adventure(Task):
    """The six steps (PIO-ADV-2 to PIO-ADV-10), whether a placement or a card grants them."""

    name = "adventure"

    def __init__(self, box: "Box") -> None:
        self.box = box

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = _NOTHING) -> str | None:
        decks = player.game.part(AdventureBoard).decks
        for deck, cost in self.box.deck_costs.items():
            if decks[deck] and player.can_pay(cost, after):
                return None
        if any(decks.values()):
            return "there is too little Water for a deck that has cards (PIO-ADV-13)"
        return "both Adventure decks are empty (PIO-ADV-13)"

    def gives(self, player: AnachronyPlayer, piece: Piece = NOBODY) -> str:
        power = self.box.next_power(player)
        offers = []
        for deck in self._open_decks(player):
            odds = in_percent(self.deck_chance(player, deck, power))
            offers.append(f"{deck} deck for {describe(self.box.deck_costs[deck])}: {odds} to succeed")
        return "; ".join(offers)

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        game = player.game
        power = self.box.next_power(player)
        decks = self._open_decks(player)
        prompt = f"Pick a deck for an Adventure with Power {power} and the die"
        deck = None
        if optional:  # whoever declines takes no slot, so here the deck is named first
            deck = player.may_choose(decks, prompt, detail=lambda deck: self._offer(player, deck, power))
            if deck is None:
                return False
        self.take_slot(player, power)
        deck = deck or player.choose(decks, prompt, detail=lambda deck: self._offer(player, deck, power))
        player.pay_cost(self.box.deck_costs[deck])
        card = self._draw(player, deck, power)
        roll = game.roll(self.box.faces, "adventure")
        succeeds = power + roll >= card.power
        verdict = "Success" if succeeds else "Failure"
        game.log("{} rolls {}, for Power {} against {}: {}", player, roll, power + roll, card.power, verdict)
        _resolve(player, card, card.success if succeeds else card.failure)
        table = game.part(AdventureBoard)
        if succeeds:
            game.move(card, table.attempted, player.part(Pioneer).kept, "{taker} keeps {card}", bottom=True)
        else:
            game.move(card, table.attempted, table.decks[deck], "{card} goes under {target}", bottom=True)
        return True

    def deck_chance(self, player: AnachronyPlayer, deck: str, power: int) -> Fraction:
        """The chance of success with the easiest card drawn, from what the player may know of the deck."""
        game = player.game
        drawn = game.part(AdventureBoard).decks[deck][: 1 + len(player.part(Pioneer).sensors)]
        known = [card.power for card in drawn if game.knows(player, card)]
        unseen = [card.power for card in self.box.decks[deck] if not game.knows(player, card)]
        return chance(power, self.box.faces, known, unseen, len(drawn) - len(known))

    def _open_decks(self, player: AnachronyPlayer) -> list[str]:
        decks = player.game.part(AdventureBoard).decks
        return [deck for deck in DECKS if decks[deck] and player.can_pay(self.box.deck_costs[deck])]

    def _offer(self, player: AnachronyPlayer, deck: str, power: int) -> str:
        draws = min(1 + len(player.part(Pioneer).sensors), len(player.game.part(AdventureBoard).decks[deck]))
        best_of = f" with the easiest of {draws} cards" if draws > 1 else ""
        odds = in_words(self.deck_chance(player, deck, power))
        return f"{odds} to succeed{best_of}, for {describe(self.box.deck_costs[deck])}"

    def take_slot(self, player: AnachronyPlayer, power: int) -> None:
        game = player.game
        table = game.part(AdventureBoard)
        modifier = self.box.next_modifier(game)
        if len(table.power_slots) < len(self.box.slot_modifiers):
            table.power_slots += (player,)
            game.log("{} takes the {} Power slot and sets out with Power {}", player, signed(modifier), power)
        else:
            game.log("No Power slot is free ({}), and {} sets out with Power {}", signed(modifier), player, power)

    def _draw(self, player: AnachronyPlayer, deck: str, power: int) -> AdventureCard:
        """Step 4: turns up the picked card, and returns the others (PIO-ADV-7, PIO-ADV-14)."""
        game = player.game
        own = player.part(Pioneer)
        table = game.part(AdventureBoard)
        pile = table.decks[deck]
        say = "The Adventure is {card}"
        if not own.sensors or len(pile) == 1:
            return game.draw(pile, table.attempted, say=say)[0]

        def detail(card: AdventureCard) -> str:
            return f"{in_words(chance(power, self.box.faces, [card.power]))} to reach {card.power}. {card.text}"

        game.draw(pile, own.drawn, 1 + len(own.sensors), "{taker} draws {card}")
        picked = player.choose(own.drawn, f"Pick the card to attempt with Power {power} and the die", detail=detail)
        game.move(picked, own.drawn, table.attempted, say)
        prompt = "Put the other cards under the deck, the bottom one last"
        for card in player.picks(own.drawn, prompt, order=True, detail=lambda card: card.text, secret=True):
            game.move(card, own.drawn, pile, "{giver} puts {card} under {target}", bottom=True)
        return picked


def _resolve(player: AnachronyPlayer, card: AdventureCard, steps: Iterable[Step]) -> None:
    with player.game.caused_by(card):
        for step in steps:
            step.resolve(player)


def signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else "0"


class AdventureSpace(ActionSpace):
    def __init__(self, adventure: Adventure) -> None:
        super().__init__("adventure", "pool")
        self.adventure = adventure

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        return self.adventure.refusal(player)

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return self.adventure.gives(player)

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        self.adventure.perform(player)


class CardAction(ActionSpace):
    """The Free Action of a kept card (PIO-RES-5)."""

    def __init__(self, card: AdventureCard, action: FreeAction) -> None:
        cost: Mapping[str, int] = {"water": action.water_cost} if action.water_cost else {}
        super().__init__(f"use {card.id}", "free", cost=cost, source=card)
        self.card = card
        self.effect = action.effect

    def closed(self, player: AnachronyPlayer) -> str | None:
        if self.card in player.part(Pioneer).kept:
            return None
        return "only the player who has kept that card can use it (PIO-RES-5)"

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return self.effect.text

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        with player.game.caused_by(self.card):
            self.effect.take(player)
