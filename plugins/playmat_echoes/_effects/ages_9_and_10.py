"""The effects of ages 9 and 10. In a demand, `target` obeys and `me` is the activating player."""

from playmat_innovation import ICONS, Card, Executor, bearing, highest, lacking, lowest, of_age, of_colour

from .._model.achievements import claim_one, return_available_achievements
from .._model.cards import AGES, bonuses, forecast
from .._model.keywords import (
    draw_and_foreshadow,
    not_of_colour,
    other_players,
    pick_age,
    splayed_colours,
    top_cards,
    tops_stack,
)
from .registry import demand, echo, effect, optional_splay


@echo("ATM")
def atm_echo(me: Executor) -> None:
    me.draw_and_score(me.name_age("Choose the age to score"))


@demand("ATM")
def atm(target: Executor, me: Executor) -> None:
    target.give(highest(lacking("crown", target.tops, but="yellow")), me.board, f"Give {me} a top card")


optional_splay("ATM", "up", "purple")


@effect("Calculator")
def calculator(me: Executor) -> None:
    for _ in range(2):
        scored = me.score_cards(
            not_of_colour(me.bottoms, "blue"), "Score 2 bottom cards, to draw a card whose age is the sum of theirs", 2
        )
        total = sum(card.age for card in scored)
        if len(scored) < 2 or total > 10:
            return
        me.draw(total)


optional_splay("Calculator", "up", "blue")


@echo("Credit Card")
def foreshadow_a_nine(me: Executor) -> None:
    draw_and_foreshadow(me, 9)


@effect("Credit Card")
def credit_card(me: Executor) -> None:
    if card := me.may_choose(
        not_of_colour(me.tops, "green"), "Take a top card into your hand, to draw and score one of its age"
    ):
        me.transfer([card], me.hand)
        me.draw_and_score(card.age)


optional_splay("Credit Card", "up", "green")


@echo("Email")
def email_echo(me: Executor) -> None:
    draw_and_foreshadow(me, 10)


effect("Email")(foreshadow_a_nine)


@effect("Email")
def email_execute(me: Executor) -> None:
    if card := me.pick(lowest(not_of_colour(me.tops, "green")), "Execute one of your lowest top cards for yourself"):
        me.execute(card)


@effect("Helicopter")
def helicopter(me: Executor) -> None:
    while card := _score_for_its_owner(me):
        icons = set(ICONS).intersection(card.icons)
        matching = [held for held in me.hand if icons.intersection(held.icons)]
        if not me.return_cards(matching, "Return a card with one of its icons, to do this again", 0, 1):
            return


def _score_for_its_owner(me: Executor) -> Card | None:
    owners = {card: owner for card, owner in top_cards(me.everybody).items() if card.name != "Helicopter"}
    if not owners:
        return None
    card = me.choose(
        owners, "Move a top card to its owner's score pile", detail=lambda card: f"on {owners[card]}'s board"
    )
    owners[card].transfer([card], owners[card].score_pile)
    return card


@echo("Jet")
def jet_echo(me: Executor) -> None:
    for card in me.meld_cards(me.hand, "Meld a card", 1):
        me.memory["Jet"] = card.colour


@demand("Jet")
def jet(target: Executor, me: Executor) -> None:
    for card in of_colour(target.tops, me.memory.get("Jet", "")):
        target.return_card(card)


@echo("Karaoke")
def karaoke_echo(me: Executor) -> None:
    me.memory["Karaoke"] = me.draw_and_meld(me.choose(range(1, 10), "Choose the age to meld"))


@effect("Karaoke")
def karaoke_execute(me: Executor) -> None:
    if card := me.memory.get("Karaoke"):
        me.execute(card)


@effect("Karaoke")
def karaoke_take(me: Executor) -> None:
    if card := me.may_choose(me.bottoms, "Take a bottom card into your hand"):
        me.transfer([card], me.hand)


@effect("Laser")
def laser(me: Executor) -> None:
    return_available_achievements(me.game)
    me.return_cards(me.score_pile, "Return half your score cards, rounded up", (len(me.score_pile) + 1) // 2)
    me.draw_and_meld(10)
    me.draw_and_meld(10)


@demand("Rock")
def rock_demand(target: Executor, me: Executor) -> None:
    target.transfer(target.board["green"][:1], me.hand)
    if tops_stack(target, "Scissors"):
        me.win()


@effect("Rock")
def rock_score(me: Executor) -> None:
    if card := me.may_choose(me.tops, "Score a top card"):
        me.score(card)
    if tops_stack(me, "Paper"):
        me.win()


@echo("Wristwatch")
def wristwatch_echo(me: Executor) -> None:
    me.tuck_cards(not_of_colour(me.tops, "yellow"), "Tuck a top card", 1)


@effect("Wristwatch")
def wristwatch(me: Executor) -> None:
    for bonus in bonuses(me):
        me.draw_and_tuck(bonus)


@effect("Artificial Heart")
def artificial_heart(me: Executor) -> None:
    claim_one(me, 2 * me.points)


@demand("Camcorder")
def camcorder_demand(target: Executor, me: Executor) -> None:
    target.transfer(target.hand, me.hand)
    target.draw(9)


@effect("Camcorder")
def camcorder_meld(me: Executor) -> None:
    me.meld_cards(of_age(me.hand, 9), "Meld your 9s, card by card")
    me.return_cards(me.hand, "Return your hand, card by card")
    me.draw(9, count=3)


@effect("Cell Phone")
def cell_phone_draw(me: Executor) -> None:
    me.draw(10, me.shows("clock") // 2)


optional_splay("Cell Phone", "up", "green")


@effect("Cell Phone")
def cell_phone_tuck(me: Executor) -> None:
    cards = bearing("clock", me.hand)
    for card in me.picks(cards, "Tuck cards with a clock, to splay their colours up", 0, len(me.hand), order=True):
        me.tuck(card)
        me.splay(card.colour, "up")


@demand("Flash Drive")
def flash_drive_demand(target: Executor, me: Executor) -> None:
    target.return_cards(target.score_pile, "Return 4 score cards", 4)


@effect("Flash Drive")
def flash_drive_splay(me: Executor) -> None:
    if me.return_cards(me.score_pile, "Return a score card", 1):
        me.may_splay("up")


@demand("GPS")
def gps_demand(target: Executor, me: Executor) -> None:
    target.return_cards(forecast(target), "Return your forecast, card by card")


@effect("GPS")
def gps_foreshadow(me: Executor) -> None:
    for _ in range(3):
        draw_and_foreshadow(me, 10)


optional_splay("GPS", "up", "yellow")


@effect("Human Genome")
def human_genome(me: Executor) -> None:
    if age := me.may_choose(AGES, "Choose an age to score"):
        me.draw_and_score(age)
    me.give(me.bottoms, me.hand, "Take a bottom card into your hand")
    if sorted(card.age for card in me.hand) == sorted(card.age for card in me.score_pile):
        me.win()


@effect("MP3")
def mp3_claim(me: Executor) -> None:
    returned = me.return_cards(me.hand, "Return cards, to claim up to two achievements for each", 0, len(me.hand))
    for _ in range(2 * len(returned)):
        claim_one(me, me.points)


@effect("MP3")
def mp3_score(me: Executor) -> None:
    me.draw_and_score(pick_age(me, bonuses(me), "Choose a bonus, to draw and score a card of that age"))


@effect("Puzzle Cube")
def puzzle_cube_score(me: Executor) -> None:
    if colour := me.may_choose([card.colour for card in me.tops], "Score from the bottom of a stack"):
        stack = me.board[colour]
        count = me.choose((1, 2), "Choose how many cards to score") if len(stack) > 1 else 1
        for _ in range(count):
            me.score(stack[-1])
    visible = {len(me.board[top.colour]) if top.colour in splayed_colours(me) else 1 for top in me.tops}
    if len(visible) <= 1:
        me.win()


@effect("Puzzle Cube")
def puzzle_cube_meld(me: Executor) -> None:
    me.draw_and_meld(10)


@demand("Social Networking")
def social_networking_demand(target: Executor, me: Executor) -> None:
    icon = target.choose(ICONS, f"Name an icon; your top cards without it go to {me}'s score pile")
    me.game.log("{} names the {}", target, icon)
    target.transfer(lacking(icon, target.tops), me.score_pile)


@effect("Social Networking")
def social_networking_win(me: Executor) -> None:
    icons = ("factory", "crown", "castle")
    if all(other.shows(icon) > me.shows(icon) for other in other_players(me) for icon in icons):
        me.win()


@effect("Sudoku")
def sudoku(me: Executor) -> None:
    card = me.draw_and_meld(me.name_age("Choose the age to meld"))
    if len(set(bonuses(me))) >= 9:
        me.win()
    me.execute(card)
