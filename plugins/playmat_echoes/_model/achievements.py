"""The five special achievements, and the cards that stand for the available age achievements."""

from collections.abc import Callable, Iterable, Sequence

from playmat_innovation import ICONS, Card, Executor, Innovation, Special, ages_in, of_age

from .cards import Supply, forecast

Slots = Sequence[Sequence[str]]
"""For each stack, what its visible slots hold."""


def _wealth(stacks: Slots) -> bool:
    return sum(slots.count("bonus") for slots in stacks) >= 8


def _heritage(stacks: Slots) -> bool:
    return any(slots.count("none") >= 8 for slots in stacks)


def _history(stacks: Slots) -> bool:
    return any(slots.count("echo") >= 4 for slots in stacks)


def _supremacy(stacks: Slots) -> bool:
    triples = [icon for slots in stacks for icon in set(slots) if slots.count(icon) >= 3 and icon in ICONS]
    return len(triples) >= 4 and any(triples.count(icon) >= 4 for icon in triples)


def _on_the_board(name: str, text: str, card: str, condition: Callable[[Slots], bool]) -> Special:
    return Special(name, text, lambda player: condition(player.slots_shown), card=card, by_slots=condition)


SPECIALS = (
    _on_the_board("Wealth", "Show at least 8 bonuses.", "Palampore", _wealth),
    Special(
        "Destiny",
        "Hold at least 7 cards in your forecast.",
        lambda player: len(forecast(player)) >= 7,
        card="Barometer",
        by_slots=lambda stacks: False,
    ),
    _on_the_board("Heritage", "Show at least 8 pictures in one stack.", "Loom", _heritage),
    _on_the_board("History", "Show at least 4 echo effects in one stack.", "Photography", _history),
    _on_the_board("Supremacy", "Have four stacks that each show at least 3 of the same icon.", "Novel", _supremacy),
)


def eligible_cards(me: Executor, cards: Iterable[Card]) -> list[Card]:
    """Those that the player could achieve (ECH-ACH-5)."""
    return [card for card in cards if me.eligible(card.age)]


def claim_one(me: Executor, points: int) -> None:
    """Claims an available age achievement that so many points are enough for, if there is one."""
    if ages := me.claimable(points):
        me.claim(me.choose(ages, "Claim an achievement"))


def lay_out_achievement_cards(game: Innovation) -> None:
    """Gives each available age achievement a card of those set aside, as far as there are any."""
    for age in game.achievements:
        spare = [card for card in game.set_aside if card.age == age and not card.card_set]
        if spare:
            game.move(spare[-1], game.set_aside, game.part(Supply).achievement_cards, say="")


def give_up_claimed_card(game: Innovation, age: int) -> None:
    """After a claim, sets aside the card that stood for the achievement. The pick is blind (ECH-ACH-3)."""
    zone = game.part(Supply).achievement_cards
    cards = of_age(zone, age)
    if len(cards) > game.achievements.count(age):
        game.move(game.pick_unseen(cards), zone, game.set_aside, say="")


def may_add_achievement(me: Executor, *ages: int) -> None:
    """Offers to make the bottom card of one of these base piles an available achievement (ECH-ACH-4)."""
    game = me.game
    possible = [age for age in ages if game.supply(age)]
    if not possible:
        return
    if len(ages) > 1:
        age = me.may_choose(possible, "Make the bottom card of a base pile an available achievement")
    elif me.confirm(f"Make the bottom card of the age {ages[0]} base pile an available achievement?"):
        age = ages[0]
    else:
        age = None
    if age:
        pile = game.supply(age)
        say = "{card} from the bottom of {source} becomes an available achievement"
        game.move(pile[-1], pile, game.part(Supply).achievement_cards, say)
        game.make_available(age)


def return_available_achievements(game: Innovation) -> None:
    """Nobody sees them, so their order is blind (ECH-ACH-7)."""
    specials: list[int | str] = [name for name in game.achievements if isinstance(name, str)]
    if specials == game.achievements:
        return
    game.log("Every available age achievement is returned")
    zone = game.part(Supply).achievement_cards
    for age in ages_in(zone):
        while cards := of_age(zone, age):
            game.move(game.pick_unseen(cards), zone, game.supply(age), say="", bottom=True)
    game.achievements = specials
    game.changed()
