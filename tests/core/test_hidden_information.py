from random import Random

import pytest

from playmat import Action, Component, Game, Match, Player, Zone
from toy_games import Alms, Bazaar


def as_seen_by(match, player):
    return match.view(player), match.question(player), [line.text for line in match.log(player)], match.to_move


@pytest.mark.parametrize("seed", range(4))
def test_a_sample_looks_the_same_to_its_seat_and_depends_on_nothing_else(seed):
    match = Match(Bazaar, 3, seed=seed, modules=[Alms])
    random = Random(seed)
    while not match.over:
        for player in match.players:
            sample = match.sample(player, seed)
            assert as_seen_by(sample.fork(), player) == as_seen_by(match, player)
            assert sample.sample(player, 99).facts() == match.sample(player, 99).facts()
        match.play(random.choice(match.moves()))


def test_samples_deal_hidden_cards_and_future_rolls_anew():
    match = Match(Bazaar, position={"phase": "trade", "rolls": {"luck": [1]}})
    samples = [match.sample("Ann", seed) for seed in range(30)]
    assert len({tuple(sample.facts()["Bob"]["hand"]) for sample in samples}) > 20
    for sample in samples:
        sample.play("forage")
    assert len({sample.log(since=1)[2].text for sample in samples}) == 6


def test_a_sample_keeps_the_roll_that_was_seen():
    match = Match(Bazaar, position={"phase": "trade", "rolls": {"luck": [1]}})
    match.play("forage")
    assert {match.sample("Bob", seed).log(since=1)[2].text for seed in range(10)} == {"Ann rolls 1"}


def test_a_sample_tells_other_seats_nothing_of_the_true_game():
    match = Match(Bazaar, seed=3)
    told = " ".join(line.text for line in match.sample("Ann").log(everything=True))
    assert all(card in told for card in match.facts()["Ann"]["hand"])
    assert not any(card in told for card in match.facts()["Bob"]["hand"])


class Token(Component):
    pass


class Holder(Player):
    hand: Zone[Token] = Zone("owner")


class Passing(Game[Holder]):
    name = "passing"
    components = [Token(letter) for letter in "ABCDEFGH"]
    deck: Zone[Token] = Zone("nobody")

    def setup(self):
        self.put(self.shuffled(self.components), self.deck)

    def actions(self, player):
        for token in player.hand:
            yield Action(f"give {token}", self.send, token, player.around()[1].hand, secret=True)
            yield Action(f"bury {token}", self.send, token, self.deck, secret=True)

    def send(self, player, token, zone):
        self.move(token, player.hand, zone, bottom=True)
        self.end_turn()


def places_of(match, token, player="Ann"):
    facts = [match.sample(player, seed).facts() for seed in range(40)]
    return {"hand" if token in each["Bob"]["hand"] else each["deck"].index(token) for each in facts}


def test_a_seat_remembers_a_card_until_a_look_alike_could_have_left():
    match = Match(Passing, position={"Ann": {"hand": ["A", "B"]}, "Bob": {"hand": ["C"]}})
    match.play("give A")
    assert places_of(match, "A") == {"hand"}
    match.play("bury C")
    assert len(places_of(match, "A")) > 1


def test_a_seat_remembers_what_it_put_under_the_deck():
    match = Match(Passing, position={"Ann": {"hand": ["A", "B"]}, "Bob": {"hand": ["C"]}})
    match.play("bury A")
    assert places_of(match, "A") == {5}
    assert [line.text for line in match.log("Bob", since=1)] == ["A token goes from Ann's hand to the deck"]


def test_a_sample_after_an_undo_is_of_the_earlier_position():
    match = Match(Bazaar, position={"phase": "trade"})
    before = match.sample("Ann", 1).facts()
    match.play("pass")
    match.undo()
    assert match.sample("Ann", 1).facts() == before
