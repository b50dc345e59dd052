"""Several people at one keyboard."""

from playmat import Action, Game, Match, register
from playmat.session import Session
from tui_driver import SMALL, in_event_loop, playing

POSITION = {
    "actions": 1,
    "Ann": {"hand": ["Tools", "Coal"], "score_pile": ["Paper"], "board": {"red": ["Archery"]}},
    "Bob": {"hand": ["Calendar", "Currency"], "board": {"yellow": ["Agriculture"]}},
    "deck": {"1": {"cards": ["Sailing"]}},
}
ANNS, BOBS = {"Coal", "Paper", "Sailing"}, {"Calendar", "Currency"}


def two_people():
    return Session(Match("innovation", ["Ann", "Bob"], position=POSITION), {})


def held(person, names):
    """The names that any part of the table holds, in sight or not."""
    table = person.app.screen_stack[1]
    text = person.text + "".join(part.text for canvas in table.query("Canvas") for row in canvas.lines for part in row)
    return {name for name in names if name in text}


@in_event_loop
async def test_nobody_sees_a_hand_before_its_owner_is_at_the_screen_and_none_is_left_behind():
    async with playing(two_people()) as person:
        assert "Hand over to Ann" in person.text
        assert not held(person, ANNS | BOBS)
        await person.press("enter", "escape")
        assert "Hand over to Ann" in person.text
        await person.press("space")
        await person.hover("5 Coal")
        await person.press("enter")
        assert held(person, ANNS | BOBS) == ANNS, "she is shown the card that she drew before she leaves"
        await person.press("enter")
        assert "Hand over to Bob" in person.text
        assert not held(person, ANNS | BOBS)
        await person.click("press Space")
        assert held(person, ANNS | BOBS) == BOBS
        await person.press("ctrl+l")
        assert "Ann draws an age 1 card" in person.text


@in_event_loop
async def test_a_demand_hands_over_in_the_middle_of_a_card():
    async with playing(two_people(), SMALL) as person:
        await person.press("space")
        await person.type("dogma")
        await person.press("enter")
        assert "Hand over to Bob" in person.text
        await person.press("space")
        assert person.words("#prompt").startswith("Archery: ")
        assert person.listed == ["Calendar", "Currency"]
        assert held(person, ANNS) == {"Sailing"}, "which the demand made him draw"


@in_event_loop
async def test_undo_at_the_hand_over_covers_the_screen_again_for_the_one_who_moved():
    session = two_people()
    async with playing(session, SMALL) as person:
        await person.press("space")
        await person.type("meld tools")
        await person.press("enter", "ctrl+z")
        await person.click("Undo anyway")
        assert session.match.played == 0
        assert "Hand over to Ann" in person.text
        assert not held(person, ANNS | BOBS)


@in_event_loop
async def test_a_sealed_choice_is_not_shown_to_the_next_to_choose():
    session = Session.start("bazaar", ["Ann", "Bob"], {}, seed=1)
    anns = [choice.about[0] for choice in session.match.question("Ann").choices]
    async with playing(session) as person:
        await person.press("space", "enter", "space")
        assert "Bob to decide" in person.text
        assert not held(person, anns)


class LateSecret(Game):
    name = "late-secret"

    def actions(self, player):
        return [Action("peek", lambda player: self.log("The treasure is under the oak", to=[player]))]


@in_event_loop
async def test_a_games_first_secret_is_covered_even_in_the_middle_of_a_turn():
    register(LateSecret)
    async with playing(Session.start("late-secret", ["Ann", "Bob"], {}), SMALL) as person:
        assert "Ann to decide" in person.text
        await person.press("enter")
        assert "Hand over to Ann" in person.text
        assert not held(person, ["oak"])
        await person.press("space")
        assert held(person, ["oak"])
