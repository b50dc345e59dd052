"""The Dogma action: who shares, who obeys, and the share bonus."""

from collections.abc import Sequence
from typing import NamedTuple

from playmat.text import join

from .._model.achieving import PlayerLost
from .._model.cards import PLURALS, Card, Effect, wording
from .._model.executor import Executor
from .foresight import untouched


class ActionStopped(Exception):
    """Ends the Dogma action at once, with no share bonus."""


class _Role(NamedTuple):
    """The part that players have in a Dogma action, as it is said of one and of several."""

    of_one: str
    of_several: str = ""

    def said_of(self, players: Sequence[Executor]) -> str:
        sentence = self.of_several if len(players) > 1 and self.of_several else self.of_one
        return sentence.format(join(players))


_OBEYS = _Role("{} must obey")
_OBEYS_OR_PARLEYS = _Role("{} must obey or parley")
_IS_SAFE = _Role("{} need not obey")
_SHARES = _Role("{} shares", "{} share")
_SHARES_THE_REST = _Role("{} shares all but the demand", "{} share all but the demand")
_UNTOUCHED = _Role("no effect on {}")
_MAY_SHARE = _Role("{} may parley to share")
_CANNOT_SHARE = _Role("{} has no card to parley with", "{} have no card to parley with")


class _Dogma:
    """One Dogma action. The players are listed clockwise, and `counts` has their featured icons."""

    distant: Sequence[Executor] = ()
    added: Sequence[Effect] = ()
    """What modules run before the card's own effects."""
    parleyed: dict[Executor, bool] | None = None
    """What each distant sharer has answered, where there are parleys."""
    benefited: Executor | None = None

    def __init__(self, me: Executor, card: Card) -> None:
        game = me.game
        mine = me.shows(card.featured)
        self.me = me
        self.card = card
        self.counts = {me: mine}
        self.sharers: list[Executor] = []
        self.targets: list[Executor] = []
        for other in me.everybody[1:] if game.losers else me.around()[1:]:
            theirs = other.shows(card.featured)
            self.counts[other] = theirs
            if theirs >= mine:
                self.sharers.append(other)
            elif not (game.box.teams and other in me.team):
                self.targets.append(other)
        if game.box.parleys:
            self.distant = me.distant
            self.parleyed = {}
        if "innovation_effects_before" in game.hooks.in_use:
            added = game.hooks.innovation_effects_before(player=me, card=card)
            self.added = [effect for effects in added for effect in effects]

    @property
    def has_demand(self) -> bool:
        return any(effect.demand for effect in (*self.added, *self.card.effects))

    @property
    def can_be_shared(self) -> bool:
        return not all(effect.demand for effect in (*self.added, *self.card.effects))

    def explain(
        self,
        idle: Sequence[Executor] = (),
        cannot_parley: Sequence[Executor] = (),
        alone: str = "Nobody else takes part",
    ) -> str:
        """Who takes part and how, with the icons that decide it. The action does nothing for those who are `idle`."""
        by_role: dict[_Role, list[Executor]] = {}
        for player in (*self.targets, *self.sharers):
            if role := self._role_of(player, player in idle, player not in cannot_parley):
                by_role.setdefault(role, []).append(player)
        parts = [role.said_of(players) for role, players in by_role.items() if role is not _UNTOUCHED]
        if unaffected := by_role.get(_UNTOUCHED):
            clause = _UNTOUCHED.said_of(unaffected)
            parts.append(clause if parts else clause[0].upper() + clause[1:])
        who = "; ".join(parts) or alone
        shown = ", ".join(f"{player} {count}" for player, count in self.counts.items())
        return f"{who} ({PLURALS[self.card.featured]}: {shown})"

    def _role_of(self, player: Executor, is_idle: bool, can_parley: bool) -> _Role | None:
        is_distant = player in self.distant
        if player in self.targets:
            if not self.has_demand:
                return None
            if is_idle:
                return _UNTOUCHED
            return _OBEYS_OR_PARLEYS if is_distant and can_parley else _OBEYS
        if not self.can_be_shared:
            return _IS_SAFE if self.has_demand else None
        if is_distant:
            return _MAY_SHARE if can_parley else _CANNOT_SHARE
        if is_idle:
            return _UNTOUCHED
        return _SHARES_THE_REST if self.has_demand else _SHARES

    @property
    def concerns_others(self) -> bool:
        return bool(self.sharers or (self.targets and self.has_demand))

    def why_no_bonus(self) -> str:
        parleyed = self.parleyed or {}
        sharers = [sharer for sharer in self.sharers if parleyed.get(sharer, True)]
        if not sharers or not self.can_be_shared:
            return "nobody shared (INN-SHARE-1)"
        if all(sharer in self.me.team for sharer in sharers):
            return "only a teammate shared (INN-TEAM-4)"
        return "nothing changed while an opponent was sharing (INN-SHARE-2)"


def preview(me: Executor, card: Card, *, borrowed: bool = False) -> str:
    """Who would share, who would have to obey, and what would run before the card's own effects."""
    action = _Dogma(me, card)
    effects = [*action.added, *card.effects]
    if not effects:
        return "Nothing happens"
    cannot_parley = [player for player in action.distant if not player.hand]
    sharers = [player for player in action.sharers if player not in cannot_parley]
    parleying = [player for player in sharers if player in action.distant]
    if borrowed:
        parleying.append(me)
    idle = untouched(me, effects, action.targets, sharers, parleying)
    who = action.explain(idle, cannot_parley, alone="For you alone")
    steps = " Then ".join(f"{effect.source}: {wording(effect)}" for effect in action.added)
    return f"{who}. First {steps}" if steps else who


def borrow_preview(me: Executor, card: Card) -> str:
    return f"Borrowed, for a hand card. {preview(me, card, borrowed=True)}"


def borrow(me: Executor, card: Card) -> None:
    """A Dogma action with a distant player's card (INN4-PARLEY-2)."""
    _parley(me, me.choose(me.hand, f"Return a card, to borrow {card}"))
    dogma(me, card)


def _parley(player: Executor, card: Card) -> None:
    player.game.log("{} parleys", player)
    player.return_card(card)


def _may_parley(player: Executor, purpose: str) -> bool:
    card = player.may_choose(player.hand, f"Parley: return a card, to {purpose}")
    if card:
        _parley(player, card)
    return card is not None


def dogma(me: Executor, card: Card) -> None:
    game = me.game
    action = _Dogma(me, card)
    game.log("{}", action.explain, minor=not action.concerns_others)
    before = game._changes
    game._demand_cards = ()
    if game._returned:
        game._returned = {}
    if game._memory:
        game._memory = {}
    try:
        if action.added:
            _run_added(action)
        game.cause = card.name
        for number, effect in enumerate(card.effects, 1):
            if effect.demand:
                _demand(action, effect, card.name)
                continue
            if action.sharers:
                _share(action, effect, f"effect {number} of {card.name}")
            game.log("{} executes effect {} of {}", me, number, card, minor=True)
            effect.run(me)
    except ActionStopped:
        game.log("The action stops here, with no share bonus (INN-DOGMA-12)")
        return
    if game._changes == before:
        game.log("Nothing changes")
    if action.benefited:
        why = "Share bonus for {}: something changed while {} was sharing (INN-SHARE-2)"
        game.log(why, me, action.benefited, minor=True)
        me.draw(me.age, cause="share")
    elif action.sharers:
        game.log("No share bonus: {}", action.why_no_bonus, minor=True)


def _run_added(action: _Dogma) -> None:
    me = action.me
    for effect in action.added:
        me.game.cause = effect.source[:1].upper() + effect.source[1:]  # It heads the questions.
        if effect.demand:
            _demand(action, effect, effect.source)
        else:
            _share(action, effect, effect.source)
            me.game.log("{} executes {}", me, effect.source)
            effect.run(me)


def _demand(action: _Dogma, effect: Effect, name: str) -> None:
    me = action.me
    game = me.game
    moved = []
    for target in action.targets:
        if target in game.losers:
            continue
        if action.distant and target in me.distant and _may_parley(target, "avoid the demand"):
            continue
        game.log("{} obeys the demand of {}", target, name, minor=True)
        game._handed_over = []
        try:
            effect.run(target, me)
        except PlayerLost:
            if me in game.losers:
                raise
        moved += game._handed_over
    game._demand_cards = tuple(moved)


def _share(action: _Dogma, effect: Effect, name: str) -> None:
    """Runs an effect for the other players who share it."""
    me = action.me
    game = me.game
    for sharer in action.sharers:
        if sharer in game.losers or (action.parleyed is not None and not _joins(me, sharer, action.parleyed)):
            continue
        game.log("{} shares {}", sharer, name, minor=True)
        before = game._changes
        try:
            effect.run(sharer)
        except PlayerLost:
            if me in game.losers:
                raise
        if game._changes != before and not action.benefited and sharer not in me.team:
            action.benefited = sharer


def _joins(me: Executor, sharer: Executor, parleyed: dict[Executor, bool]) -> bool:
    """Whether a player with enough icons shares. A distant one is asked once (INN4-PARLEY-4)."""
    if sharer not in parleyed and sharer in me.distant:
        parleyed[sharer] = _may_parley(sharer, "share")
        if not parleyed[sharer]:
            me.game.log("{} is distant and does not parley, so does not share (INN4-PARLEY-4)", sharer)
    return parleyed.get(sharer, True)
