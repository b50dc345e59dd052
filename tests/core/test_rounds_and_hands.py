"""What a small card game of several rounds needs: players who come back, swapped hands and a card set aside."""

import pytest

from playmat import Action, Component, Game, Match, Player, Zone
from playmat.testing import verify

CARDS = [Component(name) for name in ("Heir", "Spy", "Aunt", "Cook", "Monk", "Page", "Bard")]


class Suitor(Player):
    hand: Zone[Component] = Zone("owner")


class Court(Game[Suitor]):
    """The Heir is set aside. Ann holds the Spy, Bob the Aunt and Cat the Cook."""

    name = "court"
    seats = 3
    components = CARDS
    aside: Zone[Component] = Zone("nobody")
    deck: Zone[Component] = Zone("nobody")

    def setup(self):
        self.put(CARDS, self.deck)
        self.draw(self.deck, self.aside)
        for player in self.players:
            self.draw(self.deck, player.hand)

    def actions(self, player):
        return [Action("act", self.act), Action("stop", self.finish)]

    def act(self, player):
        self.end_turn()


def after(effect):
    """The match once Ann's action has called `effect` with the game and its players."""

    class Once(Court):
        def act(self, player):
            effect(self, *self.players)
            self.end_turn()

    match = Match(Once)
    match.play("act")
    return match


def test_a_player_who_is_brought_back_has_turns_again():
    def new_round(game, ann, bob, cat):
        game.eliminate(bob)
        for player in game.players:
            player.eliminated = False

    match = after(new_round)
    assert match.to_move == ["Bob"]
    assert [line.text for line in match.log() if "back in" in line.text] == ["Bob is back in"]


def test_setting_eliminated_takes_a_player_out():
    def knock_out(game, ann, bob, cat):
        bob.eliminated = True

    match = after(knock_out)
    assert (match.to_move, match.facts()["eliminated"]) == (["Cat"], ["Bob"])


def test_verify_faults_hands_that_are_swapped_by_assignment():
    class Swapping(Court):
        def act(self, player):
            ann, bob, _ = self.players
            ann.hand, bob.hand = bob.hand, ann.hand
            self.finish(player)

        def actions(self, player):
            return [Action("act", self.act)]

    with pytest.raises(Exception, match=r"Bob's hand lies in a field of Ann.*pass_around"):
        verify(Swapping, games=1, skip=["processes"])


def test_a_card_set_aside_is_replaced_when_a_position_takes_it():
    facts = Match(Court, position={"Bob.hand": ["Heir"]}).facts()
    assert (facts["aside"], facts["deck"]) == (["Aunt"], ["Monk", "Page", "Bard"])


def test_an_old_hand_goes_under_the_deck_and_not_to_the_card_set_aside():
    facts = Match(Court, position={"Bob.hand": ["Monk"]}).facts()
    assert (facts["aside"], facts["deck"]) == (["Heir"], ["Page", "Bard", "Aunt"])


@pytest.mark.parametrize(("position", "deck"), [({"deck_size": 0}, []), ({"deck": ["Page"], "deck_size": 1}, ["Page"])])
def test_a_size_cuts_the_shared_deck(position, deck):
    facts = Match(Court, position=position).facts()
    assert (facts["deck"], facts["aside"]) == (deck, ["Heir"])


def test_one_player_can_be_shown_and_told_things():
    def whisper(game, ann, bob, cat):
        game.reveal(bob.hand, "Bob holds {}", to=ann)
        game.log("Psst", to=ann)
        game.tell(cat.hand, lambda card: card.name == "Cook", to=ann)

    match = after(whisper)
    assert {"Bob holds Aunt", "Psst"} <= {line.text for line in match.log("Ann")}
    assert not {"Bob holds Aunt", "Psst"} & {line.text for line in match.log("Cat")}
    assert all(match.sample("Ann", seed).facts()["Cat"]["hand"] == ["Cook"] for seed in range(5))


def test_a_docstring_of_several_paragraphs_is_how_to_play():
    class Explained(Court):
        """Win favours.

        Draw a card,
        and play one:
        - a Spy looks
        """

    guides = [(topic.title, topic.text) for topic in Match(Explained).rules.topics if topic.kind == "guide"]
    assert guides == [("How to play", "Win favours.\n\nDraw a card, and play one:\n- a Spy looks")]
    assert not Match(Court).rules.topics
