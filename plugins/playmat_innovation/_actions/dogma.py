"""The Dogma action: who shares, who obeys, and the share bonus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from playmat.text import join

from .._model.achieving import PlayerLost
from .._model.cards import PLURALS, Card, Effect, wording
from .._model.executor import Executor


class ActionStopped(Exception):
    """Ends the Dogma action at once, with no share bonus."""


@dataclass(slots=True)
class _Dogma:
    """One Dogma action. The players are listed clockwise, and `counts` has their featured icons."""

    me: Executor
    card: Card
    counts: dict[Executor, int]
    sharers: list[Executor]
    targets: list[Executor]
    distant: Sequence[Executor] = ()
    added: Sequence[Effect] = ()
    """What modules run before the card's own effects."""
    parleyed: dict[Executor, bool] | None = None
    """What each distant sharer has answered."""
    benefited: Executor | None = None

    @property
    def has_demand(self) -> bool:
        return any(effect.demand for effect in (*self.added, *self.card.effects))

    @property
    def can_be_shared(self) -> bool:
        return not all(effect.demand for effect in (*self.added, *self.card.effects))


def _plan(me: Executor, card: Card) -> _Dogma:
    game = me.game
    mine = me.shows(card.featured)
    counts = {me: mine}
    sharers = []
    targets = []
    for other in me.everybody[1:] if game.losers else me.around()[1:]:
        theirs = other.shows(card.featured)
        counts[other] = theirs
        if theirs >= mine:
            sharers.append(other)
        elif not (game.box.teams and other in me.team):
            targets.append(other)
    action = _Dogma(me, card, counts, sharers, targets)
    if game.box.parleys:
        action.distant = me.distant
        action.parleyed = {}
    if "innovation_effects_before" in game.hooks.in_use:
        added = game.hooks.innovation_effects_before(player=me, card=card)
        action.added = [effect for effects in added for effect in effects]
    return action


def _explain(action: _Dogma) -> str:
    parts = []
    if action.has_demand:
        for player in action.targets:
            parts.append(f"{player} must obey or parley" if player in action.distant else f"{player} must obey")
    for player in action.sharers:
        privileges = []
        if action.can_be_shared:
            privileges.append("may parley to share" if player in action.distant else "shares")
        if action.has_demand:
            privileges.append("is immune")
        if privileges:
            parts.append(f"{player} {join(privileges)}")
    who = "; ".join(parts) or "Nobody else takes part"
    shown = ", ".join(f"{player} {count}" for player, count in action.counts.items())
    return f"{who} ({PLURALS[action.card.featured]}: {shown})"


def preview(me: Executor, card: Card) -> str:
    """Who would share, who would have to obey, and what would run before the card's own effects."""
    action = _plan(me, card)
    if not action.added:
        return _explain(action) if card.effects else "Nothing happens"
    first = " ".join(f"{effect.source}: {wording(effect)}" for effect in action.added)
    return f"{_explain(action)}. First {first}"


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
    action = _plan(me, card)
    game.log("{}", partial(_explain, action))
    game._demand_cards = ()
    game._returned = {}
    if game._memory:
        game._memory = {}
    try:
        for effect in action.added:
            game.cause = effect.source
            if effect.demand:
                _demand(action, effect, effect.source)
            else:
                _share(action, effect, effect.source)
        game.cause = card.name
        for number, effect in enumerate(card.effects, 1):
            if effect.demand:
                _demand(action, effect, card.name)
            else:
                _share(action, effect, f"effect {number} of {card.name}")
    except ActionStopped:
        game.log("The action stops here, with no share bonus (INN-DOGMA-12)")
        return
    if action.benefited:
        game.log("Share bonus for {}: something changed while {} was sharing (INN-SHARE-2)", me, action.benefited)
        me.draw(me.age, cause="share")
    elif action.sharers:
        game.log("No share bonus: {}", partial(_why_no_bonus, action))
    else:
        game.log("No share bonus: nobody shared (INN-SHARE-1)")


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
    game.log("{} executes {}", me, name)
    effect.run(me)


def _joins(me: Executor, sharer: Executor, parleyed: dict[Executor, bool]) -> bool:
    """Whether a player with enough icons shares. A distant one is asked once (INN4-PARLEY-4)."""
    if sharer not in parleyed and sharer in me.distant:
        parleyed[sharer] = _may_parley(sharer, "share")
        if not parleyed[sharer]:
            me.game.log("{} is distant and does not parley, so does not share (INN4-PARLEY-4)", sharer)
    return parleyed.get(sharer, True)


def _why_no_bonus(action: _Dogma) -> str:
    parleyed = action.parleyed or {}
    sharers = [sharer for sharer in action.sharers if parleyed.get(sharer, True)]
    if not sharers or not action.can_be_shared:
        return "nobody shared (INN-SHARE-1)"
    if all(sharer in action.me.team for sharer in sharers):
        return "only a teammate shared (INN-TEAM-4)"
    return "nothing changed while an opponent was sharing (INN-SHARE-2)"
