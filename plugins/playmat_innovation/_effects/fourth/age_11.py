"""The cards of age 11. In a demand, `target` obeys and `me` is the activating player."""

from math import ceil

from ..._model.cards import ALL_ICONS, bearing, carries_demand, highest, highest_age, of_age
from ..._model.executor import Executor
from .words import demand, effect, named_score_cards


@effect("Astrogeology")
def astrogeology_splay(me: Executor) -> None:
    colour = me.draw_and_reveal(11).colour
    if me.splay(colour, "aslant"):
        me.transfer(me.board[colour][4:], me.hand)


@effect("Astrogeology")
def astrogeology_win(me: Executor) -> None:
    if len(me.hand) >= 8:
        me.win()


@demand("Climatology")
def climatology_demand(target: Executor, me: Executor) -> None:
    if not target.tops:
        return
    icon = me.choose(
        [icon for icon in ALL_ICONS if icon != "leaf"], f"Name the icon of the cards that {target} returns"
    )
    me.game.log("{} names the {}", me, icon)
    for _ in range(2):
        target.return_cards(bearing(icon, target.tops), f"Return a top card with the {icon}", 1)


@effect("Climatology")
def climatology_return(me: Executor) -> None:
    age = highest_age(me.return_cards(me.tops, "Return a top card, and your score cards of its age or higher", 1))
    me.return_cards([card for card in me.score_pile if card.age >= age], "Return them, card by card")


@effect("Escapism")
def escapism(me: Executor) -> None:
    if card := me.pick(me.hand, "Junk a card, to draw three of its age and execute it for yourself"):
        me.junk(card, shown=True)
        me.return_cards(of_age(me.hand, card.age), "Return your other cards of that age, card by card")
        me.draw(card.age, count=3)
        me.execute(card)


@effect("Fusion")
def fusion(me: Executor) -> None:
    age = 11
    while me.score_cards(of_age(me.tops, age), f"Score a top card of age {age}", 1) and age > 1:
        lower = [next_age for next_age in (age - 1, age - 2) if next_age >= 1]
        age = me.choose(lower, "Choose the age to score next")


@demand("Hypersonics")
def hypersonics(target: Executor, me: Executor) -> None:
    paired = [card for card in target.tops if len(of_age(target.tops, card.age)) > 1]
    for first in target.return_cards(paired, "Return one of two top cards of the same age", 1):
        paired.remove(first)
        target.return_cards(of_age(paired, first.age), "Return another top card of that age", 1)
        low = [card for card in (*target.hand, *target.score_pile) if card.age <= first.age]
        target.return_cards(low, "Return your hand and score cards of that age or lower, card by card")


@demand("Near-Field Comm")
def near_field_comm_demand(target: Executor, me: Executor) -> None:
    target.transfer(named_score_cards(target, me), me.score_pile)


@effect("Near-Field Comm")
def near_field_comm_execute(me: Executor) -> None:
    if card := me.pick(highest(me.score_pile), "Execute one of your highest score cards for yourself"):
        me.reveal(card)
        me.execute(card)


@effect("Reclamation")
def reclamation(me: Executor) -> None:
    colour = "red"
    while True:
        returned = me.return_cards(me.board[colour][-3:], f"Return your bottom {colour} cards, card by card")
        colour = me.draw_and_meld(ceil(sum(card.age for card in returned) / 2)).colour
        if len(returned) < 3:
            return


@effect("Solar Sailing")
def solar_sailing(me: Executor) -> None:
    colour = me.draw_and_meld(11).colour
    if me.splays[colour] != "aslant":
        me.return_cards(me.board[colour][4:], "Return all but the top four, card by card")
        me.splay(colour, "aslant")
    if len(me.board[colour]) >= 6:
        me.win()


@effect("Space Traffic")
def space_traffic(me: Executor) -> None:
    while True:
        colour = me.draw_and_tuck(11).colour
        stack = me.board[colour]
        if len(stack) > 1 and stack[-2].age == 11:
            me.lose_game()
        me.score_cards(stack[5:])
        me.splay(colour, "aslant")
        if all(me.points >= other.points for other in me.others):
            return


@demand("Whataboutism")
def whataboutism(target: Executor, me: Executor) -> None:
    if target.transfer(filter(carries_demand, target.tops), me.board):
        target.exchange(target.score_pile, me, me.score_pile, "score_pile")
