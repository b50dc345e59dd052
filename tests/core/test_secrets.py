"""Secrets, told truths, marks and the zones that go with them."""

import pickle

import pytest

from checkpoints import from_checkpoint
from playmat import (
    Action,
    Component,
    Game,
    Match,
    Module,
    Phase,
    Player,
    RuleError,
    Secret,
    SetupError,
    State,
    Zone,
    hookimpl,
    sample_rule,
)
from playmat._table.audience import ONLOOKER
from playmat._table.knowledge.possible import possibilities
from playmat._table.knowledge.reading import knowledge_of
from playmat.session import HotSeat, Session
from playmat.testing import VerificationError, verify

CARDS = [Component(name) for name in "ABCDEFGHIJKL"]
ANIMALS = ["ant", "bee", "cow", "doe", "elk"]


class Keeper(Player):
    hand: Zone = Zone("owner")
    outward: Zone = Zone("others")
    die: Secret[int] = Secret(range(1, 7))
    note: Secret[str] = Secret(ANIMALS)
    suspect: Secret[Player] = Secret()


class Parlour(Game[Keeper]):
    """Uses each kind of hidden thing in the proper way."""

    name = "parlour"
    seats = 3
    components = CARDS
    deck: Zone = Zone("nobody")
    code: Secret[int] = Secret(range(100), "nobody")
    moves_made: int = 0

    def setup(self):
        self.put(self.shuffled(CARDS), self.deck)
        self.roll_hidden(self.code)
        for player in self.players:
            self.draw(self.deck, player.hand, 2)
            self.draw(self.deck, player.outward)
            self.roll_hidden(player.die)

    def actions(self, player):
        for verb in ("roll", "ask", "peek", "mark", "turn", "swap", "flip", "suspect", "show"):
            yield Action(verb, getattr(self, f"do_{verb}"))
        for animal in ANIMALS[:3]:
            yield Action(f"write {animal}", self.write, animal, secret=True)

    def perform(self, player, action):
        super().perform(player, action)
        self.moves_made += 1
        if self.moves_made == 15:
            self.finish([])
        self.end_turn()

    def write(self, player, animal):
        self.hide(player.note, animal)

    def do_roll(self, player):
        self.roll_hidden(player.die)

    def do_ask(self, player):
        self.log("{} dice are even", self.tell([each.die for each in self.players], lambda pips: pips % 2 == 0))
        self.log("{} holds {} early letters", player, self.tell(player.hand, lambda card: card.name < "E"))

    def do_peek(self, player):
        is_high = self.tell([self.code], lambda code: code >= 50, to=[player])
        self.log("The code is {}", "high" if is_high else "low", to=[player])

    def do_mark(self, player):
        self.mark(player.choose(player.hand, "Mark a card", secret=True), "wet")

    def do_turn(self, player):
        self.turn_up(player.choose(player.hand, "Turn a card up"))

    def do_swap(self, player):
        self.pass_around([player.hand, player.around()[1].hand])

    def do_flip(self, player):
        self.pass_around([each.outward for each in self.players])

    def do_suspect(self, player):
        others = player.around()[1:]
        self.hide(player.suspect, player.choose(others, "Suspect whom?", secret=True), among=others)

    def do_show(self, player):
        self.reveal([player.die], "{} has {}", player)
        player.confirm("Pleased?")


def parlour(*moves, **position):
    match = Match(Parlour, position=position or None)
    for move in moves:
        match.play(move)
    return match


def seen_in_samples(match, player, read):
    return {read(match.sample(player, seed).facts()) for seed in range(80)}


def items(match, viewer, owner):
    [panel] = [panel for panel in match.view(viewer).panels if panel.title == owner]
    return {item.label: item for item in panel.items}


def test_a_game_that_hides_things_properly_passes_verify():
    assert verify(Parlour, games=3, skip=["processes"]).games == 3


class LogsARoll(Parlour):
    def do_roll(self, player):
        self.roll_hidden(player.die)
        self.log("{} rolls {}", player, player.die.value)


class LogsANote(Parlour):
    def write(self, player, animal):
        self.hide(player.note, animal)
        self.log(f"{player} thinks of the {animal}")


class WritesAloud(Parlour):
    def actions(self, player):
        return [Action(f"write {animal}", self.write, animal) for animal in ANIMALS]


class ScoresTheCode(Parlour):
    def score(self, player):
        return {"code": self.code.value}


class OffersTheCode(Parlour):
    def actions(self, player):
        return [Action(f"guess {self.code.value}", self.do_roll), Action("roll", self.do_roll)]


class SaysMoreThanItTells(Parlour):
    def do_peek(self, player):
        self.tell([self.code], lambda code: code >= 50, to=[player])
        self.log("The code is {}", self.code.value, to=[player])


class TellsOneAndLogsToAll(Parlour):
    def do_peek(self, player):
        self.log("High codes: {}", self.tell([self.code], lambda code: code >= 50, to=[player]))


class ShowsTheOutwardHand(Parlour):
    def do_flip(self, player):
        self.log("{} holds {}", player, player.outward[0])


class NamesTheMarkedCard(Parlour):
    def do_mark(self, player):
        self.mark(player.hand[0], f"on {player.hand[0]}")
        self.log("{} is marked", player.hand[0])


class DrawsAllDice(Parlour):
    def view(self, viewer):
        view = super().view(viewer)
        return type(view)(view.panels, status=str([player.die.value for player in self.players]))


@pytest.mark.parametrize("leaky", Parlour.__subclasses__())
def test_each_leak_fails_verify(leaky):
    with pytest.raises(VerificationError, match="'hidden' failed"):
        verify(leaky, games=6, skip=["processes"])


def test_a_secret_is_seen_by_its_owner_and_dealt_anew_for_the_others():
    match = parlour("write bee")
    assert [items(match, viewer, "Ann")["Note"].value for viewer in ("Ann", "Bob", None)] == ["bee", "?", "?"]
    assert items(match, "Ann", "Bob")["Note"].value == "-"
    assert seen_in_samples(match, "Ann", lambda facts: facts["Ann"]["note"]) == {"bee"}
    assert seen_in_samples(match, "Bob", lambda facts: facts["Ann"]["note"]) == set(ANIMALS)


def test_a_secret_may_hold_a_player():
    match = parlour("suspect", "Cat")
    assert seen_in_samples(match, "Cat", lambda facts: facts["Ann"]["suspect"]) == {"Bob", "Cat"}
    assert from_checkpoint(match).facts()["Ann"]["suspect"] == "Cat"


def test_a_revealed_secret_stays_as_it_is_in_mid_action_too():
    match = parlour("show", **{"Ann.die": 4})
    assert match.log("Bob")[-1].text == "Ann has 4"
    assert seen_in_samples(match, "Bob", lambda facts: facts["Ann"]["die"]) == {4}


@pytest.mark.parametrize("copy", [Match.fork, from_checkpoint, lambda match: pickle.loads(pickle.dumps(match))])
def test_part_of_the_truth_binds_only_those_who_were_told(copy):
    match = copy(parlour("peek", "ask", code=80, **{"Ann.die": 2, "Bob.die": 4, "Cat.die": 5}))
    assert min(seen_in_samples(match, "Ann", lambda facts: facts["code"])) >= 50
    assert min(seen_in_samples(match, "Bob", lambda facts: facts["code"])) < 50
    parities = seen_in_samples(match, "Ann", lambda facts: (facts["Bob"]["die"] % 2, facts["Cat"]["die"] % 2))
    assert parities == {(0, 1), (1, 0)}


def test_a_new_roll_frees_a_secret_from_what_was_told():
    match = parlour("ask", "roll", **{"Ann.die": 2, "Bob.die": 4, "Cat.die": 6})
    assert seen_in_samples(match, "Ann", lambda facts: facts["Bob"]["die"]) == {1, 2, 3, 4, 5, 6}
    assert seen_in_samples(match, "Ann", lambda facts: facts["Cat"]["die"]) == {2, 4, 6}


def test_only_the_truth_can_be_told():
    game = parlour(code=3).state
    with pytest.raises(ValueError, match="only the truth"):
        game.tell([game.code], lambda code: code > 50, least=1)


def test_a_position_refuses_a_value_that_a_secret_cannot_have():
    with pytest.raises(SetupError, match=r"Ann\.die"):
        parlour(**{"Ann.die": 7})


@pytest.mark.parametrize(("move", "revealed"), [("write ant", False), ("roll", True), ("peek", True), ("show", True)])
def test_undo_notices_secrets(move, revealed):
    assert parlour(move).revealed_since(0) is revealed


class Cups(Game):
    name = "cups"
    seats = 2
    cup: Secret[int] = Secret(range(6), "nobody")

    def actions(self, player):
        yield Action("peek", lambda player: self.roll_hidden(self.cup, to=[player]))


def test_the_hot_seat_notices_a_secret():
    session = Session(Match(Cups), {})
    assert not HotSeat(session).has_secrets()
    session.seat("Ann").play("peek")
    assert HotSeat(session).has_secrets()


def test_a_hand_that_faces_outwards_is_seen_by_the_other_players_alone():
    match = parlour(**{"Ann.outward": ["A"]})
    shown = {viewer: [face.name for face in items(match, viewer, "Ann")["Outward"].faces] for viewer in match.players}
    assert shown == {"Ann": [], "Bob": ["A"], "Cat": ["A"]}
    assert not items(match, None, "Ann")["Outward"].faces


def test_a_mark_follows_its_card_and_in_a_sample_its_place():
    match = parlour("mark", "A", **{"Ann.hand": ["A", "B"]})
    marked = set()
    for seed in range(20):
        game = match.sample("Bob", seed).state
        [card] = [card for card in CARDS if game.marks_on(card)]
        assert card in game.players[0].hand
        marked.add(card)
    assert len(marked) > 3
    for move in ("roll", "swap"):
        match.play(move)
    assert [(face.name, face.marks) for face in items(match, "Cat", "Cat")["Hand"].faces] == [
        ("A", ("wet",)),
        ("B", ()),
    ]
    assert [face.marks for face in items(match, "Bob", "Cat")["Hand"].faces] == [(), ("wet",)]


def test_a_card_that_is_turned_up_is_seen_until_it_is_shuffled():
    match = parlour("turn", "B", **{"Ann.hand": ["A", "B"]})
    assert [face.name for face in items(match, None, "Ann")["Hand"].faces] == ["B", "a component"]
    game = from_checkpoint(match).state
    assert game.is_face_up(CARDS[1])
    game.move(CARDS[1], game.players[0].hand, game.deck)
    assert not game.is_face_up(CARDS[1])
    assert game.knows(game.players[2], CARDS[1])


def test_a_swapped_hand_is_remembered_and_shown():
    match = parlour("swap", **{"Ann.hand": ["A", "B"], "Bob.hand": ["C", "D"]})
    assert match.facts()["Ann"]["hand"] == ["C", "D"]
    assert [face.name for face in items(match, "Ann", "Bob")["Hand"].faces] == ["A", "B"]
    assert seen_in_samples(match, "Ann", lambda facts: tuple(facts["Bob"]["hand"])) == {("A", "B")}
    assert len(seen_in_samples(match, "Cat", lambda facts: tuple(facts["Bob"]["hand"]))) > 5


class Market(Game):
    name = "market"
    components = CARDS
    piles: dict[str, Zone] = {}

    def setup(self):
        self.piles = {"open": Zone(), "spare": Zone()}
        self.put(CARDS[:3], self.piles["open"])

    def actions(self, player):
        yield Action("close", lambda _: self.finish([]))


class Crates(State):
    crates: list[Zone] = []


class Freight(Module):
    name = "freight"
    extends = "market"
    state = Crates

    @hookimpl
    def playmat_setup(self, game):
        for cards in (CARDS[3:6], CARDS[6:9]):
            crate = Zone("nobody")
            game.part(Crates).crates.append(crate)
            game.put(cards, crate)
            game.shuffle(crate)


def test_piles_made_in_the_set_up_are_like_any_others():
    match = Match(Market, modules=[Freight], position={"piles": {"spare": ["A", "L"]}})
    assert match.facts()["piles"] == {"open": ["B", "C"], "spare": ["A", "L"]}
    match = Match(Market, modules=[Freight])
    assert from_checkpoint(match).facts() == match.facts()
    crates = seen_in_samples(from_checkpoint(match), "Ann", lambda facts: "".join(facts["crates"]["0"]))
    assert crates == {"DEF", "DFE", "EDF", "EFD", "FDE", "FED"}
    assert verify(Market, modules=[Freight], games=2, skip=["processes", "turns"]).games == 2


class Muster(Game[Keeper]):
    name = "muster"
    seats = 2
    components = CARDS

    def actions(self, player):
        yield Action("muster", self.muster)

    def muster(self, player):
        free = [card for card in CARDS if card not in self.players[0].hand]
        self.put(self.shuffled(player.picks(free, "Pick two", 2, secret=True)), player.hand)
        self.end_turn()


def test_cards_that_were_picked_in_secret_are_not_placed_by_the_rules():
    match = Match(Muster, 2)
    for move in ("muster", "A", "B", "muster", "C", "D"):
        match.play(move)
    game = match.state
    from_outside = knowledge_of(game, ONLOOKER)
    assert len(set(possibilities(game, from_outside).options.values())) == 1


class Auction(Game):
    """Each of six players bids one of ten sums in secret, so a fresh guess at the five unseen is hardly ever right."""

    name = "auction"
    seats = 6

    def bids(self, player):
        return [Action(f"bid {amount}", self.bid, amount) for amount in range(10)]

    def bid(self, player, amount):
        self.log("{} bid {}", player, amount)

    def close(self):
        self.players[0].confirm("Sell?")

    phases = (Phase("bid", bids, together=True, secret=True, end=close),)


def test_a_sample_is_found_when_many_secret_answers_have_come_out():
    match = Match(Auction)
    for seat, player in enumerate(match.players):
        match.play(f"{player}: bid {seat + 2}")
    assert [line.text for line in match.sample("Ann").log("Ann")] == [line.text for line in match.log("Ann")]


class Picky(Cups):
    name = "picky"

    def setup(self):
        self.roll_hidden(self.cup)

    @sample_rule
    def no_high_cup(self, player, random):
        return self.cup.value < 2 and player.seat == 0


def test_a_game_may_veto_samples_but_the_truth_never_stands_in():
    match = Match(Picky)
    assert seen_in_samples(match, "Ann", lambda facts: facts["cup"]) == {0, 1}
    with pytest.raises(RuleError, match=r"fits what Bob knows: its `sample_rule` refused"):
        match.sample("Bob")


def test_a_plugin_may_use_the_new_names_for_its_own_things():
    class Older(Game):
        name = "older"
        components = CARDS
        deck: Zone = Zone("nobody")
        mark: int = 3
        hide: bool = False

        def setup(self):
            self.put(CARDS, self.deck)
            self.shuffle(self.deck)

        def tell(self, player):
            self.mark += 1

        def actions(self, player):
            yield Action("tell", self.tell)

    match = Match(Older)
    match.play("tell")
    assert match.sample("Ann").facts()["mark"] == 4
