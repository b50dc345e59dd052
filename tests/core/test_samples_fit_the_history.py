"""Samples of the example games, checked by code that knows each game and reads only what is public."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from playmat import Action, Component, Game, Match, Player, Zone
from playmat.testing import load_plugin

EXAMPLES = Path(__file__).parents[2] / "examples"
SIZES = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}


def example(name, players=None, **settings):
    load_plugin(EXAMPLES / name)
    return Match(name, players, **settings)


def cells_of(place):
    ship, bow, way = place.split()
    column = ord(bow[0])
    row = int(bow[1:])
    steps = range(SIZES[ship])
    return [f"{chr(column + step)}{row}" if way == "across" else f"{chr(column)}{row + step}" for step in steps]


@pytest.mark.parametrize("seed", range(3))
def test_battleship_samples_fit_every_shot(seed):
    match = example("battleship", seed=seed)
    random = Random(seed)
    shots = []
    while not match.over:
        move = random.choice(match.moves())
        match.play(move)
        if not move.startswith("Ann: fire") or match.over:
            continue
        shots.append((move.split()[-1], [line.text for line in match.log(since=match.played)][1:]))
        fleet = {ship: cells_of(place) for ship, place in match.sample("Ann", seed).facts()["Bob"]["fleet"].items()}
        assert len({cell for cells in fleet.values() for cell in cells}) == 17
        for cell, called in shots:
            calls = ["A miss"]
            for ship, afloat in fleet.items():
                if cell in afloat:
                    afloat.remove(cell)
                    calls = ["A hit"] if afloat else ["A hit", f"Bob's {ship} sinks"]
            assert calls == called


@pytest.mark.parametrize("seed", range(3))
def test_fireworks_samples_fit_every_hint(seed):
    match = example("fireworks", 2, seed=seed)
    random = Random(seed)
    hints = [{} for _ in range(5)]  # for each card of Ann's: whether it fits each clue that she was given
    while not match.over:
        move = random.choice([move for move in match.moves() if " play " not in move])
        player, verb, *words = move.split()
        if verb == "hint" and words[0] == "Ann":
            for told, card in zip(hints, match.facts()["Ann"]["hand"], strict=True):
                told[words[1]] = words[1] in card.split()
        elif verb == "discard" and player == "Ann:":
            del hints[int(words[0]) - 1]
            if match.facts()["deck"]:
                hints.insert(0, {})
        match.play(move)
        facts = match.sample("Ann", seed).facts()
        assert facts["Bob"]["hand"] == match.facts()["Bob"]["hand"]
        for told, card in zip(hints, facts["Ann"]["hand"], strict=True):
            assert told == {clue: clue in card.split() for clue in told}


@pytest.mark.parametrize("seed", range(5))
def test_hearts_samples_fit_the_voids_and_the_passed_cards(seed):
    match = example("hearts", seed=seed, options={"one_deal": True})
    random = Random(seed)
    passed = set()
    voids = set()
    trick = []
    while not match.over:
        move = random.choice(match.moves())
        match.play(move)
        player, verb, card = move.replace(":", "").split()
        if verb == "pass":
            if player == "Ann":
                passed.add(card)
            continue
        passed.discard(card)
        trick = [*trick, card] if len(trick) < 4 else [card]
        if card[-1] != trick[0][-1]:
            voids.add((player, trick[0][-1]))
        for number in range(3):
            facts = match.sample("Ann", number).facts()
            assert passed <= set(facts["Bob"]["hand"])
            assert not voids & {(name, held[-1]) for name in match.players for held in facts[name]["hand"]}


COINS = [*Component("Copper").copies(14), *Component("Hut").copies(6)]
WARES = [*Component("Silver").copies(10), *Component("Farm").copies(10)]


class Builder(Player):
    deck: Zone = Zone("nobody")
    hand: Zone = Zone("owner")
    discards: Zone = Zone("nobody")  # face down, which leaves the most to be worked out


class Builders(Game[Builder]):
    name = "builders"
    seats = 2
    components = COINS + WARES
    supply: Zone = Zone(ordered=False)

    def setup(self):
        self.put(WARES, self.supply)
        for player in self.players:
            self.put(COINS[player.seat :: 2], player.deck)
            self.shuffle(player.deck)
            self.draw(player.deck, player.hand, 5)

    def actions(self, player):
        return [Action(f"buy {card}", self.buy, card) for card in self.supply]

    def buy(self, player, card):
        self.move(card, self.supply, player.discards)
        self.draw(player.hand, player.discards, 4)
        for _ in range(4):
            if not player.deck:
                self.draw(player.discards, player.deck, len(player.discards))
                self.shuffle(player.deck)
            self.draw(player.deck, player.hand)
        if not self.supply:
            self.finish([])
        self.end_turn()


@pytest.mark.parametrize("seed", range(3))
def test_each_deck_builder_keeps_her_own_cards_in_samples(seed):
    match = Match(Builders, seed=seed)
    random = Random(seed)
    owned = {name: Counter(Copper=7, Hut=3) for name in match.players}
    hands = set()
    while not match.over:
        move = random.choice(match.moves())
        match.play(move)
        owned[move[:3]][move.split()[-1]] += 1
        for viewer in match.players:
            facts = match.sample(viewer, seed).facts()
            for name, cards in owned.items():
                assert Counter(facts[name]["deck"] + facts[name]["hand"] + facts[name]["discards"]) == cards
        hands.add(tuple(facts["Ann"]["hand"]) == tuple(match.facts()["Ann"]["hand"]))
    assert False in hands
