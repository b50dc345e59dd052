"""One sound game, and many that each break one thing in it. `verify` must point at the line marked "here"."""

import random

from playmat import Action, Component, Fact, Game, Module, Phase, Player, Stock, Zone, hookimpl
from playmat.view import Counter, Note, Panel, Track, View


class Card(Component):
    value: int


CARDS = [Card(f"{suit} {value}", value) for suit in ("Oak", "Elm") for value in range(1, 10)]


class Gambler(Player):
    hand: Zone[Card] = Zone("owner")
    stock: Stock = Stock(coins=1)


class Sound(Game[Gambler]):
    """Draw cards and play them for coins, until the deck is empty."""

    name = "sound"
    seats = range(2, 4)
    components = CARDS

    deck: Zone[Card] = Zone("nobody")
    pile: Zone[Card] = Zone("all")

    def setup(self):
        self.put(CARDS, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 2)

    def actions(self, player):
        return [Action("draw", self.take), *(Action(f"play {card}", self.play, card) for card in player.hand)]

    def take(self, player):
        [card] = self.draw(self.deck, player.hand)
        self.drawn(player, card)
        if not self.deck:
            self.finish(player, "deck empty")
        self.end_turn()

    def play(self, player, card):
        self.move(card, player.hand, self.pile)
        player.gain({"coins": card.value})
        self.played(player, card)
        self.end_turn()

    def drawn(self, player, card):
        pass

    def played(self, player, card):
        pass


class Discreet(Sound):
    """Does in a proper way what the leaky games below do."""

    name = "discreet"

    def drawn(self, player, card):
        self.log("{} likes {}", player, card, to=[player])
        if card.value > 7:
            self.reveal([card])
            self.log(f"{card} is worth {card.value}")

    def played(self, player, card):
        rival = player.around()[1]
        if rival.hand and card.value < 3:
            self.reveal(rival.hand, to=[player])
            self.move(player.choose(rival.hand, "Steal a card"), rival.hand, player.hand)
        elif chosen := rival.may_choose(rival.hand, "Bury a card"):
            self.move(chosen, rival.hand, self.deck, bottom=True)
            self.shuffle(self.deck)


class Crashes(Sound):
    name = "crashes"

    def played(self, player, card):
        player.gain({"coins": 1 // (len(self.pile) - 2) + 1})  # here


class CrashesInSetup(Sound):
    name = "crashes-in-setup"

    def setup(self):
        self.put(CARDS[99], self.deck)  # here


class AsksWithoutAnswers(Sound):
    name = "asks-without-answers"

    def played(self, player, card):
        player.choose(player.hand, "Name another card")  # here


class DeadEnd(Sound):
    name = "dead-end"

    def actions(self, player):  # here
        return super().actions(player) if player.hand else []


class SeatForPlayer(Sound):
    name = "seat-for-player"

    def played(self, player, card):
        self.first_player = player.seat  # here


class CallsAtOnce(Sound):
    name = "calls-at-once"

    def actions(self, player):  # here
        return [Action("draw", self.drawn(player, None))]


class BareScore(Sound):
    name = "bare-score"

    def score(self, player):  # here
        return 3


class Uncopyable(Sound):
    name = "uncopyable"
    values: list = []

    def played(self, player, card):
        self.values = {card.value}  # here


class Endless(Sound):
    name = "endless"

    def actions(self, player):
        return [Action("wait", self.wait)] if len(self.pile) >= 2 else super().actions(player)

    def wait(self, player):  # here
        self.end_turn()


class Spins(Sound):
    name = "spins"

    def played(self, player, card):
        any(False for _ in iter(lambda: len(self.pile) > 1, False))  # here


class KeepsTheTurn(Sound):
    name = "keeps-the-turn"

    def actions(self, player):
        return [Action("draw", self.take)]

    def take(self, player):  # here
        self.draw(self.deck, player.hand)
        if not self.deck:
            self.finish(player)


class SameText(Sound):
    name = "same-text"

    def actions(self, player):  # here
        return [Action("draw", self.take), *(Action("play", self.play, card) for card in player.hand)]


class SameButForCase(Sound):
    name = "same-but-for-case"

    def played(self, player, card):
        player.choose(["polish", "Polish"], "Pick a word")  # here


class NoLabel(Sound):
    name = "no-label"

    def played(self, player, card):
        player.choose([object(), object()], "Pick a thing")  # here


class WrongNotation(Sound):
    name = "wrong-notation"
    notation = ["draw", "play NUMBER"]

    def actions(self, player):  # here
        return super().actions(player)


class FinesWrongMoves(Sound):
    name = "fines-wrong-moves"

    def why_not(self, player, words):  # here
        player.stock["coins"] += 1


class LosesCards(Sound):
    name = "loses-cards"

    def played(self, player, card):
        if len(self.pile) == 2:
            self.pile = Zone()  # here
        self.log("Done")


class SharesAZone(Sound):
    name = "shares-a-zone"

    def played(self, player, card):
        list.append(player.hand, card)  # here


class Overspends(Sound):
    name = "overspends"

    def drawn(self, player, card):
        player.stock["coins"] -= 1  # here


class BreaksItsPromise(Sound):
    name = "breaks-its-promise"

    def check(self):
        assert all(len(player.hand) < 5 for player in self.players), "a hand holds four cards at most"  # here


class PromisingModule(Module):
    name = "promising-module"
    extends = "sound"

    @hookimpl
    def playmat_check(self, game):
        assert len(game.pile) < 2  # here


class CountsLooks(Sound):
    name = "counts-looks"
    looks: int = 0

    def view(self, viewer):  # here
        self.looks += 1
        return View([])


class CountsListings(Sound):
    name = "counts-listings"
    listings: int = 0

    def actions(self, player):  # here
        self.listings += 1
        return super().actions(player)


class OffTheTrack(Sound):
    name = "off-the-track"

    def view(self, viewer):  # here
        return View([Panel("Table", [Track("Played", ["0", "1"], len(self.pile))])])


class BareItem(Sound):
    name = "bare-item"

    def view(self, viewer):  # here
        return View([Panel("Table", Note("A quiet game"))])


class NarrowFact(Sound):
    name = "narrow-fact"

    def facts(self):
        return {"left": Fact(lambda game: len(game.deck), range(1, 19))}  # here


class LogsTooLittle(Sound):
    name = "logs-too-little"

    def played(self, player, card):
        self.log("{} plays {}", player)  # here


class LogsAList(Sound):
    name = "logs-a-list"

    def played(self, player, card):
        self.log("The pile holds {}", self.pile)  # here


class LogsLate(Sound):
    name = "logs-late"

    def played(self, player, card):
        self.log("The pile holds {} cards", lambda: len(self.pile))  # here


class OwnDice(Sound):
    name = "own-dice"

    def played(self, player, card):
        player.gain({"coins": random.randrange(1, 1000)})  # here


HISTORY = []


class RemembersOtherGames(Sound):
    name = "remembers-other-games"

    def played(self, player, card):
        HISTORY.append(card.value)  # here
        player.gain({"coins": len(HISTORY)})


JACKPOT = 0


class GlobalState(Sound):
    name = "global-state"

    def setup(self):
        global JACKPOT
        JACKPOT = 0
        super().setup()

    def played(self, player, card):
        global JACKPOT
        JACKPOT += 1  # here
        player.gain({"coins": JACKPOT})


class StatefulModule(Module):
    name = "stateful-module"
    extends = "sound"

    @hookimpl
    def playmat_setup(self):
        self.turns = 0

    @hookimpl
    def playmat_turn_started(self, player):
        self.turns += 1  # here
        player.gain({"coins": self.turns})


class SetOrder(Sound):
    name = "set-order"

    def played(self, player, card):
        player.choose({"north", "south", "east", "west", "up", "down", "in", "out"}, "Go")  # here


class StateInACache(Sound):  # here
    name = "state-in-a-cache"
    _jackpot: int = 0

    def played(self, player, card):
        self._jackpot += 1
        player.gain({"coins": self._jackpot})


class RemembersAHiddenCard(Sound):
    name = "remembers-a-hidden-card"
    next_card: Card | None = None

    def start_turn(self, player):
        self.next_card = self.deck.top

    def take(self, player):
        self.move(self.next_card, self.deck, player.hand)  # here
        if not self.deck:
            self.finish(player)
        self.end_turn()

    def view(self, viewer):
        return View([])


class ShowsHands(Sound):
    name = "shows-hands"

    def view(self, viewer):  # here
        return View([Panel(p.name, [Counter("Worth", sum(card.value for card in p.hand))]) for p in self.players])


class PeepingModule(Module):
    name = "peeping-module"
    extends = "sound"

    def playmat_panels(self, game):  # here
        return [Panel("Next", [Note(str(game.deck.top))])]

    playmat_panels = hookimpl(playmat_panels)


class TellingDetail(Sound):
    name = "telling-detail"

    def actions(self, player):  # here
        return [Action("draw", self.take, detail=f"You would get {self.deck.top}")]


class TellingRefusal(Sound):
    name = "telling-refusal"

    def why_not(self, player, words):  # here
        return next((f"{p} has it" for p in self.players for card in p.hand if card.id in words), "nobody has it")


class TellingScore(Sound):
    name = "telling-score"

    def score(self, player):  # here
        return {"hand": sum(card.value for card in player.hand)}


class LogsTheCard(Sound):
    name = "logs-the-card"

    def drawn(self, player, card):
        self.log("{} likes {}", player, card)  # here


class LogsTheName(Sound):
    name = "logs-the-name"

    def drawn(self, player, card):
        self.log(f"{player} likes {card}")  # here


class LogsTheValue(Sound):
    name = "logs-the-value"

    def drawn(self, player, card):
        self.log(f"That is worth {card.value}")  # here


class LogsTheDeal(Sound):
    name = "logs-the-deal"

    def setup(self):
        super().setup()
        self.log("{} lies at the bottom", self.deck.bottom)  # here


class LogsRarely(Sound):
    name = "logs-rarely"

    def played(self, player, card):
        if card.value == 9 and len(self.pile) > 3:
            self.log("Next comes {}", self.deck.top)  # here


class BuriesInTheOpen(Sound):
    name = "buries-in-the-open"

    def actions(self, player):
        return [Action("draw", self.take), *(Action(f"bury {card}", self.bury, card) for card in player.hand[2:])]

    def bury(self, player, card):  # here
        self.move(card, player.hand, self.deck, bottom=True)
        if len(self.deck) > 9:
            self.finish(player)
        self.end_turn()


class OffersHiddenCards(Sound):
    name = "offers-hidden-cards"

    def played(self, player, card):
        player.may_choose(player.around()[1].hand, "Point at a card")  # here


class TellingPrompt(Sound):
    name = "telling-prompt"

    def played(self, player, card):
        player.confirm(f"Do you want {self.deck.top}?")  # here


class AsksOnlyHolders(Sound):
    name = "asks-only-holders"

    def played(self, player, card):
        rival = player.around()[1]
        if any(held.value > 5 for held in rival.hand):
            rival.confirm("Do you object?")  # here


class TellingSealedChoice(Sound):
    name = "telling-sealed-choice"

    def bury(self, player, card):  # here
        self.move(card, player.hand, self.deck, bottom=True)

    def burials(self, player):
        return [Action(f"bury {card}", self.bury, card) for card in player.hand]

    phases = (Phase("bury", burials, together=True), Phase("play", Sound.actions))
