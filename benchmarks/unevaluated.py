"""The examples Hex and the deck-builder with their `evaluate` taken out, to measure what training learns unaided.

playmat train plain-hex --plugin benchmarks/unevaluated.py --minutes 2 --out hex.json
"""

from playmat import Game, Rules


class PlainHex(Rules.load("hex").game):
    name = "plain-hex"
    evaluate = Game.evaluate


class PlainDeckbuilder(Rules.load("deckbuilder").game):
    name = "plain-deckbuilder"
    evaluate = Game.evaluate
