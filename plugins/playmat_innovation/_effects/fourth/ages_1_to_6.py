"""The changed cards of ages 1 to 6. In a demand, `target` obeys and `me` is the activating player."""

from ..._model.cards import COLOURS, ages_in, bearing, highest, of_age, of_colour, so_many
from ..._model.executor import Executor
from ..ages_1_to_3 import draw_fours_unless_red, give_a_castle, score_a_castle
from ..ages_4_to_7 import return_more_than
from .words import (
    as_before,
    demand,
    effect,
    junk_an_achievement,
    may_junk_an_achievement,
    named_score_cards,
    on_top,
    optional_splay,
)

as_before("Archery", 1)


@effect("Archery")
def archery_junk(me: Executor) -> None:
    junk_an_achievement(me, 1, 2)


@effect("Masonry")
def masonry_meld(me: Executor) -> None:
    me.meld_cards(bearing("castle", me.hand), "Meld cards with a castle", 0, len(me.hand))


@effect("Masonry")
def masonry_claim(me: Executor) -> None:
    if len(me.board["red"]) == 3:
        me.claim("Monument")


@effect("Canal Building")
def canal_building(me: Executor) -> None:
    from_hand = highest(me.hand)
    from_score = highest(me.score_pile)
    ways = {}
    if from_hand or from_score:
        ways["exchange"] = "your highest hand cards for your highest score cards"
    if me.game.supply(3):
        ways["junk"] = "the age 3 pile"
    way = me.may_choose(ways, "Choose one", detail=lambda way: ways[way])
    if way == "exchange":
        me.transfer(from_hand, me.score_pile)
        me.transfer(from_score, me.hand)
    elif way:
        me.junk_pile(3)


as_before("Fermenting", 1)


@effect("Fermenting")
def fermenting_tuck(me: Executor) -> None:
    if not me.tuck_cards(
        of_colour(me.hand, "green"), "Tuck a green card, or else the age 2 pile and Fermenting are junked", 0, 1
    ):
        me.junk_pile(2)
        for card, owner in on_top(me, "Fermenting").items():
            owner.junk(card)


@effect("Alchemy")
def alchemy_draw(me: Executor) -> None:
    draw_fours_unless_red(me, me.colours_showing("castle"))


as_before("Alchemy", 2)


@demand("Feudalism")
def feudalism_demand(target: Executor, me: Executor) -> None:
    if give_a_castle(target, me):
        for special in me.game.box.specials:
            target.junk_achievement(special.name)


@effect("Feudalism")
def feudalism_splay(me: Executor) -> None:
    if me.may_splay("left", "yellow", "purple"):
        me.draw(3)


as_before("Machinery", 1)
effect("Machinery")(score_a_castle)
optional_splay("Machinery", "left", "red")
as_before("Medicine", 1)


@effect("Medicine")
def medicine_junk(me: Executor) -> None:
    junk_an_achievement(me, 3, 4)


as_before("Paper", 1)


@effect("Paper")
def paper_score(me: Executor) -> None:
    if me.score_cards(bearing("leaf", me.tops), "Score a top card with a leaf", 1):
        me.draw(4, len(me.splayed("left")))


@demand("Anatomy")
def anatomy(target: Executor, me: Executor) -> None:
    for card in target.return_cards(target.score_pile, "Return a score card", 1):
        if target.return_cards(of_age(target.tops, card.age), "Return a top card of the same age", 1):
            target.junk_pile(4)


@effect("Colonialism")
def colonialism(me: Executor) -> None:
    while True:
        card = me.draw_and_tuck(3)
        if card.colour == "green":
            me.junk_pile(5)
        if "crown" not in card.icons:
            return


@effect("Perspective")
def perspective(me: Executor) -> None:
    if me.return_cards(me.hand, "Return a card, to score a hand card for each colour that shows a bulb", 0, 1):
        me.score_cards(me.hand, "Score a card for each colour that shows a bulb", me.colours_showing("bulb"))


as_before("Reformation", 2)


@effect("Reformation")
def reformation_tuck(me: Executor) -> None:
    count = len(COLOURS) - len(me.splayed("none"))
    me.tuck_cards(me.hand, f"Tuck up to {so_many(count)} from your hand", 0, count)


@demand("Statistics")
def statistics(target: Executor, me: Executor) -> None:
    target.transfer(named_score_cards(target, me), target.hand)


as_before("Statistics", 2)


@effect("Steam Engine")
def steam_engine(me: Executor) -> None:
    me.draw_and_tuck(4)
    me.draw_and_tuck(4)
    for card in me.score_cards(me.board["yellow"][-1:]):
        if card.name == "Steam Engine":
            me.junk_pile(6)


@effect("Democracy")
def democracy(me: Executor) -> None:
    return_more_than(me, me.opponents)


@effect("Encyclopedia")
def encyclopedia_meld(me: Executor) -> None:
    if age := me.may_choose(ages_in(me.score_pile), "Meld all your score cards of one age"):
        me.meld_cards(of_age(me.score_pile, age), "Meld them, card by card")


@effect("Encyclopedia")
def encyclopedia_junk(me: Executor) -> None:
    may_junk_an_achievement(me, 5, 6, 7)


@effect("Industrialization")
def industrialization(me: Executor) -> None:
    for _ in range(3):
        me.draw_and_tuck(6)
    leads = all(me.shows("clock") > other.shows("clock") for other in me.others)
    if leads and me.board["red"]:
        me.return_card(me.board["red"][0])


as_before("Industrialization", 2)


@demand("Vaccination")
def vaccination(target: Executor, me: Executor) -> None:
    if target.score_pile:
        age = target.choose(ages_in(target.score_pile), "Return all your score cards of one age")
        target.return_cards(of_age(target.score_pile, age), "Return them, card by card")
        target.draw_and_meld(6)


as_before("Vaccination", 2)
