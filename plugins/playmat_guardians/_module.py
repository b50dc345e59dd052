"""How Guardians of the Council attaches to Anachrony."""

from collections.abc import Iterable, Mapping
from typing import Any

from playmat import Facts, Module, Rules, Topic, Viewer, hookimpl
from playmat.view import Panel
from playmat_anachrony import ActionSpace, Anachrony, AnachronyPlayer, EndgameCard, ExosuitKind, Task

from . import _position
from ._actions import Enlist, SpotSpace, enlist
from ._box.box import GUARDIAN, Box, Markers
from ._display import rulebook
from ._display.table import guardian_board
from ._evaluation import evaluate


class Guardians(Module):
    """Enlist Guardians at the World Council: Exosuits that need no Worker and bring a private Action space."""

    name = "guardians"
    title = "Guardians of the Council"
    extends = "anachrony"
    conflicts = ("fractures_of_time",)
    player_state = Markers
    component_tables = ("action_space", "guardian", "most_guardians")
    notation = ("spot NUMBER with WORKER", "spot NUMBER", "power NUMBER and NUMBER guardian")
    terms = {"WORKER": (GUARDIAN,)}
    synonyms = {"guardians": GUARDIAN, "and 0 guardians": "", "and 0 guardian": ""}

    def prepare(self, rules: Rules) -> None:
        self.box = Box(rules.overrides)
        self.notice = rulebook.stand_in_notice(self.box)

    def on_offer(self, game: Anachrony) -> list[int]:
        """For another module: the numbers of the spots whose Guardian nobody has enlisted, lowest first."""
        return sorted(spot.number for spot in self.box.free_spots(game))

    def enlist(self, player: AnachronyPlayer, spot: int) -> None:
        """For another module: gives the player the Guardian of one of those spots, unpowered and at no cost."""
        enlist(player, spot)

    @hookimpl
    def anachrony_exosuit_kinds(self) -> Iterable[ExosuitKind]:
        return [self.box.kind]

    @hookimpl
    def anachrony_council_tasks(self) -> Iterable[Task]:
        return [Enlist(self.box)]

    @hookimpl
    def anachrony_spaces(self) -> Iterable[ActionSpace]:
        return [SpotSpace(spot, self.box.spot_cost, self.box.spot_actions) for spot in self.box.spots]

    @hookimpl
    def anachrony_endgame_cards(self) -> Iterable[EndgameCard]:
        return [self.box.endgame_card]

    @hookimpl
    def playmat_setup(self, game: Anachrony) -> None:
        if self.notice:
            game.log(self.notice)

    @hookimpl
    def playmat_arrange(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        _position.arrange(self.box, game, position)

    @hookimpl
    def playmat_why_not(self, words: tuple[str, ...]) -> str | None:
        numbers = [str(spot.number) for spot in self.box.spots]
        if len(words) > 1 and words[0] == "spot" and words[1] not in numbers:
            return f"the Guardian board has the spots 1 to {len(self.box.spots)} (GUA-COMP-1)"
        return None

    @hookimpl
    def playmat_facts(self) -> Facts:
        return _position.table_facts(self.box)

    @hookimpl
    def playmat_player_facts(self) -> Facts:
        return _position.player_facts(self.box)

    @hookimpl
    def playmat_check(self, game: Anachrony) -> None:
        _position.check(self.box, game)

    @hookimpl
    def playmat_panels(self, game: Anachrony, viewer: Viewer) -> Iterable[Panel]:
        return [guardian_board(self.box, game, viewer)]

    @hookimpl
    def playmat_topics(self) -> Iterable[Topic]:
        return rulebook.topics(self.box)

    @hookimpl
    def playmat_evaluate(self, game: Anachrony, player: AnachronyPlayer) -> float:
        return evaluate(game, player)
