from enum import Enum
from pathlib import Path

import pytest

from playmat import Component, PluginError
from playmat.data import read_csv


class Kind(Enum):
    ACTION = 1
    TREASURE = 2


class Card(Component):
    coin_cost: int
    text: str = ""
    reacts: bool = False
    kind: Kind = Kind.ACTION
    tags: tuple[str, ...] = ()
    needs: dict[str, int] | None = None


def read(content):
    Path("cards.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_csv("cards.csv", Card)


CLEAN = 'name,coin_cost,text,reacts,copies\nCafé,3,"Draw, then\nrest",yes,2\nMill,0,,no,\n'
TABS = 'name\tcoin_cost\ttext\treacts\tcopies\r\nCafé\t3\t"Draw, then\nrest"\tTRUE\t2\r\nMill\t0\t\tFALSE\t1\r\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        TABS.encode("utf-16"),
        TABS.replace("\t", ";").replace(";3;", ";3,0;"),
        "My cards, second draft\n\n" + CLEAN + ",,,,\n\n",
        ', Name ,,COIN COST,Text,Reacts?,Qty,Notes\n,Café,,3.0,"Draw, then\nrest",x,2.0,dear\n,Mill,,0\n,Cut,,1,,,0\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(content):
    cards = [(card.id, card.coin_cost, card.text, card.reacts) for card in read(content)]
    cafe = (3, "Draw, then\nrest", True)
    assert cards == [("Café 1", *cafe), ("Café 2", *cafe), ("Mill", 0, "", False)]


def test_cells_follow_the_annotations():
    [card] = read('id,name,coin cost,kind,tags,needs\n7,Ore,-1,treasure,"red, old","2 wood; 1 iron ore"')
    assert (card.id, card.coin_cost, card.kind, card.tags) == (7, -1, Kind.TREASURE, ("red", "old"))
    assert card.needs == {"wood": 2, "iron ore": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('Title\nname,text,coin_cost\nA,"two\nlines",1\nB,,lots', "row 4, column C (coin_cost): 'lots' is not a"),
        ("name,coin_cost\nA,2.5", "not a whole number"),
        ("name;coin_cost\nA;1.000", "thousands or a fraction"),
        ("name,coin_cost\nA,", "row 2, column B (coin_cost): it is empty"),
        ("name,coin_cost\n,1", "column A (name): it is empty"),
        ("name,coin_cost,copies\nA,1,99999999", "not between 0 and 10000"),
        ("name,coin_cost,copies\nA,1,-1", "not between 0 and 10000"),
        ("name,coin_cost\nA,1\nA,2", "'A' is in row 2 too"),
        ("name,coin_cost,text\nA,1,Draw, then rest", "row 2, column D: it has no heading"),
        ('name,coin_cost,text\nA,1,"Draw\nB,2,', "row 2: look for a stray quotation mark"),
        ("name,coin_cost,copys\nA,1,2", "column C (copys)"),
        ("name,coin_cost,Name\nA,1,B", "column A already gives the name"),
        ("name,price\nA,1", "no column 'coin_cost'"),
        ("name,coin_cost\nA,1\nTotal,1", "row 3, column A (name): a row of totals"),
        ("", "no row names the columns"),
        (CLEAN.encode("cp1252"), "CSV UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_place(content, cause):
    with pytest.raises(PluginError) as refusal:
        read(content)
    assert str(refusal.value).startswith("cards.csv") and cause in str(refusal.value)
