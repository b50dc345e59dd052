"""Decides whose eyes the screen is for when several people share it."""

from .. import Match
from ._session import Session


def _told(match: Match, reader: str | None, since: int, *, moves: bool) -> list[str]:
    return [line.text for line in match.log(reader, since=since) if moves or not line.is_move]


class HotSeat:
    """Hand-overs begin with a game's first secret, so a game that has none is played without them."""

    def __init__(self, sitting: Session) -> None:
        self._sitting = sitting
        self._checked = 0
        self.has_secrets = False
        self.seated: str | None = None
        """The person who has said that they are alone at the screen."""

    def look_for_secrets(self) -> None:
        match, people = self._sitting.match, self._sitting.people
        if self.has_secrets or len(people) < 2:
            return
        since, self._checked = min(self._checked, match.played), match.played
        self.has_secrets = True  # It stays so if the game breaks while being asked.
        told, shown = _told(match, None, since, moves=True), match.view()
        self.has_secrets = len(match.to_move) > 1 or any(
            _told(match, person, since, moves=True) != told or match.view(person) != shown for person in people
        )

    def viewer(self, deciding: str | None) -> str | None:
        """Whose view may be shown, given the person who must decide, if any."""
        people = self._sitting.people
        if len(people) < 2:
            return next(iter(people), None)
        if not self.has_secrets:
            return deciding
        return self.seated

    def has_unseen_news(self) -> bool:
        """Whether the seated person's last move showed them something that they should see before leaving."""
        if self.seated is None:
            return False
        match, since = self._sitting.match, self._sitting.news_since(self.seated)
        return _told(match, self.seated, since, moves=False) != _told(match, None, since, moves=False)
