"""How the room on the screen is shared out among the panels of any game."""

from playmat import Match
from playmat.session import Session, from_json, to_json
from playmat.view import Face, Note, Panel, Pile, View
from playmat_draw.layout import Layout
from playmat_draw.spans import plain
from tui_driver import SMALL, in_event_loop, playing

WIDTH = 40


def notes(word, count):
    return [Note("\n".join([word] * count))]


def panel(title, owner=None):
    """Five rows with its heading, or two in short."""
    short = Panel(title, notes(f"{title} short", 1), note="sum", width=WIDTH)
    items = [*notes(f"{title} full", 3), Note("-" * WIDTH)]
    return Panel(title, items, owner=owner, note="sum", width=WIDTH, short=short)


TABLE = View([panel("Bob", "Bob"), panel("Ann", "Ann"), panel("Market")])


def forms(height, view=TABLE, **options):
    lines = plain(Layout().draw(view, "Ann", [], WIDTH, height, **options).lines).splitlines()
    return list(dict.fromkeys(line for line in lines if line.endswith(("full", "short"))))


def test_spare_rows_go_to_the_viewer_then_the_shared_panels_then_the_others():
    assert forms(6) == ["Market short", "Ann short", "Bob short"]
    assert forms(9) == ["Market short", "Ann full", "Bob short"]
    assert forms(12) == ["Market full", "Ann full", "Bob short"]
    assert forms(15) == ["Market full", "Ann full", "Bob full"]


def test_an_opponent_is_folded_to_a_heading_if_that_saves_scrolling_and_can_be_opened():
    assert forms(5) == ["Market short", "Ann short"]
    assert "▸ Bob ─ sum" in plain(Layout().draw(TABLE, "Ann", [], WIDTH, 5).lines)
    assert forms(5, opened="Bob") == ["Market short", "Ann short", "Bob full"]


def test_a_table_that_must_scroll_begins_with_the_viewer():
    assert forms(4) == ["Ann short", "Market short", "Bob short"]


def test_a_thing_of_an_opponent_s_that_can_be_chosen_is_never_left_out():
    loot = Pile("Loot", [Face("Ruby", ref="ruby")], layout="list")
    view = View([panel("Ann", "Ann"), Panel("Bob", [loot], owner="Bob", note="sum", short=Panel("Bob", []))])
    assert "Ruby" not in plain(Layout().draw(view, "Ann", [], WIDTH, 3).lines)
    assert "Ruby" in plain(Layout().draw(view, "Ann", [], WIDTH, 3, offered=["ruby"]).lines)


def test_cards_in_play_keep_their_text_after_the_hand_has_lost_its_frames():
    hand = Pile("Hand", [Face(f"Card {n}", text="in hand") for n in range(4)])
    view = View([Panel("Ann", [Pile("Top", [Face("Oak", text="in play")], layout="stack"), hand], owner="Ann")])
    text = plain(Layout().draw(view, "Ann", [], WIDTH, 7).lines)
    assert "in play" in text and "Card 3" in text and "in hand" not in text


def test_a_short_panel_fills_the_gap_beneath_its_neighbour():
    tall, first, second = (Panel(name, notes(name, rows), width=18) for name, rows in (("T", 5), ("A", 2), ("B", 2)))
    assert len(Layout().draw(View([tall, first, second]), None, [], WIDTH, 6).lines) == 6


def test_a_short_panel_survives_the_network():
    assert from_json(View, to_json(TABLE)) == TABLE


@in_event_loop
async def test_a_key_opens_each_opponent_in_turn_and_a_click_opens_and_closes_one():
    position = {"Bob": {"board": {"red": ["Oars"]}}, "Cat": {"board": {"blue": ["Writing"]}}}
    session = Session(Match("innovation", 3, position=position), {"Bob": "random", "Cat": "random"})
    async with playing(session, SMALL) as person:
        await person.press("ctrl+e")
        assert "▾ Bob" in person.text and "│Oars" in person.text
        await person.press("f3")
        assert "▾ Cat" in person.text and "│Writing" in person.text
        await person.click("▾ Cat")
        assert "▾" not in person.text
        await person.click("▸ Bob")
        assert "│Oars" in person.text
