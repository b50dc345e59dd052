"""Why an action is illegal."""

from .._model.executor import Executor


def why_not(player: Executor, words: tuple[str, ...]) -> str | None:
    match words:
        case ("meld", card):
            return f"{card} is not in {player}'s hand (INN-MELD-1)"
        case _ if player.game.phase == "opening":
            return "the game opens with each player melding one of the two cards dealt (INN-SETUP-5)"
        case ("dogma", card):
            return _why_not_dogma(player, card)
        case ("achieve", age) if age.lstrip("-").isdigit():
            return _why_not_achieve(player, int(age))
        case ("achieve", _):
            return "special achievements are claimed automatically, never with an action (INN-SPECIAL-8)"
        case ("pass",):
            return "actions are compulsory (INN-TURN-5)"
    return "no question is open; an action is due: draw, meld, achieve or dogma (INN-TURN-1)"


def _why_not_dogma(player: Executor, card: str) -> str:
    if any(top.name == card for other in player.distant for top in other.tops):
        return f"borrowing {card} costs a hand card, and {player} has none (INN4-PARLEY-2)"
    if player.distant:
        return f"{card} is neither one of {player}'s top cards nor a distant player's (INN4-PARLEY-2)"
    return f"{card} is not one of {player}'s top cards (INN-DOGMA-1)"


def _why_not_achieve(player: Executor, age: int) -> str:
    game = player.game
    ages = game.edition.achievement_ages
    if age not in ages:
        return f"only ages 1 to {ages[-1]} have an achievement ({game.edition.cite('INN-SETUP-2')})"
    if age not in game.achievements:
        if age in game.junked_achievements:
            return "it is in the junk (INN4-ACH-2)"
        holder = next((other for other in player.around() if age in other.achievements), None)
        return f"{holder} holds it (INN-ACH-5)" if holder else "it is not available (INN-ACH-5)"
    if player.points < player.price(age):
        return f"it takes {player.price(age)} points, and {player} has {player.points} (INN-ACH-1)"
    return f"{player} has {player.points} points but no top card of age {age} or more (INN-ACH-2)"
