"""The effects of ages 4 to 7. In a demand, `target` obeys and `me` is the activating player."""

from collections.abc import Iterable

from .._model.cards import COLOURS, bearing, distinct_ages, highest, highest_age, lacking, lowest, of_age, so_many
from .._model.executor import Executor
from .ages_1_to_3 import may_score_from_hand
from .registry import demand, effect, optional_splay


@demand("Anatomy")
def anatomy(target: Executor, me: Executor) -> None:
    for card in target.return_cards(target.score_pile, "Return a score card", 1):
        target.return_cards(of_age(target.tops, card.age), "Return a top card of the same age", 1)


@effect("Colonialism")
def colonialism(me: Executor) -> None:
    while "crown" in me.draw_and_tuck(3).icons:
        pass


@demand("Enterprise")
def enterprise(target: Executor, me: Executor) -> None:
    if target.give(bearing("crown", target.tops, but="purple"), me.board, f"Give {me} a top card with a crown"):
        target.draw_and_meld(4)


optional_splay("Enterprise", "right", "green")


@effect("Experimentation")
def experimentation(me: Executor) -> None:
    me.draw_and_meld(5)


@demand("Gunpowder")
def gunpowder_demand(target: Executor, me: Executor) -> None:
    target.give(bearing("castle", target.tops), me.score_pile, f"Give a top card with a castle to {me}'s score pile")


@effect("Gunpowder")
def gunpowder_score(me: Executor) -> None:
    if me.demand_moved:
        me.draw_and_score(2)


@effect("Invention")
def invention_splay(me: Executor) -> None:
    if not me.splayed("left"):
        return
    if colour := me.may_choose(me.splayed("left"), "Turn a left splay to the right, to draw and score a 4"):
        me.splay(colour, "right")
        me.draw_and_score(4)


@effect("Invention")
def invention_claim(me: Executor) -> None:
    if not me.splayed("none"):
        me.claim("Wonder")


@demand("Navigation")
def navigation(target: Executor, me: Executor) -> None:
    target.give(of_age(target.score_pile, 2, 3), me.score_pile, f"Give {me} a 2 or 3 from your score pile")


@effect("Perspective")
def perspective(me: Executor) -> None:
    if me.return_cards(me.hand, "Return a card, to score a hand card for every 2 bulbs", 0, 1):
        me.score_cards(me.hand, "Score a card for every 2 bulbs", me.shows("bulb") // 2)


@effect("Printing Press")
def printing_press(me: Executor) -> None:
    if me.return_cards(me.score_pile, "Return a score card, to draw a card 2 ages above your top purple card", 0, 1):
        me.draw(me.top_age("purple") + 2)


optional_splay("Printing Press", "right", "blue")


@effect("Reformation")
def reformation(me: Executor) -> None:
    count = me.shows("leaf") // 2
    me.tuck_cards(me.hand, f"Tuck {so_many(count)} from your hand, or none", count, may=True)


optional_splay("Reformation", "right", "yellow", "purple")


@effect("Astronomy")
def astronomy_draw(me: Executor) -> None:
    card = me.draw_and_reveal(6)
    while card.colour in ("green", "blue"):
        me.meld(card)
        card = me.draw_and_reveal(6)


@effect("Astronomy")
def astronomy_claim(me: Executor) -> None:
    if all(card.age >= 6 or card.colour == "purple" for card in me.tops):
        me.claim("Universe")


@demand("Banking")
def banking(target: Executor, me: Executor) -> None:
    if target.give(bearing("factory", target.tops, but="green"), me.board, f"Give {me} a top card with a factory"):
        target.draw_and_score(5)


optional_splay("Banking", "right", "green")
optional_splay("Chemistry", "right", "blue")


@effect("Chemistry")
def chemistry(me: Executor) -> None:
    me.draw_and_score(me.age + 1)
    me.return_cards(me.score_pile, "Return a score card", 1)


@effect("Coal")
def coal_tuck(me: Executor) -> None:
    me.draw_and_tuck(5)


optional_splay("Coal", "right", "red")


@effect("Coal")
def coal_score(me: Executor) -> None:
    if card := me.may_choose(me.tops, "Score a top card and the card beneath it"):
        me.score_cards(me.board[card.colour][:2])


@effect("Measurement", edition="third")
def measurement(me: Executor) -> None:
    if card := me.may_choose(
        me.hand, "Return a card, to splay its colour right and draw a card whose age is that stack's size"
    ):
        me.return_card(card, shown=True)
        me.splay(card.colour, "right")
        me.draw(len(me.board[card.colour]))


@effect("Measurement", edition="first")
def measurement_first(me: Executor) -> None:
    if me.return_cards(
        me.hand, "Return a card, to splay a colour right and draw a card whose age is that stack's size", 0, 1
    ):
        colour = me.choose(COLOURS, "Choose the colour")
        me.splay(colour, "right")
        me.draw(len(me.board[colour]))


@effect("Physics")
def physics(me: Executor) -> None:
    drawn = [me.draw_and_reveal(6) for _ in range(3)]
    if len({card.colour for card in drawn}) < 3:
        me.return_cards(me.hand, "Return your hand, card by card")


@demand("Societies", edition="third")
def societies(target: Executor, me: Executor) -> None:
    higher = [card for card in bearing("bulb", target.tops) if card.age > me.top_age(card.colour)]
    if target.give(higher, me.board, f"Give {me} a top card with a bulb"):
        target.draw(5)


@demand("Societies", edition="first")
def societies_first(target: Executor, me: Executor) -> None:
    if target.give(bearing("bulb", target.tops, but="purple"), me.board, f"Give {me} a top card with a bulb"):
        target.draw(5)


@demand("Statistics", edition="third")
def statistics(target: Executor, me: Executor) -> None:
    target.transfer(highest(target.score_pile), target.hand)


@demand("Statistics", edition="first")
def statistics_first(target: Executor, me: Executor) -> None:
    while target.give(highest(target.score_pile), target.hand, "Take one of your highest score cards into your hand"):
        if len(target.hand) != 1:
            break


optional_splay("Statistics", "right", "yellow")


@effect("Steam Engine")
def steam_engine(me: Executor) -> None:
    me.draw_and_tuck(4)
    me.draw_and_tuck(4)
    me.score_cards(me.board["yellow"][-1:])


@demand("The Pirate Code")
def pirate_code_demand(target: Executor, me: Executor) -> None:
    target.give(
        of_age(target.score_pile, 1, 2, 3, 4), me.score_pile, f"Give {me} 2 score cards of age 4 or lower", count=2
    )


@effect("The Pirate Code")
def pirate_code_score(me: Executor) -> None:
    if me.demand_moved:
        me.score_cards(lowest(bearing("crown", me.tops)), "Score one of your lowest top cards with a crown", 1)


optional_splay("Atomic Theory", "right", "blue")


@effect("Atomic Theory")
def atomic_theory(me: Executor) -> None:
    me.draw_and_meld(7)


@effect("Canning")
def canning(me: Executor) -> None:
    if me.confirm("Draw and tuck a 6, then score your top cards without a factory?"):
        me.draw_and_tuck(6)
        me.score_cards(lacking("factory", me.tops))


optional_splay("Canning", "right", "yellow")


@effect("Classification")
def classification(me: Executor) -> None:
    if shown := me.pick(me.hand, "Reveal a card, to take and meld every hand card of its colour"):
        me.reveal(shown)
        me.show_hand()
        for rival in me.opponents:
            rival.show_hand()
            rival.transfer([card for card in rival.hand if card.colour == shown.colour], me.hand)
        me.meld_cards([card for card in me.hand if card.colour == shown.colour], "Meld them, card by card")


@effect("Democracy")
def democracy(me: Executor) -> None:
    return_more_than(me, me.others)


def return_more_than(me: Executor, rivals: Iterable[Executor]) -> None:
    tally = me.game._returned
    to_beat = max(tally.get(rival.seat, 0) for rival in rivals)
    prompt = f"Return at least {so_many(to_beat + 1)}, to draw and score an 8"
    returned = me.return_cards(me.hand, prompt, 0, len(me.hand))
    tally[me.seat] = tally.get(me.seat, 0) + len(returned)
    if len(returned) > to_beat:
        me.draw_and_score(8)


@demand("Emancipation")
def emancipation(target: Executor, me: Executor) -> None:
    if target.give(target.hand, me.score_pile, f"Give a card to {me}'s score pile"):
        target.draw(6)


optional_splay("Emancipation", "right", "red", "purple")


@effect("Encyclopedia")
def encyclopedia(me: Executor) -> None:
    if me.score_pile and me.confirm("Meld all your highest score cards?"):
        me.meld_cards(highest(me.score_pile), "Meld them, card by card")


@effect("Industrialization", edition="third")
def industrialization(me: Executor) -> None:
    for _ in range(me.colours_showing("factory")):
        me.draw_and_tuck(6)


@effect("Industrialization", edition="first")
def industrialization_first(me: Executor) -> None:
    for _ in range(me.shows("factory") // 2):
        me.draw_and_tuck(6)


optional_splay("Industrialization", "right", "red", "purple")


@effect("Machine Tools")
def machine_tools(me: Executor) -> None:
    me.draw_and_score(highest_age(me.score_pile))


@effect("Metric System")
def metric_system(me: Executor) -> None:
    if me.splays["green"] == "right":
        me.may_splay("right")


optional_splay("Metric System", "right", "green")


@demand("Vaccination")
def vaccination_demand(target: Executor, me: Executor) -> None:
    if target.return_cards(lowest(target.score_pile), "Return your lowest score cards, card by card"):
        target.draw_and_meld(6)


@effect("Vaccination")
def vaccination_meld(me: Executor) -> None:
    if me.demand_moved:
        me.draw_and_meld(7)


@effect("Bicycle")
def bicycle(me: Executor) -> None:
    me.may_exchange_own(me.hand, me.score_pile, "Exchange your hand and your score pile?")


def give_score_cards(target: Executor, me: Executor, count: int) -> None:
    target.give(target.score_pile, me.score_pile, f"Give {me} {so_many(count)} from your score pile", count)


@demand("Combustion", edition="third")
def combustion_demand(target: Executor, me: Executor) -> None:
    give_score_cards(target, me, me.shows("crown") // 4)


@demand("Combustion", edition="first")
def combustion_first(target: Executor, me: Executor) -> None:
    give_score_cards(target, me, 2)


@effect("Combustion", edition="third")
def combustion_return(me: Executor) -> None:
    if card := me.board["red"].bottom:
        me.return_card(card)


@effect("Electricity")
def electricity(me: Executor) -> None:
    returned = me.return_cards(lacking("factory", me.tops), "Return your top cards without a factory")
    me.draw(8, len(returned))


@effect("Evolution")
def evolution(me: Executor) -> None:
    higher = highest_age(me.score_pile) + 1
    ways = {"score an 8": "then return a score card", "draw higher": f"a card of age {higher}"}
    way = me.may_choose(ways, "Choose one", detail=lambda way: ways[way])
    if way == "score an 8":
        me.draw_and_score(8)
        me.return_cards(me.score_pile, "Return a score card", 1)
    elif way:
        me.draw(higher)


@demand("Explosives")
def explosives(target: Executor, me: Executor) -> None:
    chosen = target.pick_highest(target.hand, 3, f"Give {me} your 3 highest hand cards")
    target.transfer(chosen, me.hand)
    if chosen and not target.hand:
        target.draw(7)


@effect("Lighting")
def lighting(me: Executor) -> None:
    tucked = me.tuck_cards(me.hand, "Tuck up to 3 cards, to draw and score a 7 for each different age", 0, 3)
    me.draw_and_score(7, distinct_ages(tucked))


@effect("Publications")
def publications(me: Executor) -> None:
    colours = [colour for colour in COLOURS if len(me.board[colour]) > 1]
    if not colours:
        return
    if colour := me.may_choose(colours, "Rearrange a stack"):
        me.rearrange(colour, list(me.picks(me.board[colour], "Give the new order, from the top", order=True)))


optional_splay("Publications", "up", "yellow", "blue")


@effect("Railroad")
def railroad_draw(me: Executor) -> None:
    me.return_cards(me.hand, "Return your hand, card by card")
    me.draw(6, count=3)


@effect("Railroad")
def railroad_splay(me: Executor) -> None:
    if not me.splayed("right"):
        return
    if colour := me.may_choose(me.splayed("right"), "Splay up a colour that is splayed right"):
        me.splay(colour, "up")


@demand("Refrigeration")
def refrigeration(target: Executor, me: Executor) -> None:
    target.return_cards(target.hand, "Return half your hand, rounded down", len(target.hand) // 2)


effect("Refrigeration")(may_score_from_hand)


@demand("Sanitation")
def sanitation(target: Executor, me: Executor) -> None:
    high = target.pick_highest(target.hand, 2, f"Give {me} your 2 highest hand cards")
    low = list(me.picks(lowest(me.hand), f"Give {target} one of your lowest hand cards", 1))
    target.exchange(high, me, low, "hand")
