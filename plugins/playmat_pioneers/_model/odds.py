"""The exact chance that an Adventure succeeds."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb


def chance(
    power: int, faces: Sequence[int], known: Sequence[int], unseen: Sequence[int] = (), draws: int = 0
) -> Fraction:
    """The chance that `power` and one roll meet the easiest card in hand.

    Cards are given by their required Power. The hand is the `known` ones and `draws` more out of the `unseen`.
    """

    def with_total(total: int) -> Fraction:
        if any(required <= total for required in known):
            return Fraction(1)
        too_hard = sum(required > total for required in unseen)
        return 1 - Fraction(comb(too_hard, draws), comb(len(unseen), draws))

    return sum((with_total(power + face) for face in faces), Fraction()) / len(faces)


def in_percent(odds: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return f"{odds * 100 if odds.denominator == 1 else min(max(round(odds * 100), 1), 99)}%"


def in_words(odds: Fraction) -> str:
    """A percentage with the exact fraction."""
    return in_percent(odds) if odds.denominator == 1 else f"{in_percent(odds)} ({odds})"
