"""The two ways to learn: from nothing, and from an author's evaluation."""

from typing import NamedTuple

from ..bots._judge import CLEAR_LEAD


class Method(NamedTuple):
    moves_tried: int
    """Practice is played in haste: so many of the moves are weighed, in one sample."""
    answers_tried: int
    random_move_rate: float
    """Without a few random moves, what a model thinks bad might never be tried."""
    win: float
    """The points that a win adds to the margin."""
    discount: float
    """What a gain counts for if it comes one action later."""
    trace: float
    """The λ of LSTD(λ): how much of the credit for a change goes back to the position before."""
    caution: float
    """How much evidence it takes to move a weight."""
    lasting_only: bool
    """Whether features that come and go within a few turns are left out of the model."""


FROM_NOTHING = Method(
    moves_tried=8,
    answers_tried=2,
    random_move_rate=0.04,
    win=CLEAR_LEAD,
    discount=1.0,
    trace=0.8,
    caution=100.0,
    lasting_only=False,
)
"""Only the end of a game tells who was right, so credit must go a long way back."""

FROM_EVALUATION = Method(
    moves_tried=16,
    answers_tried=8,
    random_move_rate=0.0,
    win=CLEAR_LEAD / 4,
    discount=0.97,
    trace=0.5,
    caution=1500.0,
    lasting_only=True,
)
"""Learns what the evaluation is about to gain. That takes far fewer games than to learn who will win."""


def method_for(evaluated: bool) -> Method:
    return FROM_EVALUATION if evaluated else FROM_NOTHING
