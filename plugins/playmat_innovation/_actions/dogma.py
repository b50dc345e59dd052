"""The Dogma action: who shares, who obeys, and the share bonus."""

from collections.abc import Sequence

from playmat.text import join

from .._model.achieving import PlayerLost
from .._model.cards import PLURALS, Card, Effect, wording
from .._model.executor import Executor


class ActionStopped(Exception):
    """Ends the Dogma action at once, with no share bonus."""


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

    def explain(self) -> str:
        parts = []
        if self.has_demand:
            for player in self.targets:
                parts.append(f"{player} must obey or parley" if player in self.distant else f"{player} must obey")
        for player in self.sharers:
            privileges = []
            if self.can_be_shared:
                privileges.append("may parley to share" if player in self.distant else "shares")
            if self.has_demand:
                privileges.append("is immune")
            if privileges:
                parts.append(f"{player} {join(privileges)}")
        who = "; ".join(parts) or "Nobody else takes part"
        shown = ", ".join(f"{player} {count}" for player, count in self.counts.items())
        return f"{who} ({PLURALS[self.card.featured]}: {shown})"

    def why_no_bonus(self) -> str:
        parleyed = self.parleyed or {}
        sharers = [sharer for sharer in self.sharers if parleyed.get(sharer, True)]
        if not sharers or not self.can_be_shared:
            return "nobody shared (INN-SHARE-1)"
        if all(sharer in self.me.team for sharer in sharers):
            return "only a teammate shared (INN-TEAM-4)"
        return "nothing changed while an opponent was sharing (INN-SHARE-2)"


def preview(me: Executor, card: Card) -> str:
    """Who would share, who would have to obey, and what would run before the card's own effects."""
    action = _Dogma(me, card)
    if not action.added:
        return action.explain() if card.effects else "Nothing happens"
    steps = " Then ".join(f"{effect.source}: {wording(effect)}" for effect in action.added)
    return f"{action.explain()}. First {steps}"


def borrow_preview(me: Executor, card: Card) -> str:
    return f"Borrowed, for a card from your hand. {preview(me, card)}"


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
    game.log("{}", action.explain)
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
            game.log("{} executes effect {} of {}", me, number, card)
            effect.run(me)
    except ActionStopped:
        game.log("The action stops here, with no share bonus (INN-DOGMA-12)")
        return
    if action.benefited:
        game.log("Share bonus for {}: something changed while {} was sharing (INN-SHARE-2)", me, action.benefited)
        me.draw(me.age, cause="share")
    elif action.sharers:
        game.log("No share bonus: {}", action.why_no_bonus)
    else:
        game.log("No share bonus: nobody shared (INN-SHARE-1)")


def _run_added(action: _Dogma) -> None:
    me = action.me
    for effect in action.added:
        me.game.cause = effect.source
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
        game.log("{} obeys the demand of {}", target, name)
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
        game.log("{} shares {}", sharer, name)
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
