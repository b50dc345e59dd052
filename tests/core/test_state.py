import tomllib
from enum import Enum
from typing import NamedTuple

import pytest
import tomli_w

from playmat import Action, Component, Game, Match, Module, Player, PluginError, SetupError, State, Zone, hookimpl
from playmat._match import snapshot
from toy_games import CARDS


class Mood(Enum):
    CALM = 1
    CROSS = 2


class Visit(NamedTuple):
    guest: Player
    gifts: list


class Ledger(State):
    debts: dict = {}


class Attic(Game):
    """Holds one of each kind of value that state may hold."""

    name = "attic"
    components = CARDS
    shelves: list = [Zone(), Zone("nobody")]
    mood: Mood = Mood.CALM
    ledger: Ledger = Ledger()
    visits: list = []
    _cache: int = 0

    def setup(self):
        self.put(CARDS[:3], self.shelves[1])

    def actions(self, player):
        return [Action("visit", self.visit)]

    def visit(self, player):
        self.mood = Mood.CROSS
        self._cache = 7
        self.ledger.debts[player] = (1.5, None, CARDS[0])
        self.visits.append(Visit(player, [CARDS[1]]))
        self.draw(self.shelves[1], self.shelves[0])


def test_a_fork_shares_nothing_that_can_change():
    match = Match(Attic)
    match.play("visit")
    game = match.state
    copy = match.fork().state
    assert copy.visits[0].guest is copy.players[0] is next(iter(copy.ledger.debts))
    assert copy.visits[0].gifts == [CARDS[1]]
    assert copy.visits[0].gifts is not game.visits[0].gifts
    assert copy.shelves[0] is not game.shelves[0]


def test_state_comes_back_whole_from_toml_and_caches_start_afresh():
    match = Match(Attic)
    match.play("visit")
    loaded = match._origin.blank()
    snapshot.load(loaded, tomllib.loads(tomli_w.dumps(snapshot.dump(match.state))))
    assert loaded.visits == [Visit(loaded.players[0], [CARDS[1]])]
    assert loaded.ledger.debts == {loaded.players[0]: (1.5, None, CARDS[0])}
    assert (loaded.mood, loaded.shelves, loaded._cache) == (Mood.CROSS, [CARDS[:1], CARDS[1:3]], 0)


def test_a_zone_cannot_be_changed_behind_the_games_back():
    with pytest.raises(TypeError, match="put, move"):
        Match(Attic).state.shelves[1].pop()


@pytest.mark.parametrize("name", ["move", "score", "turn", "players"])
def test_a_field_cannot_take_a_name_that_the_core_uses(name):
    with pytest.raises(PluginError, match=name):
        type(Game)("Clash", (Game,), {"__module__": __name__, "__annotations__": {name: int}, name: 0})


class Boat(Component):
    cost: dict
    points: int


class Dock(Game):
    name = "dock"
    components = Boat("Dinghy", {"coin": 2}, 1).copies(3)
    market: Zone = Zone()
    yard: Zone = Zone()

    def actions(self, player):
        return [Action("wait", id)]

    def score(self, player):
        return {"Boats": len(self.market)}


class Lamps(Module):
    name = "lamps"
    extends = "dock"

    @hookimpl
    def playmat_score(self):
        return {"Boats": 1, "Lamps": 4}


def test_like_components_are_written_by_one_name_and_modules_add_to_the_score():
    facts = Match(Dock, modules=[Lamps], position={"market": ["Dinghy", "dinghy"], "yard": ["Dinghy"]}).facts()
    assert (facts["market"], facts["yard"], facts["Ann"]["score"]) == (["Dinghy", "Dinghy"], ["Dinghy"], 2 + 1 + 4)
    with pytest.raises(SetupError, match="Dinghy"):
        Match(Dock, position={"market": ["Dinghy"] * 2, "yard": ["Dinghy"] * 2})


def test_a_component_shows_its_fields_and_can_be_looked_up():
    [topic] = Match(Dock).rules.topics
    assert topic.text == Dock.components[2].face().text == "cost: 2 coin; points: 1"
