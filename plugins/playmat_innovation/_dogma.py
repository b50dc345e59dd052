"""The Dogma action: who shares, who obeys, and the share bonus."""

from functools import partial

from ._cards import PLURALS, Card
from ._executor import Executor


class ActionStopped(Exception):
    """Ends the Dogma action at once, with no share bonus."""


def _roles(me: Executor, card: Card) -> tuple[list[tuple[Executor, int]], list[Executor], list[Executor]]:
    """Everybody's count of the featured icon, the sharers and the vulnerable, clockwise."""
    icon, teams = card.featured, me.game.box.teams
    mine = me.shows(icon)
    counts, sharers, targets = [(me, mine)], [], []
    for other in me.around()[1:]:
        counts.append((other, count := other.shows(icon)))
        if count >= mine:
            sharers.append(other)
        elif not (teams and other in me.team):
            targets.append(other)
    return counts, sharers, targets


def _explain(card: Card, counts: list[tuple[Executor, int]], sharers: list[Executor], targets: list[Executor]) -> str:
    demands, shares = card.effects[0].demand, not card.effects[-1].demand
    equal = "shares and is immune" if demands and shares else "shares" if shares else "is immune"
    roles = [f"{player} must obey" for player in targets if demands]
    roles += [f"{player} {equal}" for player in sharers]
    shown = ", ".join(f"{player} {count}" for player, count in counts)
    return f"{'; '.join(roles) or 'Nobody else takes part'} ({PLURALS[card.featured]}: {shown})"


def preview(me: Executor, card: Card) -> str:
    """Who would share and who would have to obey."""
    return _explain(card, *_roles(me, card))


def dogma(me: Executor, card: Card) -> None:
    game = me.game
    counts, sharers, targets = _roles(me, card)
    game.log("{}", partial(_explain, card, counts, sharers, targets))
    game.cause, game._demand_moved, game._returned = card.name, False, {}
    benefited: Executor | None = None
    try:
        for number, effect in enumerate(card.effects, 1):
            if effect.demand:
                before = game._handed_over
                for target in targets:
                    game.log("{} obeys the demand of {}", target, card)
                    effect.run(target, me)
                game._demand_moved = game._handed_over != before
                continue
            for sharer in sharers:
                game.log("{} shares effect {} of {}", sharer, number, card)
                before = game._changes
                effect.run(sharer)
                if game._changes != before and sharer not in me.team:
                    benefited = benefited or sharer
            game.log("{} executes effect {} of {}", me, number, card)
            effect.run(me)
    except ActionStopped:
        return game.log("The action stops here, with no share bonus (INN-DOGMA-12)")
    if benefited:
        game.log("Share bonus for {}: something changed while {} was sharing (INN-SHARE-2)", me, benefited)
        me.draw(me.age)
    elif not sharers or card.effects[-1].demand:
        game.log("No share bonus: nobody shared (INN-SHARE-1)")
    elif all(sharer in me.team for sharer in sharers):
        game.log("No share bonus: only a teammate shared (INN-TEAM-4)")
    else:
        game.log("No share bonus: nothing changed while an opponent was sharing (INN-SHARE-2)")
