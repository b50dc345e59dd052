"""The module `chronobot`."""

from collections.abc import Iterable, Mapping
from typing import Any

from playmat import Facts, Option, Rules, Topic, Viewer, hookimpl
from playmat.view import Panel
from playmat_anachrony import Anachrony

from .._box.box import Box
from .._display.rulebook import chronobot_topics
from .._display.table import chronobot_panel
from .._model.state import ChronobotBoard, opponent
from .._positions import chronobot, shared
from .._procedures.chronobot import ChronobotProcedure
from .shared import SHARED_TABLES, SoloModule

_BASE_GAME_ONLY = "the Chronobot plays the base game alone (BOT-SETUP-7). To play that module alone, choose chronossus"


class Chronobot(SoloModule):
    """Play alone against the Chronobot, whose die picks its Actions. For the base game only."""

    name = "chronobot"
    title = "Solo: the Chronobot"
    conflicts = {
        "pioneers": _BASE_GAME_ONLY,
        "guardians": _BASE_GAME_ONLY,
        "chronossus": "a solo game has one opponent (BOT-SETUP-7). Choose one of them",
    }
    state = ChronobotBoard
    component_tables = (*SHARED_TABLES, "loop", "token_start", "power_up")
    options = {
        "skip_reboot": Option(False, "Harder: a token that arrives on Reboot moves on at once"),
        "no_leader": Option(False, "Harder: you have no Leader"),
        "extra_turn": Option(False, "Harder: it takes one more turn after you have passed"),
        "min_actions": Option(3, "The Actions that it takes in an Era, however early you pass. 6 is harder", (3, 6)),
    }
    _procedure: ChronobotProcedure

    def prepare(self, rules: Rules) -> None:
        self._procedure = ChronobotProcedure(Box(rules.overrides), rules.options)

    def _arrange_own(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        given = shared.given_for_opponent(game, position, self.playmat_player_facts(game))
        shared.arrange(opponent(game), given)
        chronobot.arrange(opponent(game), given)

    @hookimpl
    def anachrony_clean_up(self, game: Anachrony) -> None:
        game.part(ChronobotBoard).actions = 0

    @hookimpl
    def playmat_facts(self) -> Facts:
        return {"rolls": shared.dice_facts(self._procedure.box)}

    @hookimpl
    def playmat_player_facts(self, game: Anachrony) -> Facts:
        return chronobot.player_facts(self._procedure.box, game.box.figures["eras"])

    @hookimpl
    def playmat_panels(self, game: Anachrony, viewer: Viewer) -> Iterable[Panel]:
        return [chronobot_panel(self._procedure, opponent(game), viewer.compact)]

    @hookimpl
    def playmat_topics(self) -> Iterable[Topic]:
        return chronobot_topics(self._procedure.box)
