"""Plain glyphs, for terminals that draw signs of ambiguous width two cells wide."""

import unicodedata

import pytest
from rich.cells import cell_len

from playmat.session import Session
from playmat_draw.glyphs import plain_glyphs
from tui_driver import in_event_loop, opened, playing


def doubtful(text):
    return {char for char in text if unicodedata.east_asian_width(char) == "A" and not char.isalpha()}


def test_every_sign_gets_a_narrow_stand_in_of_its_width():
    signs = "".join(map(chr, range(0x2000, 0x2C00)))
    signs = "".join(char for char in signs if unicodedata.category(char)[0] in "PSN")
    assert doubtful(plain_glyphs(signs)) == set()
    assert cell_len(plain_glyphs(signs)) == cell_len(signs)


def test_names_stay_as_they_are():
    assert plain_glyphs("Zoë → Вера, 小明") == "Zoë > Вера, 小明"


@pytest.mark.parametrize("game", ["innovation", "anachrony", "hearts"])
@in_event_loop
async def test_the_variable_clears_the_whole_screen(game, monkeypatch):
    monkeypatch.setenv("PLAYMAT_GLYPHS", "plain")
    async with playing(Session.start(game, seed=1, bots={})) as person:
        await person.press("space")
        assert "Ann" in person.text
        assert doubtful(person.text) == set()


@in_event_loop
async def test_they_are_chosen_among_the_themes_and_remembered():
    async with opened() as person:
        assert doubtful(person.text)
        await person.press("ctrl+t")
        await person.click("Plain glyphs")
        assert doubtful(person.text) == set()
    async with opened() as person:
        assert doubtful(person.text) == set()
        await person.press("ctrl+t")
        await person.click("Usual glyphs")
        assert doubtful(person.text)
