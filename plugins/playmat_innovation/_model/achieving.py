"""The keywords for achievements, winning and losing."""

from typing import NoReturn

from .cards import Card
from .moving import Mover
from .tableau import module_zones


class PlayerLost(Exception):
    """Unwinds whatever the player who has lost was executing."""


class Achiever(Mover):
    def claim(self, achievement: int | str) -> None:
        """Takes an achievement if it is still available."""
        game = self.game
        if achievement in game.achievements:
            game.achievements.remove(achievement)
            game.log("{} achieves age {}" if isinstance(achievement, int) else "{} claims {}", self, achievement)
            self._gain(achievement)

    def achieve(self, card: Card, owner: "Achiever | None" = None) -> None:
        """Makes a card of this player's, or of the `owner`, an achievement of its age. Check `eligible` first."""
        owner = owner or self
        owner._lift(card, self.game.set_aside, "{card} leaves {source}")
        self.game.log("{} takes it as an achievement of age {}", self, card.age)
        self._gain(card.age)
        self.game.changed(owner)

    def _gain(self, achievement: int | str) -> None:
        game = self.game
        self.achievements.append(achievement)
        game._changes += 1
        if "innovation_achieved" in game.hooks.in_use:
            game.hooks.innovation_achieved(player=self, achievement=achievement)
        if not game.edition.achievements_wait and self.team_achievements >= game.goal:
            game.finish(game.players[self.seat].team, "achievements")

    def _earn_chain(self) -> None:
        game = self.game
        game.log("{} earns a Chain achievement (INN4-CHAIN-1)", self)
        deck = self._deck(11)
        game.draw(deck, game.set_aside, say="")
        self._gain(11)

    def junk_achievement(self, achievement: int | str) -> None:
        """Junks an achievement if it is still available."""
        game = self.game
        if achievement in game.achievements:
            game.achievements.remove(achievement)
            game.junked_achievements.append(achievement)
            say = "{} junks the age {} achievement" if isinstance(achievement, int) else "{} junks {}"
            game.log(say, self, achievement)
            game.changed()

    def win(self) -> NoReturn:
        """Wins by the card that is being executed."""
        game = self.game
        game.finish(game.players[self.seat].team, game.cause)

    def lose_game(self) -> NoReturn:
        """Puts this player, who is executing an effect, out of the game (INN4-END-5)."""
        game = self.game
        game.log("{0} loses, and all of {0}'s cards and achievements are junked (INN4-END-5)", self)
        self._clear_into(game.junk)
        for zone in module_zones(self).values():
            game.draw(zone, game.junk, len(zone), say="")
        game.junked_achievements += self.achievements
        self.achievements = []
        loser = game.players[self.seat]
        game.eliminate(loser)
        if game.turn is self:
            game.actions_left = 0
        survivor = loser.everybody[0]
        if not survivor.opponents:
            game.finish(survivor.team, "last one left")
        game.changed()
        raise PlayerLost
