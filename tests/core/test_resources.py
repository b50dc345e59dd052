from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat import Match, Stock
from toy_games import Bazaar

GROUPS = {"metal": ("iron", "gold"), "anything": ("iron", "gold", "wood")}


def payable_by_search(held, cost):
    units = [GROUPS.get(name, (name,)) for name, amount in cost.items() for _ in range(amount)]
    return any(all(way.count(name) <= held[name] for name in held) for way in product(*units))


@settings(derandomize=True, max_examples=150, database=None, deadline=None)
@given(
    st.fixed_dictionaries(dict.fromkeys(GROUPS["anything"], st.integers(0, 3))),
    st.dictionaries(st.sampled_from(["iron", "gold", "wood", *GROUPS]), st.integers(0, 2)),
)
def test_covers_agrees_with_trying_every_way_to_pay(held, cost):
    assert Stock(groups=GROUPS, **held).covers(cost) == payable_by_search(held, cost)


def test_a_discount_removes_only_what_the_cost_contains():
    stock = Stock("iron", "gold", "wood", groups=GROUPS)
    assert stock.discounted({"wood": 2}, {"iron": 1, "metal": 1}) == [{"wood": 2}]
    assert stock.discounted({"iron": 1, "gold": 1}, {"metal": 1}) == [{"gold": 1}, {"iron": 1}]
    assert stock.discounted({"iron": 1, "gold": 1}, {"metal": 1, "iron": 1}) == [{}]


def test_groups_that_partly_overlap_are_refused():
    with pytest.raises(ValueError, match="overlap"):
        Stock("a", "b", "c", groups={"left": ("a", "b"), "right": ("b", "c")})


@pytest.mark.parametrize(("wood", "ore", "asked"), [(3, 0, False), (1, 1, False), (2, 1, True)])
def test_paying_asks_only_where_there_is_a_choice(wood, ore, asked):
    match = Match(Bazaar, position={"phase": "trade", "Ann": {"wood": wood, "ore": ore}})
    match.play("swap")
    assert (match.question().prompt == "Give up 2 goods") == asked
