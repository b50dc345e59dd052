"""What can be read at a glance: card text, choices, the news and the result."""

import re
from random import Random

import pytest

from playmat import LogLine, Match
from playmat.session import Session, Viewpoint
from playmat.view import Pile
from playmat_cli._output.standing import print_result
from playmat_draw.layout import Layout
from playmat_draw.spans import plain, widest
from playmat_tui._menu import Entry
from playmat_tui._news import in_short
from playmat_tui._widgets.picker import _fitted
from tui_driver import in_event_loop, playing

TABLE_AT_120_BY_40 = (79, 38)
WINS_WITH_FEWER_POINTS = {
    "Ann": {"achievements": [2, 3, 4, 5, 6], "score_pile": ["Coal"], "board": {"red": ["Oars"]}},
    "Bob": {"score_pile": ["Software"]},
}


def words_on(lines, pile):
    """What is drawn for a pile, in reading order."""
    parts = (part.text for line in lines for part in line if part.spot and part.spot.thing == pile)
    return "".join("".join(parts).replace("│", "").split())


@pytest.mark.parametrize(
    ("players", "rules"), [(2, {}), (4, {}), (2, {"modules": ["echoes"]}), (3, {"options": {"edition": "fourth"}})]
)
def test_ones_own_top_cards_keep_their_text_through_a_game(players, rules):
    match, random, layout = Match("innovation", players, seed=3, **rules), Random(3), Layout()
    seen = 0
    while not match.over and match.played < 200:
        match.play(random.choice(match.moves()))
        if match.played % 20:
            continue
        view = match.view("Ann", compact=True)
        lines = layout.draw(view, "Ann", match.to_move, *TABLE_AT_120_BY_40).lines
        assert len(lines) <= TABLE_AT_120_BY_40[1]
        own = next(panel for panel in view.panels if panel.owner == "Ann")
        for pile in own.items:
            if isinstance(pile, Pile) and pile.layout == "stack" and pile.faces:
                seen += 1
                assert "".join(pile.faces[0].brief.split()) in words_on(lines, pile), plain(lines)
    assert seen > 10


def test_the_featured_icon_is_marked_and_a_long_score_pile_is_counted_where_room_is_short():
    ann = {"board": {"red": ["Gunpowder"]}, "score_pile": ["Oars", "Tools", "Writing", "Calendar"]}
    view = Match("innovation", position={"Ann": ann}).view("Ann", compact=True)
    tight, roomy = (plain(Layout().draw(view, "Ann", [], *room).lines) for room in ((79, 13), (143, 53)))
    assert "(⌂)" in tight and "Score pile [1]×3 [2]" in tight
    assert "· (⌂) ♛ ⌂" in roomy and "2 Calendar" in roomy and "If the demand moved" in roomy


def test_no_choice_is_cut_while_rows_are_free():
    notes = ["Bob must obey", "Bob and Cat must obey; Dan shares all but the demand", "a card of age 1", ""]
    entries = [
        Entry(f"dogma Emancipation {n}", note=note and f"{note} (leaves: Ann 2)") for n, note in enumerate(notes)
    ]
    for height in range(len(entries), 14):
        rows = [row for block in _fitted(entries, 36, height) for row in block]
        assert len(rows) <= height and widest(rows) <= 36
        assert "…" not in plain(rows) or len(rows) == height, plain(rows)
    assert " ".join(plain(rows).split()).count("(leaves: Ann 2)") == 3


def test_the_news_drops_explanations_and_joins_like_lines():
    lines = [
        LogLine("Bob: meld Oars", 1, is_move=True),
        LogLine("Bob melds Oars", 1),
        LogLine("Bob: dogma Oars", 2, is_move=True),
        LogLine("Bob executes effect 1", 2, minor=True),
        LogLine("Coal is returned", 2),
        LogLine("Tools is returned", 2),
        LogLine("Bob draws a card (R-1)", 2),
        LogLine("Bob draws a card", 2),
        LogLine("Bob: dogma Coal", 3, is_move=True),
        LogLine("Bob: dogma Tools", 4, is_move=True),
        LogLine("Bob names a colour (red)", 4),
    ]
    assert [line.text for line in in_short(lines, re.compile("Oars|Coal|Tools"), ["R-1"])] == [
        "Bob melds Oars",
        "Bob: dogma Oars",
        "Coal and Tools are returned",
        "Bob draws a card (×2)",
        "Bob: dogma Coal",
        "Bob: dogma Tools",
        "Bob names a colour (red)",
    ]


@in_event_loop
async def test_a_full_board_has_every_choice_whole_and_only_the_long_log_explains():
    board = {"blue": ["Writing"], "red": ["Archery"], "green": ["Navigation"], "yellow": ["Canal Building"]}
    ann = {"board": board | {"purple": ["Code of Laws"]}, "hand": ["Road Building", "Domestication", "Mathematics"]}
    match = Match("innovation", position={"Ann": ann, "Bob.board.yellow": ["Agriculture"]})
    match.play("dogma Writing")
    async with playing(Session(match, {"Bob": "random"})) as person:
        await person.until(lambda: "does nothing" in person.words("#choices"))
        await person.settle()  # The list grows to make room for the notes.
        choices = person.words("#choices")
        assert "…" not in choices
        assert "dogma Archery Bob must obey" in choices
        assert "dogma Navigation does nothing No effect on Bob" in choices
        assert "Ann draws" in person.words("#log") and "executes" not in person.words("#log")
        await person.press("ctrl+l")
        assert "Ann executes effect 1 of Writing" in person.words()


@in_event_loop
async def test_a_win_by_achievements_is_headed_by_them(capsys):
    match = Match("innovation", modules=["echoes"], position=WINS_WITH_FEWER_POINTS | {"achievements": [1]})
    async with playing(Session(match, {"Bob": "random"})) as person:
        await person.press("ctrl+s")
        assert "Ann Bob Achievements 5 of 7 0 of 7 Score 5 10 Ann Bob Score pile 5 10" in person.words("#body")
    match = Match("innovation", position=WINS_WITH_FEWER_POINTS)
    match.play("achieve 1")
    print_result(Viewpoint(match))
    told = "Ann wins. Ann: 6 of 6 achievements, score pile 5 Bob: 0 of 6 achievements, score pile 10"
    assert told in " ".join(capsys.readouterr().out.split())
