"""Why an action is illegal."""

from .._model.cards import ACHIEVEMENT_AGES, POINTS_PER_AGE
from .._model.executor import Executor


def why_not(player: Executor, words: tuple[str, ...]) -> str | None:
    match words:
        case ("meld", card):
            return f"{card} is not in {player}'s hand (INN-MELD-1)"
        case _ if player.game.phase == "opening":
            return "each player first melds one of their two cards (INN-SETUP-5)"
        case ("dogma", card):
            return f"{card} is not one of {player}'s top cards (INN-DOGMA-1)"
        case ("achieve", age) if age.lstrip("-").isdigit():
            return _why_not_achieve(player, int(age))
        case ("achieve", _):
            return "special achievements are claimed automatically, never with an action (INN-SPECIAL-8)"
        case ("pass",):
            return "actions are compulsory (INN-TURN-5)"
    return "no question is open; an action is due: draw, meld, achieve or dogma (INN-TURN-1)"


def _why_not_achieve(player: Executor, age: int) -> str:
    if age not in ACHIEVEMENT_AGES:
        return "only ages 1 to 9 have an achievement (INN-SETUP-2)"
    if age not in player.game.achievements:
        holder = next((other for other in player.around() if age in other.achievements), None)
        return f"{holder} holds it (INN-ACH-5)" if holder else "it is not available (INN-ACH-5)"
    if player.points < POINTS_PER_AGE * age:
        return f"it takes {POINTS_PER_AGE * age} points, and {player} has {player.points} (INN-ACH-1)"
    return f"{player} has {player.points} points but no top card of age {age} or more (INN-ACH-2)"
