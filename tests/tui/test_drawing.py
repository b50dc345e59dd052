"""Text, tables and menus, without a screen."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat import Choice, Match, Question
from playmat.view import Counter, Face, Grid, Note, Panel, Pile, Space, Track, View
from playmat_draw.layout import Layout
from playmat_draw.spans import Span, clip, plain, span, widest, width_of, wrap
from playmat_tui._menu import Menu
from playmat_tui._prose import Narrator, score_sheet

BOTH_MODULES = ("guardians", "pioneers")


def drawn(match, viewer="Ann", width=79, height=38):
    return Layout().draw(match.view(viewer, compact=True), viewer, match.to_move, width, height).lines


def squeezed(block):
    return " ".join(plain(block).split())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("ab 王[/]é", max_size=30), max_size=4), st.integers(4, 30), st.integers(0, 3))
def test_wrapping_loses_nothing_and_both_it_and_clipping_keep_within_the_width(texts, width, indent):
    line = [Span(text) for text in texts]
    rows = wrap(line, width, indent)
    assert max(widest(rows), width_of(clip(line, width))) <= width
    assert "".join(plain(rows).split()) == "".join("".join(texts).split())


def test_control_characters_never_reach_the_terminal():
    assert span("a\x1b[2J\nb\u202e").text == "a [2J b "


@pytest.mark.parametrize(("game", "modules"), [("innovation", ()), ("anachrony", BOTH_MODULES), ("bazaar", ("alms",))])
def test_every_position_fits_the_width_and_all_in_it_can_be_described(game, modules):
    match, random = Match(game, ["Ann", "王小明", "W" * 40, "[/b]"], seed=2, modules=modules), Random(2)
    narrator = Narrator(match.rules.topics, match.players)
    while not match.over:
        if match.played % 15 == 0:
            width, player = random.choice((39, 79, 79, 140)), match.to_move[0]
            lines = drawn(match, player, width, random.choice((12, 38, 200)))
            assert widest(lines) <= width
            narrator.see(match.view(player, compact=True), player)
            assert all(narrator.describe(part.spot.thing) for line in lines for part in line if part.spot)
        if match.mid_action or match.played % 15 == 0:
            question = match.question()
            narrator.see(match.view(question.player, compact=True), question.player)
            for choice in question.choices + question.unavailable:
                assert plain(narrator.choice(choice, source=question.source)).startswith(choice.text)
        moves = match.moves()
        match.play(random.choice([move for move in moves if not move.endswith((": pass", " 0"))] or moves))


def test_every_kind_of_item_is_drawn_even_when_empty():
    items = [
        Pile("Deck", layout="deck", count=7),
        Pile("Backs", [Face("a card", hidden=True)] * 3),
        Pile("Heap", layout="stack", count=4),
        Pile("Nothing"),
        Counter("Gold", 3, note="of 5"),
        Track("Fame", ["low", "high"], 1),
        Track("Empty", [], None),
        Space("Well", ["Ann"]),
        Grid([]),
        Grid([[1], [2, "ragged"]], columns=["n"]),
        Note("Mind [b]this[/b]"),
    ]
    text = squeezed(Layout().draw(View([Panel("All", items), Panel("Bare", [])]), None, [], 60, 5).lines)
    for expected in ("Deck 7", "[a card]×3", "×4", "Gold 3 of 5", "low [high]", "● Well Ann", "ragged", "[b]this[/b]"):
        assert expected in text


def test_innovation_shows_a_splay_its_icons_and_the_way_to_the_next_achievement():
    ann = {"board": {"red": ["Oars", "Archery"]}, "splay": {"red": "right"}, "score_pile": ["Calendar"]}
    for viewer in ("Ann", "Bob"):
        text = squeezed(drawn(Match("innovation", position={"Ann": ann}), viewer))
        assert "×2→ 1♜ 1☼" in text, "Archery, splayed right, shows a castle and a bulb"
        assert "score 2 · age 1 needs 3 more" in text
        assert "Ann 3 1 0 1 0 0" in text


def test_anachrony_shows_who_stands_where_the_warp_tiles_and_what_buildings_do():
    ann = {"warps": {"1": ["gold"]}, "buildings": [202], "placed": ["mine upper with engineer"], "guardians": [2]}
    text = squeezed(drawn(Match("anachrony", modules=BOTH_MODULES, position={"era": 2, "Ann": ann})))
    for expected in (
        "[Era 2]",
        "Ann G ◆",
        "Mine ● Ann Eng ○ +1G ○ +1T",
        "Factory 202 1W→3T",
        "2: Ann 1",
        "5+ deck 18",
    ):
        assert expected in text


def test_a_choice_about_a_space_without_a_label_shows_what_the_space_says():
    narrator = Narrator([], ["Ann"])
    narrator.see(View([Panel("Board", [Space("", ref="plot", text="Good soil."), Space("", ref="bare")])]))
    assert squeezed(narrator.choice(Choice("Ann: sow", "sow", about=("plot", "bare")))) == "sow plot Good soil."


def test_the_score_sheet_adds_up_and_stars_the_winner():
    scores = {"Ann": {"Farms": 3, "Debt": -1}, "Bob": {"Farms": 1}}
    assert squeezed(score_sheet(scores, ["Ann"], 40)).replace("─", "") == "★ Ann Bob Farms 3 1 Debt -1 0  Total 2 1"


def test_pointing_at_two_things_leaves_the_choice_about_both_and_only_pointing_again_plays_it():
    choices = tuple(Choice(text, text, about=tuple(text.split())) for text in ("gold", "ore", "gold ore", "wood"))
    menu = Menu(Question("Ann", "Take", "", True, choices))
    assert (menu.point_at(("wood",)), labels(menu)) == (None, ["wood"])
    assert (menu.point_at(("gold",)), labels(menu)) == (None, ["gold", "gold ore"])
    assert (menu.point_at(("ore",)), labels(menu)) == (None, ["gold ore"])
    assert menu.point_at(("ore",)) == choices[2]


def menu_of(*texts, barred=()):
    choices = tuple(Choice(text, text, group=text.partition(" with ")[0]) for text in texts)
    return Menu(Question("Ann", "Act", "", True, choices, tuple(Choice(text, text, "no") for text in barred)))


def labels(menu):
    return [entry.label for entry in menu.entries()]


def test_a_long_list_is_grouped_and_typing_searches_inside_the_groups():
    placements = [
        f"{space} with {who}" for space in ("mine", "trade", "farm", "fish") for who in ("cook", "monk", "smith")
    ]
    menu = menu_of(*placements, "pass", barred=["mine with king"])
    assert labels(menu) == ["mine", "trade", "farm", "fish", "pass"]
    menu.group = "mine"
    assert labels(menu) == [*placements[:3], "mine with king"]
    assert menu.widen()
    menu.typed = "SMI tr"
    assert labels(menu) == ["trade with smith"]


def test_what_is_typed_in_full_comes_first():
    menu = menu_of("take 12", "take 1 more", "take 1")
    menu.typed = "take 1"
    assert labels(menu)[0] == "take 1"
