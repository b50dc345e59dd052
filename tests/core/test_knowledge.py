"""What a seat can believe, against a brute force that keeps every table which fits what the seat saw."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from checkpoints import from_checkpoint
from playmat import Action, Component, Game, Match, Player, Zone
from playmat._table import audience
from playmat._table.knowledge.possible import possibilities
from playmat._table.knowledge.reading import knowledge_of
from playmat.scripts import dumps

CARDS = {name: Component(name) for name in "ABCDEF"}
ZONES = ("Ann", "Bob", "Cat", "deck", "pile")
SEEN_BY_ANN = ("Ann", "pile")
VOWELS = "AE"


class Holder(Player):
    hand: Zone = Zone("owner")


class Puppet(Game[Holder]):
    """Offers every operation on every card, for a test to pick from."""

    name = "puppet"
    seats = 3
    components = list(CARDS.values())
    deck: Zone = Zone("nobody")
    pile: Zone = Zone(ordered=False)

    def setup(self):
        self.put(self.shuffled(self.components), self.deck)

    def zone(self, name):
        return getattr(self, name) if name.islower() else self.players[ZONES.index(name)].hand

    def actions(self, player):
        yield Action("shuffle", lambda _: self.shuffle(self.deck))
        yield Action("pass around", lambda _: self.pass_around([each.hand for each in self.players]))
        for name in ZONES:
            zone = self.zone(name)
            yield Action(f"count {name}", lambda _, zone: self.tell(zone, is_vowel), zone)
            for card in zone[:1] if name == "deck" else zone:
                yield Action(f"show {name} {card}", lambda _, card: self.reveal([card]), card)
                yield Action(f"test {name} {card}", lambda _, card: self.tell([card], is_vowel), card, secret=True)
                for target in ZONES:
                    if target != name:
                        yield Action(f"move {name} {card} {target}", self.send, card, name, target, secret=True)

    def send(self, player, card, source, target):
        self.move(card, self.zone(source), self.zone(target), bottom=True)


def is_vowel(card):
    return str(card) in VOWELS


def table_of(match):
    return tuple("".join(card.name for card in match.state.zone(name)) for name in ZONES)


def tidy(table):
    return tuple(table[name] if name == "deck" else "".join(sorted(table[name])) for name in ZONES)


def followers(world, move, truth):
    """Every table that can follow from one, by a move that looks to Ann like the true one."""
    table = dict(zip(ZONES, world, strict=True))
    verb, *words = move.split()
    if verb == "shuffle":
        return {tidy(table | {"deck": "".join(order)}) for order in permutations(table["deck"])}
    if verb == "pass":
        fits = table["Cat"] == truth["Cat"]
        return {tidy(table | {"Bob": table["Ann"], "Cat": table["Bob"], "Ann": table["Cat"]})} if fits else set()
    source = words[0]
    if verb == "count":
        fits = sum(map(is_vowel, table[source])) == sum(map(is_vowel, truth[source]))
        return {world} if fits else set()
    reachable = table[source][:1] if source == "deck" else table[source]
    if verb == "show" or (verb == "test" and source in SEEN_BY_ANN):
        return {world} if words[1] in reachable else set()
    if verb == "test":
        return {world} if any(is_vowel(card) == is_vowel(words[1]) for card in reachable) else set()
    target = words[2]
    if source in SEEN_BY_ANN or target in SEEN_BY_ANN:
        reachable = [card for card in reachable if card == words[1]]
    return {tidy(table | {source: table[source].replace(card, ""), target: table[target] + card}) for card in reachable}


def random_game(seed, length):
    """Yields a match after each move, with every table that Ann must reckon with."""
    random = Random(seed)
    match = Match(Puppet, seed=seed)
    worlds = {("", "", "", "".join(order), "") for order in permutations(CARDS)}
    for _ in range(length):
        moves = [move.removeprefix("Ann: ") for move in match.moves()]
        if match.played < 5:
            moves = [move for move in moves if move.startswith("move deck") and move.endswith(("Bob", "Cat"))]
        # Cards that Ann gets to see make it easy for her, so those moves are rare.
        weights = [1 if "show" in move or "Ann" in move or "pile" in move else 4 for move in moves]
        [move] = random.choices(moves, weights)
        truth = dict(zip(ZONES, table_of(match), strict=True))
        worlds = {after for world in worlds for after in followers(world, move, truth)}
        match.play(move)
        yield match, worlds


def believed(match):
    """Every table that Ann's knowledge allows."""
    game = match.state
    possible = possibilities(game, knowledge_of(game, audience.only(0)))
    names = {game.zone(name)._place: name for name in ZONES}
    worlds = set()
    for order in permutations(index for index, card in enumerate(possible.cards) if card not in game.pile):
        drawn = dict(zip(possible.slots, order, strict=True))
        if not all(possible.options[slot] >> card & 1 for slot, card in drawn.items()):
            continue
        passed = [sum(values >> drawn[slot] & 1 for slot, values in count.passing.items()) for count in possible.counts]
        if all(count.least <= number <= count.most for count, number in zip(possible.counts, passed, strict=True)):
            table = dict.fromkeys(ZONES, "") | {"pile": table_of(match)[-1]}
            for slot, card in drawn.items():
                table[names[possible.slots[slot].place]] += possible.cards[card].name
            worlds.add(tidy(table))
    return worlds


def test_knowledge_rules_out_no_possible_table_and_nearly_always_all_others():
    positions = 0
    exact = 0
    for seed in range(10):
        for match, worlds in random_game(seed, 20):
            allowed = believed(match)
            assert worlds <= allowed, (seed, match.history)
            assert table_of(match.sample("Ann", seed)) in allowed, (seed, match.history)
            positions += 1
            exact += worlds == allowed
    assert exact > 0.97 * positions


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_depends_only_on_what_the_seat_knows(seed):
    for match, _ in random_game(seed, 20):
        assert table_of(match.sample("Ann", 1).sample("Ann", 2)) == table_of(match.sample("Ann", 2))


@pytest.mark.parametrize("seed", range(5))
def test_knowledge_survives_a_checkpoint(seed):
    for match, _ in random_game(seed, 20):
        if match.played % 5 == 0:
            assert believed(from_checkpoint(match)) == believed(match)


def after(moves, deck):
    for seed in range(5_000):
        match = Match(Puppet, seed=seed)
        if table_of(match)[3].startswith(deck):
            for move in moves:
                match.play(move)
            return match
    raise AssertionError("no seed deals that deck")


def test_an_unseen_move_does_not_betray_which_card_went():
    dealt = ["move deck A Ann", "move Ann A Bob", "move deck B Bob"]
    first = after([*dealt, "move Bob A Cat"], "AB")
    second = after([*dealt, "move Bob B Cat"], "AB")
    samples = [table_of(first.sample("Ann", seed)) for seed in range(30)]
    assert samples == [table_of(second.sample("Ann", seed)) for seed in range(30)]
    assert {table.index("A") for table in samples} == {1, 2}


def test_samples_are_spread_evenly_over_what_is_possible():
    moves = ["move deck A Bob", "move deck B Bob", "count Bob", "move deck C Cat", "move Bob B Cat", "test Cat C"]
    match = after(moves, "ABC")
    hands = Counter(table_of(match.sample("Ann", seed))[1] for seed in range(1_000))
    # Bob kept the vowel: 2 vowels, by 4 * 3 other cards. Or he passed it on: 2 * 4, by Cat's 3 consonants.
    assert sum(hands[vowel] for vowel in VOWELS) == pytest.approx(500, abs=70)
    assert len(hands) == 6


def test_a_save_holds_no_knowledge_while_nobody_knows_more_than_they_see():
    assert "knowledge" not in dumps(after(["move deck A Bob"], "A"))
