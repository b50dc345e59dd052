"""Deciding, looking things up, undo and hints."""

from threading import Event

import pytest

import playmat
from playmat import Match
from playmat.bots import Bot
from playmat.session import Session
from tui_driver import LARGE, SMALL, in_event_loop, opened, playing

POSITION = {
    "Ann": {"hand": ["Tools"], "board": {"red": ["Archery", "Oars", "Metalworking"], "green": ["The Wheel"]}},
    "Bob": {"hand": ["Calendar"], "board": {"yellow": ["Agriculture"]}},
    "deck": {"1": {"cards": ["Sailing", "Writing", "Pottery"]}},
}


def innovation(bot="random"):
    return Session(Match("innovation", ["Ann", "Bob"], position=POSITION), {"Bob": bot})


@pytest.fixture
def gate():
    """The bot "gated" thinks until this event is set."""
    event = Event()

    class Gated(Bot):
        name = "gated"

        def choose(self, seat):
            event.wait(60)
            return seat.moves()[0]

    playmat.register(Gated)
    yield event
    event.set()


@in_event_loop
async def test_a_highlighted_dogma_shows_who_obeys_with_the_text_and_rulings_of_its_card():
    async with playing(innovation()) as ann:
        await ann.type("do arc")
        assert ann.listed == ["dogma Archery"]
        await ann.press("right")
        for expected in ("Bob must obey", "their highest hand card", "the target picks among ties"):
            assert expected in ann.words("#body")


@in_event_loop
async def test_an_unavailable_action_says_why_and_cannot_be_played():
    session = innovation()
    async with playing(session, SMALL) as ann:
        await ann.press("end", "enter")
        assert "Not now: it takes 5 points" in ann.words("#details")
        assert session.match.played == 0


@in_event_loop
async def test_a_filter_that_matches_nothing_plays_nothing_and_is_cleared():
    session = innovation()
    async with playing(session, SMALL) as ann:
        everything = ann.listed
        await ann.type("[/zz")
        await ann.press("enter")
        assert "Filter: [/zz▏ no match" in ann.text
        await ann.press("escape")
        assert (ann.listed, session.match.played) == (everything, 0)


@in_event_loop
async def test_one_click_on_a_card_only_selects_it_and_the_second_plays_it():
    session = innovation()
    async with playing(session) as ann:
        await ann.click(place := ann.find("│The Wheel"))
        assert (ann.listed, session.match.played) == (["dogma The Wheel"], 0)
        await ann.click("‹ all choices")
        assert "draw" in ann.listed
        await ann.click(place)
        await ann.click(place)
        assert session.match.history == ["Ann: dogma The Wheel"]


@in_event_loop
async def test_enter_pressed_twice_at_once_plays_one_move():
    session = innovation()
    async with playing(session) as ann:
        ann.screen.choices.action_take()
        ann.screen.choices.action_take()
        await ann.settle()
        assert session.match.history == ["Ann: draw"]


@in_event_loop
async def test_any_card_can_be_read_by_mouse():
    async with playing(innovation()) as ann:
        await ann.hover("Agriculture")
        assert "one age above it" in ann.words("#details")
        await ann.click(ann.find("│Archery"), button=3)
        assert ann.listed == ["Archery", "Oars", "Metalworking"]
        await ann.click("Metalworking")
        assert ann.words("#text").startswith("Metalworking")


@in_event_loop
async def test_the_arrows_reach_everything_on_a_table_that_scrolls_and_enter_plays_from_it():
    session = Session.start("innovation", 4, dict.fromkeys(["Bob", "Cat", "Dan"], "random"), seed=1)
    async with playing(session, SMALL) as ann:
        await ann.press("shift+tab")
        table = ann.screen.table
        reached, frontier = set(), [table.cursor]
        while frontier:
            reached.add(start := frontier.pop())
            for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                table.cursor = start
                table.action_walk(*step)
                assert table.cursor is start or table.in_sight(table.places[table.cursor])
                frontier += {table.cursor} - reached - {*frontier}
        assert reached == set(table.places)
        await ann.press("escape", "down", "shift+tab", "enter", "enter")
        assert session.match.history[3] == session.match.at(3).moves("Ann")[1]


@in_event_loop
async def test_the_log_marks_what_is_new_and_keeps_the_opponents_cards_hidden(gate):
    gate.set()
    async with playing(innovation("gated")) as ann:
        await ann.press("enter", "enter", "ctrl+l")
        old, _, new = ann.words("#body").partition("since your last decision")
        assert "Ann draws Sailing" in old
        assert "Ann draws Writing" in new
        assert "Bob draws an age 1 card" in new
        assert "Pottery" not in new


@in_event_loop
async def test_a_harmless_undo_goes_back_past_the_bots_move_at_once():
    session = Session.start("tictactoe", ["Ann", "Bob"], {"Bob": "random"})
    async with playing(session, SMALL) as ann:
        await ann.press("enter", "enter")
        assert session.match.played == 4
        await ann.press("ctrl+z")
        assert (session.match.played, len(ann.listed)) == (2, 7)
        await ann.press("ctrl+z", "ctrl+z")
        assert "no decision to take back" in ann.words()


@in_event_loop
async def test_an_undo_that_takes_back_something_revealed_asks_first():
    session = innovation()
    async with playing(session) as ann:
        await ann.press("enter", "ctrl+z")
        assert "revealed" in ann.words("#body")
        await ann.press("enter")
        assert session.match.played == 1
        await ann.click("Undo ^t")
        await ann.click("Undo anyway")
        assert session.match.played == 0
        assert "Sailing" not in ann.text
    assert Session.resume(session.path).match.played == 0


@in_event_loop
async def test_the_screen_answers_while_a_bot_thinks_and_an_undo_drops_its_move(gate):
    session = innovation("gated")
    async with playing(session) as ann:
        ann.waits_for_bots = False
        await ann.press("enter")
        await ann.type("meld tools")
        await ann.press("enter")
        assert "Bob is thinking" in ann.text
        await ann.hover("Agriculture")
        assert "one age above it" in ann.words("#details")
        await ann.press("ctrl+z", "down", "enter")
        thinkers = ann.threads()
        gate.set()
        for thread in thinkers:
            thread.join()
        await ann.settle()
        assert thinkers
        assert session.match.history == ["Ann: draw"]
        assert "Ann to decide" in ann.text


@in_event_loop
async def test_quitting_does_not_wait_for_a_bot_and_the_game_goes_on_from_the_start_screen(gate):
    session = innovation("gated")
    async with playing(session) as ann:
        ann.waits_for_bots = False
        await ann.press("enter", "enter")
        await ann.pilot.press("ctrl+q")
    assert (ann.app.return_code, gate.is_set()) == (0, False)
    gate.set()
    async with opened() as ann:
        await ann.press("enter")
        assert ann.app.session.match.history == ["Ann: draw", "Ann: draw", "Bob: draw", "Bob: draw"]


@in_event_loop
async def test_a_game_resumes_in_the_middle_of_a_card_with_the_picks_so_far():
    position = {"Ann": {"hand": ["Tools", "Oars", "Sailing"], "board": {"blue": ["Pottery"]}}}
    async with playing(Session(Match("innovation", position=position), {"Bob": "random"})) as ann:
        for typed in ("dogma", "oars"):
            await ann.type(typed)
            await ann.press("enter")
        before = ann.words("#prompt"), ann.listed
    assert before[0].startswith("Pottery: ")
    assert before[0].endswith("Picked so far: Oars")
    async with opened() as ann:
        await ann.click("Innovation")
        await ann.click(ann.find("  Continue  "))
        assert (ann.words("#prompt"), ann.listed) == before


@in_event_loop
async def test_the_hint_puts_the_winning_move_first(monkeypatch):
    monkeypatch.setattr("playmat.session._seat.HINT_BOT", "search:60")
    match = Match("tictactoe")
    for move in ("a1", "b1", "a2", "b2"):
        match.play(f"mark {move}")
    async with playing(Session(match, {"Bob": "random"}), SMALL) as ann:
        await ann.press("ctrl+t")
        await ann.until(lambda: "best first" in ann.text)
        worth, move = ann.listed[0].split(maxsplit=1)
        assert (int(worth) > 90, move) == (True, "mark a3")
        assert len(ann.listed) == 5


@in_event_loop
async def test_help_rules_and_score_are_one_key_away():
    async with playing(innovation(), SMALL) as ann:
        await ann.press("question_mark")
        assert ann.words("#body").startswith("How to play")
        await ann.press("pagedown")
        assert "Ctrl+Z undo" in ann.words("#body")
        await ann.press("escape", "slash")
        await ann.type("metalwroking")
        assert ann.words("#text").startswith("Metalworking")
        await ann.press("escape", "ctrl+s")
        assert "Score pile 0 0" in ann.words("#body")


@in_event_loop
async def test_the_table_follows_a_resize_and_a_theme_is_remembered():
    async with playing(innovation(), LARGE) as ann:
        assert "╭red" in ann.text
        await ann.pilot.resize_terminal(*SMALL)
        await ann.settle()
        assert "╭red" not in ann.text
        assert all(name in ann.text for name in ("Archery", "The Wheel", "Tools", "Agriculture"))
        await ann.press("ctrl+n")
        await ann.click("Change the theme")
        await ann.click("playmat-light")
        style = ann.screen.get_style_at(*ann.find("Agriculture"))
        assert sum(style.color.triplet) < 300 < 600 < sum(style.bgcolor.triplet)
    async with opened() as ann:
        assert ann.app.theme == "playmat-light"


@pytest.mark.parametrize("name", ["[/b]", "王小明", "[@click=app.quit]$x \\", "W" * 40])
@in_event_loop
async def test_a_name_is_shown_as_typed_everywhere(name):
    async with playing(Session.start("innovation", [name, "Bob"], {}, seed=1), (170, 40)) as person:
        assert f"Hand over to {name}" in person.text
        await person.press("space")
        assert f"{name} to decide" in person.text
        assert f"{name} (you)" in person.text
        await person.press("ctrl+l")
        assert f"{name} draws" in person.text
        await person.press("escape", "ctrl+s")
        assert name in person.words("#body")
        await person.press("escape", "ctrl+n")
        await person.click("Start screen")
        await person.until(lambda: "to move" in person.text)
        assert f"{name} (person)" in person.text
