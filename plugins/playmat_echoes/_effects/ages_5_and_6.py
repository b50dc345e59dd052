"""The effects of ages 5 and 6. In a demand, `target` obeys and `me` is the activating player."""

from playmat_innovation import Executor, ages_in, bearing, highest_age, lacking, lowest, of_age, of_colour

from .._model.achievements import eligible_cards, may_add_achievement
from .._model.cards import AGES, ECHOES, bonus_of, bonuses, forecast
from .._model.keywords import (
    bearing_either,
    draw_and_foreshadow,
    draw_each,
    foreshadow,
    may_pick_together,
    not_of_colour,
    other_age,
    other_players,
    pick_age,
    pick_or_show_hand,
    top_cards,
)
from .ages_3_and_4 import tuck_a_four
from .registry import demand, echo, effect, optional_splay

echo("Coke")(tuck_a_four)


@effect("Coke")
def coke(me: Executor) -> None:
    card = me.draw_and_reveal(6)
    while "factory" in card.icons:
        me.meld(card)
        card = me.draw_and_reveal(6)
    foreshadow(me, card, shown=True)


@echo("Lightning Rod")
def lightning_rod_echo(me: Executor) -> None:
    me.draw_and_tuck(5)


@demand("Lightning Rod")
def lightning_rod_demand(target: Executor, me: Executor) -> None:
    colour = target.draw_and_tuck(5).colour
    target.return_card(target.board[colour][0])


@effect("Lightning Rod")
def lightning_rod_tuck(me: Executor) -> None:
    me.draw_and_tuck(5)
    me.return_cards(me.tops, "Return a top card", 0, 1)


@demand("Octant")
def octant_demand(target: Executor, me: Executor) -> None:
    if target.give(
        bearing_either("leaf", "factory", not_of_colour(target.tops, "red")), me.board, f"Give {me} a top card"
    ):
        draw_and_foreshadow(target, 6)


@effect("Octant")
def octant_foreshadow(me: Executor) -> None:
    draw_and_foreshadow(me, 6)


@effect("Palampore")
def palampore_score(me: Executor) -> None:
    shown = bonuses(me)
    if age := pick_age(me, [bonus for bonus in shown if shown.count(bonus) > 1], "Choose the age to score"):
        me.draw_and_score(age)


optional_splay("Palampore", "right", "purple")


@effect("Palampore")
def palampore_claim(me: Executor) -> None:
    if len(bonuses(me)) >= 6:
        me.claim("Wealth")


@echo("Piano")
def piano_echo(me: Executor) -> None:
    held = [card.age for player in me.everybody for card in player.hand]
    if age := pick_age(me, held, "Choose the age to draw"):
        me.draw(age)


@effect("Piano")
def piano(me: Executor) -> None:
    ages = ages_in(me.tops)
    if len(ages) == 5:
        me.return_cards(me.score_pile, "Return 5 score cards", 5)
        for age in ages:
            me.draw_and_score(age)


@effect("Pressure Cooker")
def pressure_cooker(me: Executor) -> None:
    me.return_cards(me.hand, "Return your hand, card by card")
    draw_each(me, map(bonus_of, bearing("bonus", me.tops)))


@demand("Seed Drill")
def seed_drill_demand(target: Executor, me: Executor) -> None:
    target.return_cards(of_age(target.tops, 1, 2), "Return a top card of age 1 or 2", 1)


@effect("Seed Drill")
def seed_drill_add(me: Executor) -> None:
    may_add_achievement(me, 3, 4, 5)


@echo("Stove")
def stove_echo(me: Executor) -> None:
    me.score_cards(lacking("factory", me.tops), "Score a top card without a factory", 1)


@effect("Stove")
def stove(me: Executor) -> None:
    if me.top_age(me.draw_and_tuck(4).colour) < 4:
        me.draw_and_score(4)


optional_splay("Stove", "right", "green")


@echo("Thermometer")
def thermometer_echo(me: Executor) -> None:
    if card := me.board["green"].bottom:
        me.meld(card)


@effect("Thermometer")
def thermometer(me: Executor) -> None:
    while me.draw_and_meld(me.top_age("yellow") + 1).colour == "yellow":
        pass


@echo("Tuning Fork")
def tuning_fork_echo(me: Executor) -> None:
    game = me.game
    piles = {f"base {age}": game.supply(age) for age in AGES}
    piles |= {f"echoes {age}": game.supply(age, ECHOES) for age in AGES}
    if names := [name for name, pile in piles.items() if pile]:
        card = piles[me.choose(names, "Look at the top card of a pile")][0]
        game.reveal([card], "{} looks at the top of a pile: {}", me, to=[me])
        game.changed()


@effect("Tuning Fork")
def tuning_fork(me: Executor) -> None:
    returned = me.pick(me.hand, "Return a card, to draw one of its age and meld it if it is higher")
    while returned:
        me.return_card(returned)
        card = me.draw_and_reveal(returned.age)
        if card.age > me.top_age(card.colour):
            me.meld(card)
        else:
            me.return_card(card, shown=True)
        returned = me.may_choose(me.hand, "Return a card, to do this again")


@echo("Bifocals")
def foreshadow_any_age(me: Executor) -> None:
    draw_and_foreshadow(me, me.name_age("Choose the age to foreshadow"))


@effect("Bifocals")
def bifocals(me: Executor) -> None:
    for card in me.return_cards(forecast(me), "Return a forecast card, to foreshadow one of the same age", 0, 1):
        draw_and_foreshadow(me, card.age)


optional_splay("Bifocals", "right", "green")


@echo("Dentures")
def dentures_echo(me: Executor) -> None:
    me.memory["Dentures"] = me.draw_and_tuck(6).colour


@effect("Dentures")
def dentures(me: Executor) -> None:
    colour = me.memory.get("Dentures") or me.draw_and_tuck(6).colour
    while len(me.board[colour]) < 2:
        colour = me.draw_and_tuck(6).colour
    all_but_bottom = me.board[colour][:-1]
    me.score_cards(all_but_bottom[:2])


optional_splay("Dentures", "right", "blue")


@echo("Hot Air Balloon")
def hot_air_balloon_echo(me: Executor) -> None:
    me.draw_and_score(7)


@effect("Hot Air Balloon")
def hot_air_balloon(me: Executor) -> None:
    owners = top_cards(other_players(me))
    cards = [card for card in eligible_cards(me, owners) if card.age in owners[card].achievements]
    if card := me.may_choose(
        cards, "Achieve another player's top card", detail=lambda card: f"on {owners[card]}'s board"
    ):
        me.achieve(card, owners[card])
        me.transfer(me.board["green"][:1], owners[card].board)
    else:
        me.draw_and_meld(7)


@demand("Indian Clubs")
def indian_clubs_demand(target: Executor, me: Executor) -> None:
    target.return_cards(target.score_pile, "Return 2 score cards", 2)


@effect("Indian Clubs")
def indian_clubs_score(me: Executor) -> None:
    for age in ages_in(me.score_pile):
        me.score_cards(of_age(me.hand, age), f"Score a card of age {age}", 1)


@effect("Kaleidoscope")
def kaleidoscope(me: Executor) -> None:
    me.may_splay("right", me.draw_and_meld(7).colour)


@echo("Loom")
def loom_echo(me: Executor) -> None:
    me.score_cards(lowest(me.tops), "Score one of your lowest top cards", 1)


@effect("Loom")
def loom_tuck(me: Executor) -> None:
    if len(ages_in(me.score_pile)) < 2:
        return
    returned = 0
    for card in may_pick_together(
        me, me.score_pile, "Return 2 score cards of different ages, to draw and tuck three 6s", other_age, 2, 2
    ):
        me.return_card(card)
        returned += 1
    if returned:
        for _ in range(3):
            me.draw_and_tuck(6)


@effect("Loom")
def loom_claim(me: Executor) -> None:
    if any(slots.count("none") >= 5 for slots in me.slots_shown):
        me.claim("Heritage")


@echo("Morphine")
def morphine_echo(me: Executor) -> None:
    me.score_cards(of_age(me.hand, 1, 3, 5, 7, 9), "Score a card of odd age", 1)


@demand("Morphine")
def morphine_demand(target: Executor, me: Executor) -> None:
    target.return_cards(of_age(target.hand, 1, 3, 5, 7, 9), "Return your hand cards of odd age, card by card")
    target.draw(6)


@effect("Morphine")
def morphine_draw(me: Executor) -> None:
    if me.demand_moved:
        me.draw(highest_age(me.demand_cards) + 1)


optional_splay("Morphine", "right", "red")


@demand("Shrapnel")
def shrapnel(target: Executor, me: Executor) -> None:
    colour = target.draw_and_tuck(6).colour
    target.transfer(target.board[colour][:2], me.score_pile)
    me.transfer(me.board[colour][-1:], target.score_pile)


@demand("Steamboat")
def steamboat(target: Executor, me: Executor) -> None:
    colour = target.draw_and_reveal(6).colour
    if colour in ("blue", "yellow"):
        target.transfer(target.hand, me.hand)
    elif colour in ("red", "green"):
        target.give(target.score_pile, me.score_pile, f"Give {me} 2 score cards", count=2)


@echo("Stethoscope")
def stethoscope_echo(me: Executor) -> None:
    for card in pick_or_show_hand(me, of_colour(me.hand, "blue", "yellow"), "Meld a blue or yellow card"):
        me.meld(card)
        me.memory["Stethoscope"] = card.colour


@effect("Stethoscope")
def stethoscope(me: Executor) -> None:
    me.draw(7)
    if me.memory.get("Stethoscope") == "blue":
        me.draw(8)


optional_splay("Stethoscope", "right", "yellow")
