"""What an Echoes card is, and where the expansion's cards lie."""

from dataclasses import KW_ONLY
from typing import ClassVar

from playmat import State, Zone
from playmat.view import Symbol
from playmat_innovation import Card, CardSet, Effect, Executor

AGES = range(1, 11)
_BONUS_SYMBOLS = {f"bonus {number}": Symbol(glyph, "orange") for number, glyph in enumerate("①②③④⑤⑥⑦⑧⑨⑩⑪", 1)}


class Supply(State):
    piles: dict[int, Zone[Card]] = {age: Zone("nobody", label=f"age {age} Echoes pile") for age in AGES}
    achievement_cards: Zone[Card] = Zone("nobody", ordered=False, label="available achievements")
    """The base cards that stand for the available age achievements, which Laser can return."""


class Forecast(State):
    cards: Zone[Card] = Zone("owner", label="forecast")


ECHOES = CardSet("echoes", lambda game: game.part(Supply).piles)


class EchoesCard(Card):
    """`bonus` is the number in the "bonus" slot, and `echo` the effect in the "echo" slot."""

    _: KW_ONLY
    bonus: int = 0
    echo: Effect | None = None
    has_note: bool = False
    other_slots: ClassVar = {"echo": Symbol("≈", "cyan"), "bonus": Symbol("○", "orange"), **_BONUS_SYMBOLS}

    def preface(self) -> str:
        parts = []
        if self.echo:
            parts.append(f"Echo: {self.echo.text}")
        if self.has_note:
            parts.append("(The picture has a music note.)")
        return " ".join(parts)

    def symbols(self) -> tuple[str, ...]:
        return tuple(f"bonus {self.bonus}" if slot == "bonus" else slot for slot in self.icons)


def forecast(player: Executor) -> Zone[Card]:
    return player.part(Forecast).cards


def holds_echoes_card(player: Executor) -> bool:
    return any(card.card_set is ECHOES for card in player.hand)


def bonus_of(card: Card) -> int:
    """The bonus printed on the card, or 0."""
    return card.bonus if isinstance(card, EchoesCard) else 0


def bonuses(player: Executor) -> list[int]:
    """The numbers that the player shows, lowest first."""
    return sorted(map(bonus_of, player.cards_showing("bonus")))


def highest_bonus(player: Executor) -> int:
    return max(bonuses(player), default=0)


def bonus_points(player: Executor) -> int:
    """The highest bonus, and 1 for each other (ECH-BONUS-1)."""
    shown = bonuses(player)
    return shown[-1] + len(shown) - 1 if shown else 0


def echo_effects(player: Executor, colour: str) -> dict[Card, Effect]:
    """Those that show in a stack, from the bottom up (ECH-ECHO-2)."""
    cards = reversed(player.cards_showing("echo", colour))
    return {card: card.echo for card in cards if isinstance(card, EchoesCard) and card.echo}
