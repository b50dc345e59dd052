"""The game in a few words, for those who are new to it."""

from playmat import Topic
from playmat.rulebook import purposes

from .._model.editions import Edition

PURPOSES = purposes(
    phases={
        "opening": "The card that you pick starts your board, and the other stays in your hand. Whoever's card "
        "comes first in the alphabet begins.",
        "turns": "Score points and meld higher cards, to claim achievements. Dogma runs a top card; opponents with "
        "fewer of its icon obey its demand, and the others share the rest.",
    },
    prompts={
        "Return": "A returned card goes under the supply pile of its age.",
        "Meld": "A melded card becomes the top of its colour's stack, where its icons count and it can be run.",
        "Tuck": "A tucked card goes to the bottom of its colour's stack, where only a splay shows its icons.",
        "Score": "A scored card is worth its age in points, which count towards achievements.",
        "Splay": "A splay shows icon slots of each covered card: one to the left, two to the right, three up.",
        "Give": "The cards go where the effect says. That counts as no meld, score or draw.",
        "Give the new order": "The first card that you pick becomes the top card.",
        "Exchange": "The two groups swap places, even if one is empty.",
        "Reveal": "Everybody sees the card.",
        "Junk": "What is junked is out of play, unless an effect brings it back.",
    },
)


def how_to_play(edition: Edition) -> Topic:
    lines = (
        "Goal: be first to 6 achievements with two players, 5 with three, or 4 with four.",
        "A turn is two actions, alike or different:",
        "1. Draw a card of the age of your highest top card.",
        "2. Meld a card from your hand on top of your stack of its colour.",
        "3. Dogma: run the effects of one of your top cards. Everybody counts its featured icon, the one in brackets, "
        "on their board. Opponents with fewer than you must obey its demand. The others share its other effects, "
        "before you; if that changes anything, you draw a free card.",
        "4. Achieve: claim the achievement of an age, with 5 points for each age and a top card of that age or "
        "higher. The points are not spent.",
        "Only effects score cards, and each is worth its age. Effects also splay stacks, which uncovers more "
        "icons. Five special achievements reward feats, and take no action.",
        "End: when somebody has enough achievements, or a card names a winner. If anybody must draw above age "
        f"{edition.ages[-1]}, the highest score wins.",
    )
    aliases = ("goal", "aim", "win", "winner", "play", "game end", "end of the game", "overview")
    return Topic("how to play", "How to play", "\n".join(lines), kind="guide", aliases=aliases)
