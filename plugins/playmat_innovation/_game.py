"""Set-up, turns and endings."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from playmat import Action, Facts, Game, Option, Phase, Rules, SetupError, Topic, Viewer, Zone
from playmat.view import View

from . import _evaluation
from ._actions import refusals
from ._actions.claims import claim_specials, settle
from ._actions.dogma import dogma
from ._actions.turn import opening_actions, turn_actions
from ._box.box import Box, make_box
from ._display import rulebook, table
from ._model.achieving import PlayerLost
from ._model.cards import ALL_ICONS, COLOURS, Card, CardSet
from ._model.editions import EDITIONS, THIRD, Edition
from ._model.executor import Executor
from ._model.hooks import InnovationHooks
from ._model.specials import SPECIALS, may_qualify
from ._model.tableau import Tableau
from ._positions import arrange, facts, invariants


class Innovation(Game[Executor]):
    """Build a civilisation from ideas, from the wheel to the internet. By Carl Chudyk."""

    name = "innovation"
    title = "Innovation"
    seats = range(2, 5)
    options = {
        "edition": Option("third", "The first changes nine cards; the fourth, many cards and rules", tuple(EDITIONS)),
        "teams": Option(False, "Four players: seats 1 and 3 against 2 and 4"),
        "open_stacks": Option(False, "Opponents may look through each other's stacks"),
    }
    hookspecs = (InnovationHooks,)
    notation = ("draw", "meld CARD", "achieve NUMBER", "achieve SPECIAL", "dogma CARD", "score an 8", "draw higher")
    terms = {
        "COLOUR": COLOURS,
        "SPECIAL": [special.name for special in SPECIALS],
        "ICON": ALL_ICONS,
        "WAY": ("exchange", "junk"),
    }
    synonyms = {
        "tower": "castle",
        "lightbulb": "bulb",
        "light bulb": "bulb",
        "coin": "crown",
        "violet": "purple",
        # The fourth edition's names (INN4-CARD-3).
        "authority": "castle",
        "prosperity": "crown",
        "health": "leaf",
        "concept": "bulb",
        "industry": "factory",
        "efficiency": "clock",
    }

    box: Box
    decks: dict[int, Zone[Card]] = {age: Zone("nobody", label=f"age {age} pile") for age in THIRD.ages}
    """The base piles that every edition has. `supply` gives any pile."""
    deck_11: Zone[Card] = Zone("nobody", label="age 11 pile")
    set_aside: Zone[Card] = Zone("nobody")
    """The cards that stand for the age achievements, and any that a position leaves out."""
    removed: Zone[Card] = Zone("nobody", ordered=False, label="box")
    achievements: list[int | str] = []
    """Those still available: the ages, lowest first, and then the special ones."""
    junk: Zone[Card] = Zone("nobody", ordered=False)
    junked_achievements: list[int | str] = []
    losers: list[Executor] = []
    """The players who are out, kept at hand because every Dogma action asks."""
    actions_left: int = 0
    short_turns: int = 0
    """How many of the coming turns have a single action."""

    # These matter only within one action.
    _changes: int = 0
    _handed_over: list[Card] = []
    _demand_cards: tuple[Card, ...] = ()
    _memory: dict[int, dict[str, Any]] = {}
    _nested: bool = False
    _returned: dict[int, int] = {}
    # A position may already meet a condition, so the first change tests everybody.
    _check_everyone: bool = True

    @classmethod
    def prepare(cls, rules: Rules) -> Box:
        return make_box(rules)

    @property
    def edition(self) -> Edition:
        """How this edition's rules differ from the others'."""
        return self.box.edition_rules

    def supply(self, age: int, card_set: CardSet | None = None) -> Zone[Card]:
        """The supply pile of an age: the base pile, or that of another set."""
        if card_set:
            return card_set.piles(self)[age]
        return self.deck_11 if age == 11 else self.decks[age]

    def setup(self) -> None:
        self._lay_out_achievements()
        for card_set, ages in self.box.sets.items():
            for age, cards in ages.items():
                self.put(self.shuffled(cards), self.supply(age, card_set))
        for age in self.edition.achievement_ages:
            self.draw(self.supply(age), self.set_aside, say="")
        for player in self.players:
            player.draw(1, count=2, cause="deal")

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
        try:
            action.run(player, *action.args)
            if "innovation_after_action" in self.hooks.in_use:
                self.hooks.innovation_after_action(player=player, action=action)
        except PlayerLost:
            self.log("The action and the turn end here (INN4-END-8)")
        if self.box.edition_rules.achievements_wait:
            settle(self, player)
        if self.actions_left <= 0:
            self.end_turn()

    def _dogma(self, player: Executor, card: Card) -> None:
        dogma(player, card)

    def changed(self, player: Tableau | None = None) -> None:
        """Notes a change (INN-SHARE-3) and hands out special achievements, which may end the game.

        `player` is the one whose board or tallies changed, if any.
        """
        self._changes += 1
        if self._check_everyone:
            self._check_everyone = self.box.tests_everybody
            for each in (self.turn or self.first_player).around():
                self._claim_specials(each)
        elif player and (may_qualify(player) or self.box.added_specials):
            self._claim_specials(self.players[player.seat])

    def _claim_specials(self, player: Executor) -> None:
        if not self.box.edition_rules.achievements_wait:
            claim_specials(player)

    def make_available(self, achievement: int | str) -> None:
        """Adds an achievement to those that can be claimed."""
        self.achievements.append(achievement)
        in_order = [*self.edition.ages, *self.box.achievements]
        self.achievements.sort(key=in_order.index)
        self._check_everyone = True
        self.changed()

    @property
    def goal(self) -> int:
        """The number of achievements that wins."""
        usual = 6 if self.box.teams else 8 - len(self.players)
        goal: int = self.hooks.innovation_goal(game=self) or usual
        extra: int = sum(self.hooks.innovation_extra_goal(game=self))
        return goal + extra

    def eliminate(self, player: Executor) -> None:
        super().eliminate(player)
        self.losers = [each for each in self.players if each.eliminated]

    def end_on_points(self) -> NoReturn:
        standing = {player: (player.team_points, player.team_achievements) for player in self.first_player.everybody}
        best = max(standing.values())
        self.finish([member for player in standing if standing[player] == best for member in player.team], "points")

    def remove_everything(self) -> None:
        """Takes every hand, board and score pile out of the game, or where there is a junk, junks them."""
        for player in self.players:
            player._clear_into(self.junk if self.edition.junks else self.removed)
        self.log("Every hand, board and score pile is {}", "junked" if self.edition.junks else "removed from the game")
        self.changed()

    def why_not(self, player: Executor, words: tuple[str, ...]) -> str | None:
        return refusals.why_not(player, words)

    def unavailable(self, player: Executor) -> Iterable[str]:
        ages = [age for age in self.achievements if isinstance(age, int)]
        return [f"achieve {ages[0]}"] if ages and self.phase == "turns" else []

    def score(self, player: Executor) -> Mapping[str, int]:
        lines = {"Score pile": sum(card.age for card in player.score_pile)}
        for more in self.hooks.innovation_score(player=player):
            for line, points in more.items():
                lines[line] = lines.get(line, 0) + points
        return lines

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
