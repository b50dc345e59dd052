"""What the set-up has decided still holds once play begins, or a position is laid over it."""

import pytest

from playmat import Action, Component, Game, Match, Player, Zone

CARDS = [Component(name) for name in "ABCDEF"]


class Holder(Player):
    deck: Zone = Zone("nobody")
    turns: int = 0


class Plain(Game[Holder]):
    name = "plain"
    seats = 2
    components = CARDS

    def actions(self, player):
        return [Action("wait", lambda player: self.end_turn())]


class SecondBegins(Plain):
    def setup(self):
        self.give_turn(self.players[1])

    def start_turn(self, player):
        player.turns += 1


@pytest.mark.parametrize("position", [None, {}])
def test_a_turn_given_in_the_setup_is_the_first_and_starts_once(position):
    facts = Match(SecondBegins, position=position).facts()
    assert (facts["turn"], facts["Ann"]["turns"], facts["Bob"]["turns"]) == ("Bob", 0, 1)


class OwnDecks(Plain):
    def setup(self):
        for player in self.players:
            self.put(CARDS[player.seat :: 2], player.deck)
            self.shuffle(player.deck)


class DealtDecks(Plain):
    def setup(self):
        cards = self.shuffled(CARDS)
        for player in self.players:
            self.put(cards[player.seat :: 2], player.deck)


@pytest.mark.parametrize(("game", "cards"), [(OwnDecks, "ACE"), (DealtDecks, "ABCDEF")])
def test_a_position_tells_whose_a_card_is_only_if_the_setup_did(game, cards):
    match = Match(game, position={"Ann.deck": ["C"]})
    assert {match.sample("Bob", seed).facts()["Ann"]["deck"][0] for seed in range(60)} == set(cards)


class Patience(Plain):
    deck: Zone = Zone("nobody")
    column: Zone = Zone("nobody")

    def setup(self):
        self.put(CARDS, self.deck)
        self.draw(self.deck, self.column, 2)
        self.turn_up(self.column.top)


@pytest.mark.parametrize(
    ("position", "column"),
    [({"column": ["F", "B"]}, ["F", "B"]), ({"column": ["C"]}, ["C"]), ({"deck": ["B"]}, ["A"]), ({"column": []}, [])],
)
def test_a_position_leaves_only_the_top_of_a_column_face_up(position, column):
    game = Match(Patience, position=position).state
    assert [card.name for card in game.column] == column
    assert [card.name for card in CARDS if game.is_face_up(card)] == column[:1]
