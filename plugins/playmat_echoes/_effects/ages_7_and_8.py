"""The effects of ages 7 and 8. In a demand, `target` obeys and `me` is the activating player."""

from playmat_innovation import COLOURS, Executor, ages_in, bearing, highest, highest_age, lacking, of_age, of_colour

from .._model.achievements import may_add_achievement
from .._model.cards import EchoesCard, bonuses, forecast
from .._model.keywords import (
    Stack,
    but,
    draw_each,
    draw_one,
    foreshadow,
    not_of_colour,
    other_players,
    pick_age,
    pick_or_show_hand,
)
from .ages_1_and_2 import may_score_from_hand
from .ages_5_and_6 import foreshadow_any_age
from .registry import demand, echo, effect, optional_splay


@echo("Elevator")
def elevator_echo(me: Executor) -> None:
    me.score_cards(of_colour([*me.tops, *me.bottoms], "green"), "Score your top or bottom green card", 1)


@effect("Elevator")
def elevator(me: Executor) -> None:
    if age := pick_age(me, ages_in(me.score_pile), "Choose the age to take from the other players"):
        zones = me.choose(["hands", "score piles"], f"Take the other players' cards of age {age} from where?")
        for other in other_players(me):
            other.transfer(of_age(other.hand if zones == "hands" else other.score_pile, age), me.score_pile)


@effect("Fertilizer")
def fertilizer(me: Executor) -> None:
    for card in me.return_cards(me.hand, "Return a card, to take every score card of its age into your hand", 0, 1):
        for player in me.everybody:
            player.transfer(of_age(player.score_pile, card.age), me.hand)


effect("Fertilizer")(foreshadow_any_age)


@echo("Ice Cream")
def ice_cream_echo(me: Executor) -> None:
    me.score_cards(lacking("bonus", me.tops, but="purple"), "Score a top card without a bonus", 1)


@demand("Ice Cream")
def ice_cream_demand(target: Executor, me: Executor) -> None:
    target.draw_and_meld(1)


@effect("Ice Cream")
def ice_cream_add(me: Executor) -> None:
    may_add_achievement(me, 6, 7, 8, 9)


@echo("Jeans")
def jeans_echo(me: Executor) -> None:
    drawn = [draw_one(me, 9), draw_one(me, 9)]
    returned = me.return_cards(drawn, "Return one; the other is foreshadowed", 1)
    foreshadow(me, but(drawn, *returned)[0])


@effect("Jeans")
def jeans(me: Executor) -> None:
    ages = tuple(me.picks(range(1, 7), "Name 2 ages, in the order in which to draw them", 2, order=True))
    me.game.log("{} names the ages {}", me, ages)
    drawn = [me.draw_and_reveal(age) for age in ages]
    melded = me.meld_cards(drawn, "Meld one; the other is returned", 1)
    me.return_card(but(drawn, *melded)[0], shown=True)


@echo("Machine Gun")
def machine_gun_echo(me: Executor) -> None:
    if len(me.tops) == 5:
        me.draw_and_score(7)


@demand("Machine Gun")
def machine_gun_demand(target: Executor, me: Executor) -> None:
    if target.transfer(bearing("bonus", target.tops), me.score_pile):
        target.draw(7)


@effect("Machine Gun")
def machine_gun_return(me: Executor) -> None:
    me.return_cards(not_of_colour(me.tops, "red"), "Return your top cards that are not red")


@echo("Photography")
def photography_echo(me: Executor) -> None:
    me.meld_cards(forecast(me), "Meld a forecast card", 1)


@demand("Photography")
def photography_demand(target: Executor, me: Executor) -> None:
    target.give(highest(target.tops), target.hand, "Take one of your highest top cards into your hand")


@effect("Photography")
def photography_claim(me: Executor) -> None:
    if any(slots.count("echo") >= 3 for slots in me.slots_shown):
        me.claim("History")


@echo("Rubber")
def rubber_echo(me: Executor) -> None:
    me.draw_and_tuck(8)
    me.draw_and_tuck(8)


@effect("Rubber")
def rubber(me: Executor) -> None:
    me.score_cards(lacking("bonus", me.tops), "Score a top card without a bonus", 1)


optional_splay("Rubber", "up", "red")
optional_splay("Saxophone", "up", "purple")


@effect("Saxophone")
def saxophone(me: Executor) -> None:
    pictures = [card for player in me.everybody for card in player.cards_showing("none")]
    notes = sum(isinstance(card, EchoesCard) and card.has_note for card in pictures)
    if notes == 4:
        me.win()
    me.draw(7, notes)


@effect("Telegraph")
def telegraph(me: Executor) -> None:
    stacks = [Stack(rival, colour) for rival in me.opponents for colour in COLOURS]
    different = [stack for stack in stacks if me.can_splay(stack.colour, stack.splay)]
    if stack := me.may_choose(
        different,
        "Copy an opponent's splay",
        detail=lambda stack: "not splayed" if stack.splay == "none" else f"splayed {stack.splay}",
    ):
        me.splay(stack.colour, stack.splay)


optional_splay("Telegraph", "up", "blue")


@effect("Typewriter")
def typewriter(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return your hand, card by card", shown=True)
    colours = {card.colour for card in returned}
    for age in range(6, 7 + len(colours)):
        me.draw(age)


echo("Air Conditioner")(may_score_from_hand)


@demand("Air Conditioner")
def air_conditioner(target: Executor, me: Executor) -> None:
    target.return_cards(of_age(target.score_pile, *ages_in(target.tops)), "Return these score cards, one by one")


@echo("Bandage")
def bandage_echo(me: Executor) -> None:
    for card in pick_or_show_hand(me, bearing("leaf", me.hand), "Meld a card with a leaf"):
        me.meld(card)


@demand("Bandage")
def bandage(target: Executor, me: Executor) -> None:
    unmatched = [card for card in target.score_pile if not of_age(target.hand, card.age)]
    target.return_cards(highest(unmatched), "Return one of these score cards", 1)
    target.return_cards(bearing("clock", target.tops), "Return a top card with a clock", 1)


@effect("Crossword")
def crossword(me: Executor) -> None:
    draw_each(me, bonuses(me))


@effect("Nylon")
def nylon(me: Executor) -> None:
    while True:
        tucked = [me.draw_and_tuck(8) for _ in range(me.shows("factory") // 3)]
        if not of_colour(tucked, "green"):
            return


optional_splay("Nylon", "up", "red")


@demand("Parachute")
def parachute(target: Executor, me: Executor) -> None:
    target.transfer(lacking("clock", target.hand), me.hand)


@effect("Radio Telescope")
def radio_telescope(me: Executor) -> None:
    drawn = [draw_one(me, 9) for _ in range(me.shows("bulb") // 2)]
    for card in me.meld_cards(drawn, "Meld one; the others are returned", 1):
        if card.name == "A.I.":
            me.win()
        me.return_cards(but(drawn, card), "Return the others, card by card")


@echo("Sliced Bread")
def sliced_bread_echo(me: Executor) -> None:
    me.return_cards(me.hand, "Return your hand, card by card")
    me.draw(8, count=2)


@effect("Sliced Bread")
def sliced_bread(me: Executor) -> None:
    returned = me.return_cards(me.score_pile, "Return a score card, to draw and score two that are an age lower", 1)
    me.draw_and_score(highest_age(returned) - 1, count=2)


@echo("Television")
def television_echo(me: Executor) -> None:
    me.draw_and_meld(8)


@effect("Television")
def television(me: Executor) -> None:
    rival = me.choose(me.opponents, "Choose an opponent")
    age = me.name_age(f"Name an age of {rival}'s score cards")
    if card := me.pick_score_card(rival, f"Choose the score card that goes to {rival}'s board", age):
        rival.transfer([card], rival.board)
    if age not in rival.achievements or not me.eligible(age):
        return
    if card := me.pick_score_card(rival, "Choose the score card to achieve", age):
        me.achieve(card, rival)


@echo("Tractor")
def tractor_echo(me: Executor) -> None:
    me.draw(7)


@effect("Tractor")
def tractor(me: Executor) -> None:
    me.draw_and_score(7)
    me.draw(7)


@echo("X-Ray")
def x_ray_echo(me: Executor) -> None:
    me.draw_and_tuck(8)


@effect("X-Ray")
def x_ray(me: Executor) -> None:
    for _ in range(me.shows("leaf") // 3):
        foreshadow_any_age(me)


optional_splay("X-Ray", "up", "yellow")
