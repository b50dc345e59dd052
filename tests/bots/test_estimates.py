"""The statistics of a study, against values worked out from their formulas."""

from random import Random

import pytest

from playmat.simulation._figures.estimates import Pairs, more_than_noise, student


def pairs_of(values):
    pairs = Pairs()
    for before, after in values:
        pairs.add(before, after)
    return pairs


@pytest.mark.parametrize(("freedom", "factor"), [(1, 12.706), (6, 2.447), (10, 2.228), (30, 2.042), (10**6, 1.960)])
def test_students_factor(freedom, factor):
    assert student(freedom) == pytest.approx(factor, abs=1e-3)


def test_a_difference_of_means_is_measured_within_pairs():
    # The differences are 1 to 5: their mean is 3, its standard error √(2.5 / 5), and 2.776 of those are 1.963.
    pairs = pairs_of((100 * step, 101 * step) for step in range(1, 6))
    assert pairs.difference == 3
    assert pairs.mean_interval() == pytest.approx((1.037, 4.963), abs=1e-3)


def test_a_difference_of_rates():
    pairs = pairs_of([(0, 1)] * 15 + [(1, 0)] * 5 + [(1, 1)] * 78)
    # With 16 and 6 of 100: 0.1 ± 1.96 √((0.22 - 0.01) / 100). McNemar's χ² is (10 - 1)² / 20 = 4.05.
    assert pairs.rate_interval() == pytest.approx((0.0102, 0.1898), abs=1e-4)
    assert pairs.p_value == pytest.approx(0.0442, abs=1e-4)


def test_five_games_that_agree_prove_nothing():
    assert pairs_of([(0, 7)] * 5).p_value > 0.05
    assert pairs_of([(7, 7)] * 500).p_value == 1


def test_holms_steps():
    # The limits are 0.0125, 0.0167, 0.025 and 0.05, and the first failure ends it.
    assert more_than_noise([0.03, 0.016, 0.04, 0.01]) == [False, True, False, True]


def test_many_figures_of_pure_noise_raise_few_alarms():
    chance = Random(1)

    def noise():
        return pairs_of((chance.random() < 0.5, chance.random() < 0.5) for _ in range(40)).p_value

    studies = [[noise() for _ in range(30)] for _ in range(100)]
    assert sum(min(p_values) < 0.05 for p_values in studies) > 40
    assert sum(any(more_than_noise(p_values)) for p_values in studies) <= 5
