"""Set-up, turns and endings."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from playmat import Action, Facts, Game, Option, Phase, Rules, SetupError, Topic, Viewer, Zone
from playmat.view import View

from . import _evaluation
from ._actions import refusals
from ._actions.turn import opening_actions, turn_actions
from ._box.box import Box, make_box
from ._display import rulebook, table
from ._effects.registry import EDITIONS
from ._model.cards import ACHIEVEMENT_AGES, AGES, COLOURS, Card
from ._model.executor import Executor
from ._model.hooks import InnovationHooks
from ._model.specials import SPECIALS, may_qualify
from ._positions import arrange, facts, invariants


class Innovation(Game[Executor]):
    """Build a civilisation from ideas, from the wheel to the internet. By Carl Chudyk."""

    name = "innovation"
    title = "Innovation"
    seats = range(2, 5)
    options = {
        "edition": Option("third", "Nine cards differ between the editions", EDITIONS),
        "teams": Option(False, "Four players: seats 1 and 3 against 2 and 4"),
        "open_stacks": Option(False, "Opponents may look through each other's stacks"),
    }
    hookspecs = (InnovationHooks,)
    notation = ("draw", "meld CARD", "achieve NUMBER", "achieve SPECIAL", "dogma CARD", "score an 8", "draw higher")
    terms = {"COLOUR": COLOURS, "SPECIAL": [special.name for special in SPECIALS]}
    synonyms = {"tower": "castle", "lightbulb": "bulb", "light bulb": "bulb", "coin": "crown", "violet": "purple"}

    box: Box
    decks: dict[int, Zone[Card]] = {age: Zone("nobody", label=f"age {age} pile") for age in AGES}
    set_aside: Zone[Card] = Zone("nobody")
    """The cards that stand for the age achievements, and any that a position leaves out."""
    removed: Zone[Card] = Zone("nobody", ordered=False, label="box")
    achievements: list[int | str] = []
    """Those still available."""
    actions_left: int = 0
    short_turns: int = 0
    """How many of the coming turns have a single action."""

    # These matter only within one action.
    _changes: int = 0
    _handed_over: int = 0
    _demand_moved: bool = False
    _returned: dict[int, int] = {}
    # A position may already meet a condition, so the first change tests everybody.
    _check_everyone: bool = True

    @classmethod
    def prepare(cls, rules: Rules) -> Box:
        if rules.options["open_stacks"] and rules.options["edition"] == "first":
            raise SetupError("The first edition never lets opponents look through a stack (INN-ED-3).")
        return make_box(rules)

    def setup(self) -> None:
        self._lay_out_achievements()
        for age, deck in self.decks.items():
            self.put(self.shuffled(self.box.cards_by_age[age]), deck)
            if age in ACHIEVEMENT_AGES:
                self.draw(deck, self.set_aside, say="")
        for player in self.players:
            player.draw(1, count=2)

    def _lay_out_achievements(self) -> None:
        if self.box.teams and len(self.players) != 4:
            raise SetupError(f"Teams take four players, not {len(self.players)} (INN-TEAM-1).")
        self.achievements = self.box.achievements

    def _choose_first_player(self) -> None:
        for player in self.players:
            player.opening = player.tops[0]
        self.first_player = min(self.players, key=lambda player: str(player.opening))
        self.short_turns = 2 if len(self.players) == 4 else 1
        self.log("{} goes first: {} comes first in the alphabet", self.first_player, self.first_player.opening)

    phases = (
        Phase(
            "opening",
            opening_actions,
            prompt="Choose your first card",
            together=True,
            end=_choose_first_player,
        ),
        Phase("turns", turn_actions),
    )

    def start_turn(self, player: Executor) -> None:
        self.actions_left = 2
        if self.short_turns:
            self.actions_left = 1
            self.short_turns -= 1
        for each in self.players:
            each.tucked = each.scored = 0

    def perform(self, player: Executor, action: Action) -> None:
        if self.phase == "opening":
            super().perform(player, action)
            return
        self.actions_left -= 1
        action.run(player, *action.args)
        if "innovation_after_action" in self.hooks.in_use:
            self.hooks.innovation_after_action(player=player, action=action)
        if self.actions_left <= 0:
            self.end_turn()

    def changed(self, player: Executor | None = None) -> None:
        """Notes a change (INN-SHARE-3) and hands out special achievements, which may end the game.

        `player` is the one whose board or tallies changed, if any.
        """
        self._changes += 1
        if self._check_everyone:
            self._check_everyone = self.box.specials != SPECIALS
            for each in (self.turn or self.first_player).around():
                self._claim_specials(each)
        elif player and may_qualify(player):
            self._claim_specials(player)

    def _claim_specials(self, player: Executor) -> None:
        for special in self.box.specials:
            if special.name in self.achievements and special.met(player):
                player.claim(special.name)

    @property
    def goal(self) -> int:
        """The number of achievements that wins."""
        usual = 6 if self.box.teams else 8 - len(self.players)
        return self.hooks.innovation_goal(game=self) or usual

    def end_on_points(self) -> NoReturn:
        standing = {player: (player.team_points, player.team_achievements) for player in self.players}
        best = max(standing.values())
        self.finish([player for player in self.players if standing[player] == best], "points")

    def remove_everything(self) -> None:
        """Takes every hand, board and score pile out of the game."""
        for player in self.players:
            for zone in (player.hand, player.score_pile, *player.board.values()):
                self.draw(zone, self.removed, len(zone), say="")
            player.splays = dict.fromkeys(COLOURS, "none")
            player._tops = None
        self.log("Every hand, board and score pile is removed from the game")
        self.changed()

    def why_not(self, player: Executor, words: tuple[str, ...]) -> str | None:
        return refusals.why_not(player, words)

    def unavailable(self, player: Executor) -> Iterable[str]:
        ages = [age for age in self.achievements if isinstance(age, int)]
        return [f"achieve {ages[0]}"] if ages and self.phase == "turns" else []

    def score(self, player: Executor) -> Mapping[str, int]:
        return {"Score pile": player.points}

    def evaluate(self, player: Executor) -> float:
        return _evaluation.evaluate(player)

    def allies(self, player: Executor) -> Iterable[Executor]:
        return player.team[1:]

    def traits(self, player: Executor) -> Mapping[str, str]:
        return {"opening card": player.opening.name} if player.opening else {}

    def view(self, viewer: Viewer) -> View:
        return table.view(self, viewer)

    def facts(self) -> Facts:
        return facts.table_facts(self)

    def player_facts(self) -> Facts:
        return facts.player_facts(self)

    def arrange(self, position: Mapping[str, Any]) -> None:
        self._lay_out_achievements()
        arrange.arrange(self, position)

    def check(self) -> None:
        invariants.check(self)

    @classmethod
    def topics(cls, rules: Rules) -> Iterable[Topic]:
        return rulebook.topics(rules.box)
