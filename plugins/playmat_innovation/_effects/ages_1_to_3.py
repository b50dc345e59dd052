"""The effects of ages 1 to 3. In a demand, `target` obeys and `me` is the activating player."""

from .._model.cards import Card, bearing, distinct_ages, highest, highest_age, lacking, lowest, of_age
from .._model.executor import Executor
from .registry import demand, effect, optional_splay


@effect("Agriculture")
def agriculture(me: Executor) -> None:
    if card := me.may_choose(me.hand, "Return a card, to draw and score one that is an age higher"):
        me.return_card(card)
        me.draw_and_score(card.age + 1)


@demand("Archery")
def archery(target: Executor, me: Executor) -> None:
    target.draw(1)
    target.transfer(target.pick_highest(target.hand, 1, f"Give {me} one of your highest hand cards"), me.hand)


@demand("City States")
def city_states(target: Executor, me: Executor) -> None:
    if target.shows("castle") < 4:
        return
    if target.give(bearing("castle", target.tops), me.board, f"Give {me} a top card with a castle"):
        target.draw(1)


@effect("Clothing")
def clothing_meld(me: Executor) -> None:
    new_colours = [card for card in me.hand if not me.board[card.colour]]
    melded = me.meld_cards(new_colours, "Meld a card of a new colour", 1)
    if not melded and len(me.tops) < 5:
        me.show_hand()


@effect("Clothing")
def clothing_score(me: Executor) -> None:
    only_mine = [card for card in me.tops if not any(rival.board[card.colour] for rival in me.opponents)]
    me.draw_and_score(1, len(only_mine))


@effect("Code of Laws")
def code_of_laws(me: Executor) -> None:
    if not me.hand:
        return
    if card := me.may_choose([card for card in me.hand if me.board[card.colour]], "Tuck a card"):
        me.tuck(card)
        me.may_splay("left", card.colour)


@effect("Domestication")
def domestication(me: Executor) -> None:
    cards = lowest(me.hand)
    if len(cards) == 1:  # The backs show that there is no choice.
        me.meld(cards[0])
    else:
        me.meld_cards(cards, "Meld one of your lowest cards", 1)
    me.draw(1)


@effect("Masonry")
def masonry(me: Executor) -> None:
    melded = me.meld_cards(bearing("castle", me.hand), "Meld cards with a castle", 0, len(me.hand))
    if len(melded) >= 4:
        me.claim("Monument")


@effect("Metalworking")
def metalworking(me: Executor) -> None:
    card = me.draw_and_reveal(1)
    while "castle" in card.icons:
        me.score(card, shown=True)
        card = me.draw_and_reveal(1)


@effect("Mysticism")
def mysticism(me: Executor) -> None:
    card = me.draw_and_reveal(1)
    if me.board[card.colour]:
        me.meld(card)
        me.draw(1)


@demand("Oars", edition="first")
def oars_once(target: Executor, me: Executor) -> bool:
    given = target.give(bearing("crown", target.hand), me.score_pile, f"Give a card with a crown to {me}'s score pile")
    if given:
        target.draw(1)
    else:
        target.show_hand()
    return bool(given)


@demand("Oars", edition="third")
def oars_repeating(target: Executor, me: Executor) -> None:
    while oars_once(target, me):
        pass


@effect("Oars")
def oars_draw(me: Executor) -> None:
    if not me.demand_moved:
        me.draw(1)


@effect("Pottery")
def pottery_score(me: Executor) -> None:
    if returned := me.return_cards(me.hand, "Return 1, 2 or 3 cards, to draw and score a 1, a 2 or a 3", 0, 3):
        me.draw_and_score(len(returned))


@effect("Pottery")
def pottery_draw(me: Executor) -> None:
    me.draw(1)


@effect("Sailing")
def sailing(me: Executor) -> None:
    me.draw_and_meld(1)


@effect("The Wheel")
def the_wheel(me: Executor) -> None:
    me.draw(1, count=2)


@effect("Tools")
def tools_meld(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return 3 cards, to draw and meld a 3", 3, may=True)
    if len(returned) == 3:
        me.draw_and_meld(3)


@effect("Tools")
def tools_draw(me: Executor) -> None:
    threes = of_age(me.hand, 3)
    if threes and me.return_cards(threes, "Return a 3, to draw three 1s", 0, 1):
        me.draw(1, count=3)


@effect("Writing")
def writing(me: Executor) -> None:
    me.draw(2)


@effect("Calendar")
def calendar(me: Executor) -> None:
    if len(me.score_pile) > len(me.hand):
        me.draw(3, count=2)


@effect("Canal Building")
def canal_building(me: Executor) -> None:
    me.may_exchange_own(
        highest(me.hand), highest(me.score_pile), "Exchange your highest hand cards for your highest score cards?"
    )


@demand("Construction")
def construction_demand(target: Executor, me: Executor) -> None:
    target.give(target.hand, me.hand, f"Give {me} 2 cards from your hand", count=2)
    target.draw(2)


@effect("Construction")
def construction_claim(me: Executor) -> None:
    if len(me.tops) == 5 and all(len(rival.tops) < 5 for rival in me.opponents):
        me.claim("Empire")


@effect("Currency")
def currency(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return cards, to draw and score a 2 for each different age", 0, len(me.hand))
    me.draw_and_score(2, distinct_ages(returned))


@effect("Fermenting", edition="third")
def fermenting(me: Executor) -> None:
    me.draw(2, me.colours_showing("leaf"))


@effect("Fermenting", edition="first")
def fermenting_first(me: Executor) -> None:
    me.draw(2, me.shows("leaf") // 2)


@demand("Mapmaking")
def mapmaking_demand(target: Executor, me: Executor) -> None:
    target.give(of_age(target.score_pile, 1), me.score_pile, f"Give {me} a 1 from your score pile")


@effect("Mapmaking")
def mapmaking_score(me: Executor) -> None:
    if me.demand_moved:
        me.draw_and_score(1)


@effect("Mathematics")
def mathematics(me: Executor) -> None:
    if card := me.may_choose(me.hand, "Return a card, to draw and meld one that is an age higher"):
        me.return_card(card)
        me.draw_and_meld(card.age + 1)


@demand("Monotheism")
def monotheism_demand(target: Executor, me: Executor) -> None:
    lacked = [card for card in target.tops if not me.board[card.colour]]
    if target.give(lacked, me.score_pile, f"Give a top card to {me}'s score pile"):
        target.draw_and_tuck(1)


@effect("Monotheism")
def monotheism_tuck(me: Executor) -> None:
    me.draw_and_tuck(1)


optional_splay("Philosophy", "left")


@effect("Philosophy")
def may_score_from_hand(me: Executor) -> None:
    if card := me.may_choose(me.hand, "Score a card"):
        me.score(card)


@effect("Road Building")
def road_building(me: Executor) -> None:
    melded = me.meld_cards(me.hand, "Meld 1 or 2 cards", 1, 2)
    if len(melded) < 2 or not me.board["red"]:
        return
    if partner := me.may_choose(me.others, "Trade your top red card for a player's top green card"):
        me.transfer(me.board["red"][:1], partner.board)
        partner.transfer(partner.board["green"][:1], me.board)


@effect("Alchemy")
def alchemy_draw(me: Executor) -> None:
    draw_fours_unless_red(me, me.shows("castle") // 3)


def draw_fours_unless_red(me: Executor, count: int) -> None:
    drawn = [me.draw_and_reveal(4) for _ in range(count)]
    if any(card.colour == "red" for card in drawn):
        me.return_cards(me.hand, "Return your hand, card by card")


@effect("Alchemy")
def alchemy_meld_and_score(me: Executor) -> None:
    me.meld_cards(me.hand, "Meld a card", 1)
    me.score_cards(me.hand, "Score a card", 1)


@demand("Compass")
def compass(target: Executor, me: Executor) -> None:
    target.give(bearing("leaf", target.tops, but="green"), me.board, f"Give {me} a top card with a leaf")
    if card := target.pick(lacking("leaf", me.tops), f"Take a top card without a leaf from {me}"):
        me.transfer([card], target.board)


@effect("Education")
def education(me: Executor) -> None:
    cards = highest(me.score_pile)
    if cards and me.return_cards(
        cards, "Return your highest score card, to draw a card 2 ages above the highest left", 0, 1
    ):
        me.draw(highest_age(me.score_pile) + 2)


@demand("Engineering")
def engineering(target: Executor, me: Executor) -> None:
    target.transfer(bearing("castle", target.tops), me.score_pile)


optional_splay("Engineering", "left", "red")


@demand("Feudalism", edition="first")
def give_a_castle(target: Executor, me: Executor) -> list[Card]:
    given = target.give(bearing("castle", target.hand), me.hand, f"Give {me} a card with a castle")
    if not given:
        target.show_hand()
    return given


@demand("Feudalism", edition="third")
def feudalism(target: Executor, me: Executor) -> None:
    for card in give_a_castle(target, me):
        target.splay(card.colour, "none")


optional_splay("Feudalism", "left", "yellow", "purple")


@demand("Machinery")
def machinery_demand(target: Executor, me: Executor) -> None:
    target.exchange(target.hand, me, highest(me.hand), "hand")


def score_a_castle(me: Executor) -> None:
    if card := me.pick(bearing("castle", me.hand), "Score a card with a castle"):
        me.score(card, shown=True)
    else:
        me.show_hand()


@effect("Machinery")
def machinery_score(me: Executor) -> None:
    score_a_castle(me)
    me.may_splay("left", "red")


@demand("Medicine")
def medicine(target: Executor, me: Executor) -> None:
    high = target.pick_highest(target.score_pile, 1, f"Give {me} one of your highest score cards")
    low = list(me.picks(lowest(me.score_pile), f"Give {target} one of your lowest score cards", 1))
    target.exchange(high, me, low, "score_pile")


@effect("Optics")
def optics(me: Executor) -> None:
    if "crown" in me.draw_and_meld(3).icons:
        me.draw_and_score(4)
        return
    poorer = [rival for rival in me.opponents if rival.points < me.points]
    if poorer and me.score_pile:
        rival = me.choose(poorer, "Choose the opponent who gets one of your score cards")
        me.give(me.score_pile, rival.score_pile, f"Give {rival} a score card")


optional_splay("Paper", "left", "green", "blue")


@effect("Paper")
def paper(me: Executor) -> None:
    me.draw(4, len(me.splayed("left")))


@effect("Translation")
def translation_meld(me: Executor) -> None:
    if me.score_pile and me.confirm("Meld your whole score pile?"):
        me.meld_cards(me.score_pile, "Meld your score pile, card by card")


@effect("Translation")
def translation_claim(me: Executor) -> None:
    if not lacking("crown", me.tops):
        me.claim("World")
