"""The effects of ages 3 and 4. In a demand, `target` obeys and `me` is the activating player."""

from playmat_innovation import COLOURS, ICONS, Executor, ages_in, bearing, highest_age, lacking, of_age, of_colour

from .._model.achievements import eligible_cards
from .._model.cards import bonus_of, bonuses, forecast, highest_bonus
from .._model.keywords import (
    Stack,
    bearing_either,
    but,
    draw_and_foreshadow,
    draw_one,
    foreshadow,
    may_pick_together,
    not_of_colour,
    pick_age,
    pick_or_show_hand,
    same_age,
    same_colour,
    splayed_colours,
    top_cards,
)
from .registry import demand, echo, effect, optional_splay


@echo("Almanac")
def almanac_echo(me: Executor) -> None:
    draw_and_foreshadow(me, 4)


@effect("Almanac")
def almanac(me: Executor) -> None:
    if card := me.may_choose(
        bearing("bonus", forecast(me)), "Return a forecast card, to draw and score a card one age above its bonus"
    ):
        me.return_card(card, shown=True)
        me.draw_and_score(bonus_of(card) + 1)


@echo("Charitable Trust")
def charitable_trust_echo(me: Executor) -> None:
    me.memory["Charitable Trust"] = draw_one(me, me.choose((3, 4), "Choose the age to draw"))


@effect("Charitable Trust")
def charitable_trust(me: Executor) -> None:
    drawn = me.memory.get("Charitable Trust")
    if drawn is None or drawn not in me.hand:
        return
    if not me.confirm(f"Meld {drawn}, and then return or achieve your top green card?"):
        return
    me.meld(drawn)
    if green := me.board["green"].top:
        ways = ["to supply", "to achievements"] if me.eligible(green.age) else ["to supply"]
        if me.choose(ways, f"Return or achieve {green}") == "to supply":
            me.return_card(green)
        else:
            me.achieve(green)


@echo("Deodorant")
def deodorant_echo(me: Executor) -> None:
    me.draw_and_meld(3)


@effect("Deodorant")
def deodorant(me: Executor) -> None:
    if bearing("castle", me.tops):
        me.draw_and_meld(3)
    else:
        me.draw(4)


@demand("Homing Pigeons")
def homing_pigeons(target: Executor, me: Executor) -> None:
    target.return_cards(of_age(target.score_pile, *ages_in(me.hand)), "Return 2 score cards", 2)


optional_splay("Homing Pigeons", "left", "red", "green")


@demand("Katana")
def katana(target: Executor, me: Executor) -> None:
    given = []
    for _ in range(2):
        given += target.give(bearing("castle", target.tops), me.score_pile, f"Give a top card to {me}'s score pile")
    if given:
        castles = sum(card.icons.count("castle") for card in given)
        target.transfer([draw_one(target, castles)], forecast(me))


@demand("Liquid Fire")
def liquid_fire(target: Executor, me: Executor) -> None:
    card = target.draw_and_reveal(highest_bonus(target))
    target.transfer([card], forecast(me))
    if card.colour == "red":
        target.transfer(target.hand, me.score_pile)


@echo("Magnifying Glass")
def magnifying_glass_echo(me: Executor) -> None:
    me.draw(4)
    me.return_cards(me.hand, "Return a card", 1)


@effect("Magnifying Glass")
def magnifying_glass(me: Executor) -> None:
    in_threes = [card for card in me.hand if len(of_age(me.hand, card.age)) >= 3]
    age = 0
    for card in may_pick_together(
        me, in_threes, "Return 3 cards of one age, to draw a card 2 ages higher", same_age, 3, 3
    ):
        me.return_card(card)
        age = card.age
    if age:
        me.draw(age + 2)


optional_splay("Magnifying Glass", "left", "yellow", "blue")


@echo("Novel")
def novel_echo(me: Executor) -> None:
    me.draw(3)


@effect("Novel")
def novel_draw(me: Executor) -> None:
    me.draw(3)
    me.may_splay("left", "purple")


@effect("Novel")
def novel_claim(me: Executor) -> None:
    cards = not_of_colour(me.tops, "purple")
    if cards and any(not lacking(icon, cards) for icon in ICONS if icon != "crown"):
        me.claim("Supremacy")


@effect("Sandpaper")
def sandpaper(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return cards, to draw as many 3s", 0, len(me.hand))
    me.draw(3, len(returned))
    me.meld_cards(me.hand, "Meld a card", 1)


@echo("Sunglasses")
def sunglasses_echo(me: Executor) -> None:
    if colours := splayed_colours(me):
        me.score_cards(pick_or_show_hand(me, of_colour(me.hand, *colours), "Score a card of a splayed colour"))


@effect("Sunglasses")
def sunglasses(me: Executor) -> None:
    splays = [("purple", me.splays[colour]) for colour in splayed_colours(me)]
    if me.splays["purple"] != "none":
        splays += [(colour, me.splays["purple"]) for colour in COLOURS]
    possible = [f"{colour} {direction}" for colour, direction in splays if me.can_splay(colour, direction)]
    if answer := me.may_choose(possible, "Copy a splay to or from your purple stack"):
        colour, direction = answer.split()
        me.splay(colour, direction)


@echo("Barometer")
def barometer_echo(me: Executor) -> None:
    me.give(of_age(forecast(me), 5), me.hand, "Take a 5 from your forecast into your hand")


@effect("Barometer")
def barometer_foreshadow(me: Executor) -> None:
    shown = [bonus for player in me.everybody for bonus in bonuses(player)] or [0]
    draw_and_foreshadow(me, pick_age(me, [bonus + 2 for bonus in shown], "Choose the age to foreshadow"))


@effect("Barometer")
def barometer_claim(me: Executor) -> None:
    if forecast(me) and me.confirm("Return your whole forecast, to claim Destiny if it holds a blue card?"):
        returned = me.return_cards(forecast(me), "Return your forecast, card by card", shown=True)
        if of_colour(returned, "blue"):
            me.claim("Destiny")


@effect("Chintz")
def chintz_draw(me: Executor) -> None:
    me.draw(4)


@effect("Chintz")
def chintz_score(me: Executor) -> None:
    if len(me.hand) == 1:
        me.draw(4)
        me.draw_and_score(4)


@echo("Clock")
def clock_echo(me: Executor) -> None:
    most = max(map(len, me.board.values()))
    largest = [colour for colour in COLOURS if len(me.board[colour]) == most and me.can_splay(colour, "right")]
    if colour := me.may_choose(largest, "Splay one of your largest stacks right"):
        me.splay(colour, "right")


@demand("Clock")
def clock(target: Executor, me: Executor) -> None:
    drawn = [target.draw_and_reveal(10) for _ in range(3)]
    target.return_cards(drawn, "Return them, card by card")
    clocks = sum(card.icons.count("clock") for card in drawn)
    target.transfer(of_age([*target.hand, *target.score_pile], clocks), me.score_pile)


@effect("Globe")
def globe(me: Executor) -> None:
    returned = 0
    for card in may_pick_together(
        me, me.hand, "Return up to 3 cards of one colour, to splay and foreshadow a 6", same_colour, 0, 3
    ):
        me.return_card(card, shown=True)
        returned += 1
    if not returned:
        return
    direction = {1: "left", 2: "right", 3: "up"}[returned]
    if colours := [colour for colour in COLOURS if me.can_splay(colour, direction)]:
        me.splay(me.choose(colours, f"Splay a colour {direction}"), direction)
    draw_and_foreshadow(me, 6)


@echo("Kobukson")
def kobukson_echo(me: Executor) -> None:
    if stacks := [Stack(owner, card.colour) for card, owner in top_cards(me.everybody).items()]:
        stack = me.choose(stacks, "Pick a stack on any board, to splay it left")
        me.game.log("{} picks {}'s {} stack", me, stack.owner, stack.colour)
        stack.owner.splay(stack.colour, "left")


@demand("Kobukson")
def kobukson_demand(target: Executor, me: Executor) -> None:
    target.return_cards(bearing("castle", target.tops), "Return your top cards with a castle")
    target.draw_and_tuck(4)


@effect("Kobukson")
def kobukson_tuck(me: Executor) -> None:
    for _ in range(len(me.demand_cards) // 2):
        me.draw_and_tuck(4)


@echo("Pencil")
def pencil_echo(me: Executor) -> None:
    me.draw(5)


@effect("Pencil")
def pencil(me: Executor) -> None:
    returned = me.return_cards(
        me.hand, "Return up to 3 cards, to draw as many of the next age and foreshadow one of them", 0, 3
    )
    drawn = [draw_one(me, highest_age(returned) + 1) for _ in returned]
    if kept := me.pick(drawn, "Foreshadow one; the others are returned"):
        foreshadow(me, kept)
        me.return_cards(but(drawn, kept), "Return the others, card by card")


@demand("Shuriken")
def shuriken(target: Executor, me: Executor) -> None:
    if target.give(
        bearing_either("castle", "bulb", not_of_colour(target.tops, "red")), me.board, f"Give {me} a top card"
    ):
        target.draw(4)


optional_splay("Shuriken", "right", "purple")
optional_splay("Slide Rule", "right", "yellow")


@effect("Slide Rule")
def slide_rule(me: Executor) -> None:
    me.draw(min(ages_in(me.tops), default=0) + len(splayed_colours(me)))


@echo("Telescope")
def telescope_echo(me: Executor) -> None:
    draw_and_foreshadow(me, 5)


@effect("Telescope")
def telescope(me: Executor) -> None:
    if card := me.may_choose(forecast(me), "Put a forecast card on top of its pile, to achieve another"):
        me.place(card, me.game.supply(card.age, card.card_set), "{giver} puts {card} on top of {target}")
        if achieved := me.pick(eligible_cards(me, forecast(me)), "Achieve a forecast card"):
            me.achieve(achieved)


@echo("Toilet")
def tuck_a_four(me: Executor) -> None:
    me.draw_and_tuck(4)


@demand("Toilet")
def toilet_demand(target: Executor, me: Executor) -> None:
    target.return_cards(of_age(target.score_pile, highest_bonus(me)), "Return these score cards, one by one")


@effect("Toilet")
def toilet_draw(me: Executor) -> None:
    for card in me.return_cards(me.hand, "Return a card, to draw one of the same age", 0, 1):
        me.draw(card.age)
