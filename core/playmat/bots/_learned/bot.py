"""The bot that plays by a model."""

from ..._errors import SetupError
from ..._ruleset.rules import Rules
from .._bot import Bot, Ranked, Seat, legal_moves
from .._greedy import rank_greedily
from .model import load_model


class LearnedBot(Bot):
    """Plays like greedy, by a model from 'playmat train'. The setting is the model's file."""

    name = "learned"

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        super().__init__(seed, setting)
        if not setting:
            raise SetupError(f"The bot {self.name} needs a model, as in {self.name}:FILE. 'playmat train' makes one.")
        self._model = load_model(setting)

    def _check_rules(self, rules: Rules) -> None:
        self._model.check(rules)

    def rank(self, seat: Seat) -> list[Ranked]:
        self._check_rules(seat._match.rules)
        # A model tells one drawn card from another, so a single sample says less than it does to greedy.
        return rank_greedily(seat, legal_moves(seat), self.random, evaluation=self._model, patient=True)
