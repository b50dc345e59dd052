"""Positions keep every card, and facts follow annotations."""

from enum import Enum
from typing import NamedTuple

import pytest

from playmat import Action, Component, Game, Match, Player, SetupError, State, Zone
from playmat.testing import verify


class Card(Component):
    pass


COPPERS = Card("Copper").copies(12)
GOLDS = Card("Gold").copies(3)
CROWN = Card("Crown")


class Builder(Player):
    deck: Zone[Card] = Zone("nobody")
    hand: Zone[Card] = Zone("owner")


class Decks(Game[Builder]):
    """Each player holds three Coppers and has two more in her deck. Bob holds the Crown too."""

    name = "decks"
    seats = 2
    components = [*COPPERS, *GOLDS, CROWN]
    golds: Zone[Card] = Zone()

    def setup(self):
        self.put(GOLDS[1:], self.golds)
        for player in self.players:
            self.put(COPPERS[5 * player.seat :][:5], player.deck)
            self.draw(player.deck, player.hand, 3)
        self.put([GOLDS[0], CROWN], self.players[1].hand)

    def actions(self, player):
        yield Action("stop", self.finish)


def piles(**position):
    facts = Match(Decks, position={key.replace("_", "."): cards for key, cards in position.items()}).facts()
    counts = {f"{name} {zone}": len(facts[name][zone]) for name in ("Ann", "Bob") for zone in ("deck", "hand")}
    return [*counts.values(), len(facts["golds"])]


def test_an_old_hand_goes_under_its_owners_deck_and_a_copy_comes_from_the_supply():
    assert piles(Ann_hand=["Gold"]) == [5, 1, 2, 5, 1]


def test_a_copy_comes_from_the_players_own_deck_first():
    assert piles(Bob_hand=["Copper"] * 5) == [2, 3, 2, 5, 2]


def test_a_hand_that_must_give_up_a_card_gets_another():
    assert piles(Ann_hand=["Crown"]) == [5, 1, 1, 5, 2]


def test_a_players_deck_is_named_from_the_top_unless_all_her_cards_are_named():
    assert piles(Ann_deck=["Gold"])[:2] == [3, 3]
    assert piles(Ann_deck=["Gold"], Ann_hand=["Copper"])[:2] == [1, 1]
    assert piles(Ann_deck=[])[:2] == [0, 3]


class Blind(Player):
    hand: Zone[Card] = Zone("nobody")


class Outwards(Game[Blind]):
    name = "outwards"
    seats = 2
    components = [*COPPERS, CROWN]
    deck: Zone[Card] = Zone("nobody")

    def setup(self):
        self.put(self.components, self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 3)

    def actions(self, player):
        yield Action("stop", self.finish)


def test_a_hand_that_its_owner_cannot_see_is_not_taken_for_her_deck():
    facts = Match(Outwards, position={"Ann.hand": ["Crown"]}).facts()
    assert (facts["Ann"]["hand"], len(facts["deck"])) == (["Crown"], 9)


class Suit(Enum):
    CUPS = 1
    COINS = 2


class Bid(NamedTuple):
    by: Player
    amount: int


class Duel(State):
    attacker: Player | None = None
    force: int = 1


class Ledger(Game):
    name = "ledger"
    seats = 2
    components = [CROWN]

    debts: dict[Player, int] = {}
    marks: dict[int, dict[Suit, list[Card]]] = {}
    roads: dict[tuple[int, int], str] = {}
    order: list[Player] = []
    leader: Player | None = None
    prize: Card | None = None
    trump: Suit | None = None
    bids: list[Bid] = []
    duel: Duel | None = None
    last: Duel = Duel()
    rate: float = 0.5

    def actions(self, player):
        yield Action("stop", self.finish)


EVERY_KIND = {
    "debts": {"Bob": 2},
    "marks": {"3": {"CUPS": ["Crown"]}},
    "roads": {"1,-2": "paved"},
    "order": ["Bob", "Ann"],
    "leader": "Bob",
    "prize": "Crown",
    "trump": "COINS",
    "bids": [["Ann", 4]],
    "duel": {"attacker": "Bob", "force": 1},
    "last": {"attacker": "Ann", "force": 3},
    "rate": 1.5,
}


def test_every_annotated_field_is_a_fact_while_it_is_empty():
    facts = Match(Ledger).facts()
    assert facts.keys() >= EVERY_KIND.keys()
    assert (facts["debts"], facts["duel"]) == ({}, "none")


def test_a_position_gives_each_field_values_of_its_declared_type():
    match = Match(Ledger, position=EVERY_KIND)
    game = match.state
    ann, bob = game.players
    assert (game.debts, game.marks) == ({bob: 2}, {3: {Suit.CUPS: [CROWN]}})
    assert game.roads == {(1, -2): "paved"}
    assert (game.order, game.leader, game.prize, game.trump) == ([bob, ann], bob, CROWN, Suit.COINS)
    assert (game.bids[0].by, game.duel.attacker, game.last.attacker, game.rate) == (ann, bob, ann, 1.5)
    assert {name: match.facts()[name] for name in EVERY_KIND} == EVERY_KIND
    verify(Ledger, games=1, position=EVERY_KIND, skip=["processes"])


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"debts.Cat": 1}, "debts: 'Cat' is not a value"),
        ({"debts.Ann": "many"}, "debts.Ann: 'many' is not a whole number"),
        ({"debts": 3}, "debts: 3 is not a table"),
        ({"bids": [["Ann"]]}, "must be a list of by, amount"),
        ({"duel.forse": 2}, "Did you mean 'force'"),
    ],
)
def test_a_value_of_the_wrong_type_is_refused(position, complaint):
    with pytest.raises(SetupError, match=complaint):
        Match(Ledger, position=position)
