"""The effects of ages 8 to 10. In a demand, `target` obeys and `me` is the activating player."""

from collections.abc import Callable

from .._actions.dogma import ActionStopped
from .._model.cards import COLOURS, Card, bearing, distinct_ages, highest, lacking, lowest
from .._model.executor import Executor
from .registry import demand, effect, optional_splay


def leaders_by(me: Executor, measure: Callable[[Executor], int]) -> list[Executor]:
    best = max(map(measure, me.everybody))
    return [player for player in me.everybody if measure(player) == best]


def win_if_one_team(leaders: list[Executor]) -> None:
    if all(leader in leaders[0].team for leader in leaders):
        leaders[0].win()


@effect("Antibiotics")
def antibiotics(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return up to 3 cards, to draw two 8s for each different age", 0, 3)
    me.draw(8, 2 * distinct_ages(returned))


@demand("Corporations")
def corporations_demand(target: Executor, me: Executor) -> None:
    if target.give(
        bearing("factory", target.tops, but="green"),
        me.score_pile,
        f"Give a top card with a factory to {me}'s score pile",
    ):
        target.draw_and_meld(8)


@effect("Corporations")
def corporations_meld(me: Executor) -> None:
    me.draw_and_meld(8)


def name_two_colours(me: Executor) -> tuple[str, ...]:
    named = tuple(me.picks(COLOURS, "Name 2 colours", 2))
    me.game.log("{} names {}", me, named)
    return named


@effect("Empiricism")
def empiricism_guess(me: Executor) -> None:
    named = name_two_colours(me)
    card = me.draw_and_reveal(9)
    if card.colour in named:
        me.meld(card)
        me.may_splay("up", card.colour)


@effect("Empiricism")
def empiricism_win(me: Executor) -> None:
    if me.shows("bulb") >= 20:
        me.win()


@effect("Flight")
def flight(me: Executor) -> None:
    if me.splays["red"] == "up":
        me.may_splay("up")


optional_splay("Flight", "up", "red")


@effect("Mass Media")
def mass_media(me: Executor) -> None:
    if me.return_cards(me.hand, "Return a card, to return every score card of an age that you name", 0, 1):
        age = me.name_age("Name an age")
        me.return_score_cards(me.everybody, "Return them, card by card", age=age)


optional_splay("Mass Media", "up", "purple")


@demand("Mobility")
def mobility(target: Executor, me: Executor) -> None:
    chosen = target.pick_highest(
        lacking("factory", target.tops, but="red"),
        2,
        f"Give your 2 highest top cards without a factory to {me}'s score pile",
    )
    if target.transfer([card for card in target.tops if card in chosen], me.score_pile):
        target.draw(8)


@effect("Quantum Theory")
def quantum_theory(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return up to 2 cards. For 2 you draw a 10, and draw and score another", 0, 2)
    if len(returned) == 2:
        me.draw(10)
        me.draw_and_score(10)


@effect("Rocketry")
def rocketry(me: Executor) -> None:
    me.return_score_cards(me.opponents, "Return an opponent's score card, by owner and age", me.shows("clock") // 2)


@demand("Skyscrapers")
def skyscrapers(target: Executor, me: Executor) -> list[Card]:
    given = target.give(bearing("clock", target.tops, but="yellow"), me.board, f"Give {me} a top card with a clock")
    for card in given:
        target.score_cards(target.board[card.colour][:1])
        target.return_cards(target.board[card.colour], "Return the rest of the stack, card by card")
    return given


@effect("Socialism")
def socialism(me: Executor) -> None:
    if me.hand and me.confirm("Tuck your whole hand?"):
        tucked = me.tuck_cards(me.hand, "Tuck your hand, card by card")
        if any(card.colour == "purple" for card in tucked):
            for rival in me.opponents:
                rival.transfer(lowest(rival.hand), me.hand)


@demand("Collaboration")
def collaboration_demand(target: Executor, me: Executor) -> None:
    drawn = [target.draw_and_reveal(9), target.draw_and_reveal(9)]
    taken = me.choose(drawn, f"Take one for your board; {target} melds the other")
    drawn.remove(taken)
    target.transfer([taken], me.board)
    target.meld(drawn[0])


@effect("Collaboration")
def collaboration_win(me: Executor) -> None:
    if len(me.board["green"]) >= 10:
        me.win()


@demand("Composites")
def composites(target: Executor, me: Executor) -> None:
    kept = target.pick(target.hand, f"Keep one card; the rest go to {me}")
    target.transfer([card for card in target.hand if card is not kept], me.hand)
    target.give(highest(target.score_pile), me.score_pile, f"Give {me} one of your highest score cards")


optional_splay("Computers", "up", "red", "green")


@effect("Computers")
def computers(me: Executor) -> None:
    me.execute(me.draw_and_meld(10))


@effect("Ecology")
def ecology(me: Executor) -> None:
    if me.return_cards(me.hand, "Return a card, to score another and draw two 10s", 0, 1):
        me.score_cards(me.hand, "Score a card", 1)
        me.draw(10, count=2)


@demand("Fission")
def fission_demand(target: Executor, me: Executor) -> None:
    if target.draw_and_reveal(10).colour == "red":
        me.game.remove_everything()
        raise ActionStopped


@effect("Fission", edition="first")
def fission_return(me: Executor) -> None:
    owners = {card: player for player in me.everybody for card in player.tops if card.name != "Fission"}
    if owners:
        card = me.choose(owners, "Return a top card from any board", detail=lambda card: f"on {owners[card]}'s board")
        owners[card].return_card(card)


@effect("Fission", edition="third")
def fission_return_and_draw(me: Executor) -> None:
    fission_return(me)
    me.draw(10)


@effect("Genetics")
def genetics(me: Executor) -> None:
    score_beneath(me, me.draw_and_meld(10))


def score_beneath(me: Executor, card: Card) -> None:
    beneath = me.board[card.colour][1:]
    me.score_cards(beneath[::-1])  # from the bottom up


@effect("Satellites")
def satellites_draw(me: Executor) -> None:
    me.return_cards(me.hand, "Return your hand, card by card")
    me.draw(8, count=3)


optional_splay("Satellites", "up", "purple")


@effect("Satellites")
def satellites_execute(me: Executor) -> None:
    for card in me.meld_cards(me.hand, "Meld a card and execute it for yourself", 1):
        me.execute(card)


@demand("Services")
def services(target: Executor, me: Executor) -> None:
    trade_for_a_top_card(target, me, highest(target.score_pile))


def trade_for_a_top_card(target: Executor, me: Executor, cards: list[Card]) -> None:
    if not target.transfer(cards, me.hand):
        return
    if card := target.pick(lacking("leaf", me.tops), f"Take one of {me}'s top cards into your hand"):
        me.transfer([card], target.hand)


@effect("Specialization")
def specialization(me: Executor) -> None:
    if card := me.pick(me.hand, "Reveal a card, to take each opponent's top card of its colour"):
        me.reveal(card)
        for rival in me.opponents:
            rival.transfer(rival.board[card.colour][:1], me.hand)


optional_splay("Specialization", "up", "yellow", "blue")


@effect("Suburbia")
def suburbia(me: Executor) -> None:
    tucked = me.tuck_cards(me.hand, "Tuck cards, to draw and score a 1 for each", 0, len(me.hand))
    me.draw_and_score(1, len(tucked))


@effect("A.I.")
def score_a_ten(me: Executor) -> None:
    me.draw_and_score(10)


@effect("A.I.")
def ai_win(me: Executor) -> None:
    if {"Robotics", "Software"} <= {card.name for player in me.everybody for card in player.tops}:
        poorest, *tied = leaders_by(me, lambda player: -player.points)
        if not tied:
            poorest.win()


@effect("Bioengineering")
def bioengineering_take(me: Executor) -> None:
    owners = {card: rival for rival in me.opponents for card in bearing("leaf", rival.tops)}
    if owners:
        card = me.choose(
            owners, "Take a top card into your score pile", detail=lambda card: f"on {owners[card]}'s board"
        )
        owners[card].transfer([card], me.score_pile)


@effect("Bioengineering")
def bioengineering_win(me: Executor) -> None:
    if any(player.shows("leaf") <= 2 for player in me.everybody):
        win_if_one_team(leaders_by(me, lambda player: player.shows("leaf")))


@demand("Databases")
def databases(target: Executor, me: Executor) -> None:
    half = (len(target.score_pile) + 1) // 2
    target.return_cards(target.score_pile, "Return half your score cards, rounded up", half)


@demand("Globalization")
def globalization_demand(target: Executor, me: Executor) -> None:
    target.return_cards(bearing("leaf", target.tops), "Return a top card with a leaf", 1)


@effect("Globalization")
def globalization_win(me: Executor) -> None:
    me.draw_and_score(6)
    richest_wins_if_no_leaves_lead(me)


def richest_wins_if_no_leaves_lead(me: Executor) -> None:
    if all(player.shows("factory") >= player.shows("leaf") for player in me.everybody):
        win_if_one_team(leaders_by(me, lambda player: player.team_points))


@effect("Miniaturization")
def miniaturization(me: Executor) -> None:
    for card in me.return_cards(me.hand, "Return a card. For a 10 you draw a 10 for each age in your score pile", 0, 1):
        if card.age == 10:
            me.draw(10, distinct_ages(me.score_pile))


@effect("Robotics")
def robotics(me: Executor) -> None:
    me.score_cards(me.board["green"][:1])
    me.execute(me.draw_and_meld(10))


@effect("Self Service")
def self_service_execute(me: Executor) -> None:
    if card := me.pick([card for card in me.tops if card.name != "Self Service"], "Execute a top card for yourself"):
        me.execute(card)


@effect("Self Service")
def self_service_win(me: Executor) -> None:
    if all(me.team_achievements > rival.team_achievements for rival in me.opponents):
        me.win()


effect("Software")(score_a_ten)


@effect("Software")
def software(me: Executor) -> None:
    me.draw_and_meld(10)
    me.execute(me.draw_and_meld(10))


@effect("Stem Cells")
def stem_cells(me: Executor) -> None:
    if me.hand and me.confirm("Score your whole hand?"):
        me.score_cards(me.hand)


optional_splay("The Internet", "up", "green")
effect("The Internet")(score_a_ten)


@effect("The Internet")
def the_internet(me: Executor) -> None:
    for _ in range(me.shows("clock") // 2):
        me.draw_and_meld(10)
