"""The effects of ages 1 and 2. In a demand, `target` obeys and `me` is the activating player."""

from playmat_innovation import COLOURS, Executor, ages_in, bearing, highest, lacking, of_age, of_colour

from .._model.achievements import eligible_cards, may_add_achievement
from .._model.cards import bonus_of, bonuses
from .._model.keywords import (
    but,
    draw_and_foreshadow,
    draw_each,
    draw_one,
    foreshadow,
    may_pick_together,
    not_of_colour,
    other_players,
    pick_age,
    pick_or_show_hand,
    same_colour,
    top_cards,
)
from .registry import demand, echo, effect, optional_splay


@echo("Bangle")
def bangle_echo(me: Executor) -> None:
    for card in pick_or_show_hand(me, of_colour(me.hand, "red"), "Tuck a red card"):
        me.tuck(card)


@effect("Bangle")
def bangle(me: Executor) -> None:
    draw_and_foreshadow(me, 3)


@echo("Bell")
def may_score_from_hand(me: Executor) -> None:
    if card := me.may_choose(me.hand, "Score a card"):
        me.score(card)


@effect("Bell")
def foreshadow_a_two(me: Executor) -> None:
    draw_and_foreshadow(me, 2)


@echo("Candles")
def candles_echo(me: Executor) -> None:
    if all(me.points < other.points for other in other_players(me)):
        me.draw(3)


@demand("Candles")
def candles(target: Executor, me: Executor) -> None:
    for card in pick_or_show_hand(target, bearing("castle", target.hand), f"Give {me} a card with a castle"):
        target.transfer([card], me.hand)
        target.draw(1)


@echo("Chopsticks")
def chopsticks_echo(me: Executor) -> None:
    me.draw(1)


@effect("Chopsticks")
def chopsticks(me: Executor) -> None:
    may_add_achievement(me, 1)


@effect("Comb")
def comb(me: Executor) -> None:
    colour = me.choose(COLOURS, "Name the colour to keep")
    me.game.log("{} names {}", me, colour)
    drawn = [me.draw_and_reveal(1) for _ in range(5)]
    me.return_cards(not_of_colour(drawn, colour), "Return the others, card by card")


@effect("Dice")
def dice(me: Executor) -> None:
    if bonus := bonus_of(me.draw_and_reveal(1)):
        me.draw_and_meld(bonus)


@echo("Flute")
def flute_echo(me: Executor) -> None:
    me.may_splay("left")


@demand("Flute")
def flute_demand(target: Executor, me: Executor) -> None:
    for card in pick_or_show_hand(target, bearing("bonus", target.hand), "Return a card with a bonus"):
        target.return_card(card)


@effect("Flute")
def flute_draw(me: Executor) -> None:
    if bonus_of(me.draw_and_reveal(1)):
        me.draw(1)


@effect("Ice Skates")
def ice_skates(me: Executor) -> None:
    ways = {"to board": "draw and meld a 2", "to forecast": "draw and foreshadow a 3"}
    for _ in me.return_cards(me.hand, "Return up to 3 cards, to draw and meld a 2 or foreshadow a 3 for each", 0, 3):
        if me.choose(ways, "Choose one", detail=lambda way: ways[way]) == "to board":
            me.draw_and_meld(2)
        else:
            draw_and_foreshadow(me, 3)
    me.return_cards(highest(me.tops), "Return one of your highest top cards", 1)


@effect("Noodles")
def noodles_score(me: Executor) -> None:
    if all(len(of_age(me.hand, 1)) > len(of_age(other.hand, 1)) for other in other_players(me)):
        me.draw_and_score(2)


@effect("Noodles")
def noodles_draw(me: Executor) -> None:
    if me.draw_and_reveal(1).colour == "yellow":
        me.score_cards(of_age(me.hand, 1))


@echo("Perfume")
def perfume_echo(me: Executor) -> None:
    me.draw_and_tuck(1)


@demand("Perfume")
def perfume(target: Executor, me: Executor) -> None:
    other_ages = [card for card in target.tops if card.age not in ages_in(me.tops)]
    for card in target.give(other_ages, me.board, f"Give {me} a top card"):
        target.draw_and_meld(card.age)


@echo("Plumbing")
def plumbing_echo(me: Executor) -> None:
    me.score_cards(me.bottoms, "Score a bottom card", 1)


@echo("Ruler")
def ruler_echo(me: Executor) -> None:
    me.draw(2)


@effect("Soap")
def soap(me: Executor) -> None:
    tucked = 0
    for card in may_pick_together(
        me,
        me.hand,
        "Tuck cards of one colour. With 3 or more you may achieve a hand card",
        same_colour,
        0,
        len(me.hand),
    ):
        me.tuck(card)
        tucked += 1
    if tucked < 3:
        return
    if achieved := me.may_choose(eligible_cards(me, me.hand), "Achieve a hand card"):
        me.achieve(achieved)


@echo("Umbrella")
def umbrella_echo(me: Executor) -> None:
    me.meld_cards(me.hand, "Meld a card", 0, 1)


@effect("Umbrella")
def umbrella(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return cards, to score twice as many", 0, len(me.hand))
    me.score_cards(me.hand, f"Score {2 * len(returned)} cards from your hand", 2 * len(returned))


@effect("Chaturanga")
def chaturanga(me: Executor) -> None:
    picked = pick_or_show_hand(me, bearing("bonus", me.hand), "Meld a card with a bonus, to draw two of that age")
    for card in picked:
        me.meld(card)
        me.draw(bonus_of(card), count=2)
    if not picked:
        draw_and_foreshadow(me, len(me.tops))


@demand("Crossbow")
def crossbow_demand(target: Executor, me: Executor) -> None:
    picked = pick_or_show_hand(target, bearing("bonus", target.hand), f"Give a card with a bonus to {me}'s score pile")
    target.transfer(picked, me.score_pile)


@effect("Crossbow")
def crossbow_give(me: Executor) -> None:
    if me.hand:
        other = me.choose(other_players(me), "Choose the player whose board gets one of your hand cards")
        me.give(me.hand, other.board, f"Put a card on {other}'s board")


@echo("Glassblowing")
def glassblowing_echo(me: Executor) -> None:
    me.score_cards(pick_or_show_hand(me, bearing("bonus", me.hand), "Score a card with a bonus"))


@effect("Glassblowing")
def glassblowing(me: Executor) -> None:
    lowest_age = min(ages_in(not_of_colour(me.tops, "green")), default=0)
    draw_and_foreshadow(me, lowest_age + 3)


echo("Horseshoes")(foreshadow_a_two)


@demand("Horseshoes")
def horseshoes(target: Executor, me: Executor) -> None:
    if target.give(lacking("castle", lacking("factory", target.tops)), me.board, f"Give {me} a top card"):
        target.draw_and_meld(2)


@echo("Lever")
def lever_echo(me: Executor) -> None:
    me.draw(2, count=2)


@effect("Lever")
def lever(me: Executor) -> None:
    returned = me.return_cards(
        me.hand, "Return cards. For each pair of one age you draw a card that is an age higher", 0, len(me.hand)
    )
    ages = []
    for age in ages_in(returned):
        pairs = len(of_age(returned, age)) // 2
        ages += [age + 1] * pairs
    draw_each(me, ages)


@echo("Linguistics")
def linguistics_echo(me: Executor) -> None:
    ways = {"to hand": "draw a 3", "to forecast": "draw and foreshadow a 4"}
    if me.choose(ways, "Choose one", detail=lambda way: ways[way]) == "to hand":
        me.draw(3)
    else:
        draw_and_foreshadow(me, 4)


@effect("Linguistics")
def linguistics(me: Executor) -> None:
    if age := pick_age(me, bonuses(me), "Choose a bonus, to draw a card of that age"):
        me.draw(age)


@effect("Pagoda")
def pagoda(me: Executor) -> None:
    card = me.draw_and_reveal(3)
    if me.tuck_cards(but(of_colour(me.hand, card.colour), card), f"Tuck a {card.colour} card, to meld {card}", 1):
        me.meld(card)
    else:
        foreshadow(me, card, shown=True)
        me.show_hand()


@echo("Scissors")
def scissors_echo(me: Executor) -> None:
    me.give(me.bottoms, me.hand, "Take a bottom card into your hand")


@effect("Scissors")
def scissors_meld_or_score(me: Executor) -> None:
    for card in me.picks(me.hand, "Choose up to 2 cards, to meld or score each", 0, 2, order=True):
        if me.choose(["to board", "to score pile"], f"Meld or score {card}") == "to board":
            me.meld(card)
        else:
            me.score(card)


@effect("Scissors")
def scissors_take_paper(me: Executor) -> None:
    for card, owner in top_cards(me.everybody).items():
        if card.name == "Paper":
            owner.transfer([card], me.score_pile)


@echo("Toothbrush")
def toothbrush_echo(me: Executor) -> None:
    age = pick_age(me, ages_in(me.hand), "Tuck all your hand cards of one age")
    me.tuck_cards(of_age(me.hand, age), "Tuck them, card by card")


optional_splay("Toothbrush", "left")


@effect("Toothbrush")
def toothbrush(me: Executor) -> None:
    may_add_achievement(me, 2)


@effect("Watermill")
def watermill(me: Executor) -> None:
    while picked := pick_or_show_hand(
        me, bearing("bonus", me.hand), "Tuck a card with a bonus, to draw one of that age"
    ):
        me.tuck(picked[0])
        drawn = draw_one(me, bonus_of(picked[0]))
        returnable = me.hand if bonus_of(drawn) else []  # The others have not seen the card, so it is asked either way.
        if not me.return_cards(returnable, "Return a card, to do this again", 0, 1):
            return
