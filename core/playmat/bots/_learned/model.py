"""A model: a weight for each feature, which together give each player's points."""

import json
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..._errors import SetupError
from ..._game.game import Game
from ..._ruleset.rules import Rules
from ...text import join, quote
from .._judge import own_evaluation
from .clock import signs_of_time, stage_of
from .features import EVALUATION, traits_of
from .readings import Reading, readings_of

_MOST_REMEMBERED = 20_000


class Weights(NamedTuple):
    """What has been learnt. `ModelFile` says what each part means."""

    weights: dict[str, float]
    trends: dict[str, float]
    clock: dict[str, float]


class _Worth(NamedTuple):
    in_mid_game: float
    trend: float


class Model:
    """An `Evaluation`. `made_for` is what `describe` gave for its rules, and `source` names it in messages."""

    def __init__(self, learnt: Weights, made_for: Mapping[str, Any], source: str = "") -> None:
        self.learnt = learnt
        self.made_for = made_for
        self.source = source
        self._checked: Rules | None = None
        self._worths: dict[Reading, _Worth] = {}

    def __call__(self, game: Game[Any]) -> list[float]:
        if len(self._worths) > _MOST_REMEMBERED:
            self._worths = {}
        worths = self._worths
        weights, trends, clock = self.learnt
        stage = stage_of(signs_of_time(game), clock)
        trust = weights.get(EVALUATION, 0) + stage * trends.get(EVALUATION, 0)
        points = [trust * each for each in own_evaluation(game)]
        alone = is_one_side(game)
        for player in game.players:
            total = 0.0
            for reading in readings_of(game, player, alone=alone):
                in_mid_game, trend = worths.get(reading) or self._work_out(reading)
                total += in_mid_game + stage * trend
            points[player.seat] += total
        return points

    def _work_out(self, reading: Reading) -> _Worth:
        expand, path, value = reading
        weights, trends, _ = self.learnt
        in_mid_game = 0.0
        trend = 0.0
        for name, amount in expand(path, value):
            in_mid_game += amount * weights.get(name, 0)
            trend += amount * trends.get(name, 0)
        worth = self._worths[reading] = _Worth(in_mid_game, trend)
        return worth

    def check(self, rules: Rules) -> None:
        """Refuses rules other than those that it was learnt from. The number of players may differ."""
        if rules is self._checked:
            return
        difference = _difference(self.made_for, describe(rules))
        if difference:
            raise SetupError(f"The model {self.source} was made {difference}. Make another with 'playmat train'.")
        self._checked = rules


def is_one_side(game: Game[Any]) -> bool:
    first = game.players[0]
    return len({first, *game.allies(first)}) == len(game.players)


def describe(rules: Rules) -> dict[str, Any]:
    """What tells one rule set from another, as a model's file keeps it."""
    cards = {name: traits_of(card) for name, card in rules.components.items()}
    versions = [plugin.state_version for plugin in rules._plugins]
    figures = json.dumps([cards, rules.overrides, versions], sort_keys=True, default=str)
    return {
        "game": rules.game.name,
        "modules": [module.name for module in rules.modules],
        "options": json.loads(json.dumps(dict(rules.options))),
        "digest": sha256(figures.encode()).hexdigest()[:16],
    }


def _difference(then: Mapping[str, Any], now: Mapping[str, Any]) -> str:
    if then["game"] != now["game"]:
        return f"for {quote(then['game'])}, not for {quote(now['game'])}"
    if then["modules"] != now["modules"]:
        return f"with {_modules(then)}, and this game has {_modules(now)}"
    for name, value in then["options"].items():
        if name in now["options"] and now["options"][name] != value:
            return f"with the option {name} = {json.dumps(value)}, and this game has {json.dumps(now['options'][name])}"
    if then["digest"] != now["digest"]:
        return "with other components, or for another version of the rules"
    return ""


def _modules(described: Mapping[str, Any]) -> str:
    return join(described["modules"]) if described["modules"] else "no modules"


def load_model(file: str) -> Model:
    """Raises `SetupError` if the file is no model. Many bots share one, for as long as the file stays the same."""
    try:
        path = Path(file).expanduser().resolve()
        status = path.stat()
        return _load(file, path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise SetupError(f"The model {file} cannot be read: {error.strerror}.") from None


@lru_cache(maxsize=8)
def _load(source: str, path: Path, changed_at: int, size: int) -> Model:
    from .file import read_model_file  # pydantic is slow to import

    read = read_model_file(source, path)
    return Model(Weights(read.weights, read.trends, read.clock), read.rules.model_dump(), source)
