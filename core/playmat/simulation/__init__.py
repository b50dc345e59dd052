"""Many games between bots, and what they add up to: make a plan with `plan_simulation`, and `simulate` it."""

from ._plan import SimulationPlan, plan_simulation
from ._results import GameResult
from ._simulate import SimulationStopped, simulate
from ._tally import Tally

__all__ = ["GameResult", "SimulationPlan", "SimulationStopped", "Tally", "plan_simulation", "simulate"]
