"""Many games between bots, and what they add up to: make a plan with `plan_simulation`, and `simulate` it."""

from ._games import GameResult, SeatResult
from ._plan import SimulationPlan, plan_simulation
from ._simulate import SimulationStopped, simulate
from ._tally import Rate, Spread, Tally

__all__ = [
    "GameResult",
    "Rate",
    "SeatResult",
    "SimulationPlan",
    "SimulationStopped",
    "Spread",
    "Tally",
    "plan_simulation",
    "simulate",
]
