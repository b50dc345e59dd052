"""The Dogma action: who shares, who obeys, and the share bonus."""

from dataclasses import dataclass
from functools import partial

from .._model.cards import PLURALS, Card
from .._model.executor import Executor


class ActionStopped(Exception):
    """Ends the Dogma action at once, with no share bonus."""


@dataclass(slots=True)
class _Roles:
    """Everybody's count of the featured icon, who shares and who is vulnerable, all clockwise."""

    counts: dict[Executor, int]
    sharers: list[Executor]
    targets: list[Executor]


def _roles(me: Executor, card: Card) -> _Roles:
    mine = me.shows(card.featured)
    counts = {me: mine}
    sharers = []
    targets = []
    for other in me.around()[1:]:
        theirs = other.shows(card.featured)
        counts[other] = theirs
        if theirs >= mine:
            sharers.append(other)
        elif not (me.game.box.teams and other in me.team):
            targets.append(other)
    return _Roles(counts, sharers, targets)


def _explain(card: Card, roles: _Roles) -> str:
    demands = card.effects[0].demand
    if card.effects[-1].demand:
        privilege = "is immune"
    elif demands:
        privilege = "shares and is immune"
    else:
        privilege = "shares"
    parts = [f"{player} must obey" for player in roles.targets] if demands else []
    parts += [f"{player} {privilege}" for player in roles.sharers]
    who = "; ".join(parts) or "Nobody else takes part"
    shown = ", ".join(f"{player} {count}" for player, count in roles.counts.items())
    return f"{who} ({PLURALS[card.featured]}: {shown})"


def preview(me: Executor, card: Card) -> str:
    """Who would share and who would have to obey."""
    return _explain(card, _roles(me, card))


def dogma(me: Executor, card: Card) -> None:
    game = me.game
    roles = _roles(me, card)
    game.log("{}", partial(_explain, card, roles))
    game.cause = card.name
    game._demand_moved = False
    game._returned = {}
    benefited: Executor | None = None
    try:
        for number, effect in enumerate(card.effects, 1):
            if effect.demand:
                before = game._handed_over
                for target in roles.targets:
                    game.log("{} obeys the demand of {}", target, card)
                    effect.run(target, me)
                game._demand_moved = game._handed_over != before
                continue
            for sharer in roles.sharers:
                game.log("{} shares effect {} of {}", sharer, number, card)
                before = game._changes
                effect.run(sharer)
                if game._changes != before and sharer not in me.team:
                    benefited = benefited or sharer
            game.log("{} executes effect {} of {}", me, number, card)
            effect.run(me)
    except ActionStopped:
        game.log("The action stops here, with no share bonus (INN-DOGMA-12)")
        return
    if benefited:
        game.log("Share bonus for {}: something changed while {} was sharing (INN-SHARE-2)", me, benefited)
        me.draw(me.age)
    elif not roles.sharers or card.effects[-1].demand:
        game.log("No share bonus: nobody shared (INN-SHARE-1)")
    elif all(sharer in me.team for sharer in roles.sharers):
        game.log("No share bonus: only a teammate shared (INN-TEAM-4)")
    else:
        game.log("No share bonus: nothing changed while an opponent was sharing (INN-SHARE-2)")
