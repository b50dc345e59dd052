"""Decides whose eyes the screen is for when several people share it."""

from .._errors import RuleError
from .._match.pausing import records_from
from .._table.audience import EVERYONE, NOBODY
from .._table.events import tell
from .._table.secret import secrets_of
from ._seat import Seat
from ._session import Session
from ._viewpoint import Viewpoint


class HotSeat:
    """Hand-overs begin with a game's first secret, so a game that has none is played without them.

    From then on, a person's view is shown only while they are `seated`, which a front end sets once they have said
    that they are alone at the screen.
    """

    seated: str | None

    def __init__(self, session: Session) -> None:
        self.seated = None
        self._session = session
        self._has_secrets = False
        self._looked_at = 0

    def has_secrets(self) -> bool:
        """Whether any of several people has, or has had, anything to hide from the others."""
        if not self._has_secrets and len(self._session.people) > 1:
            try:
                self._has_secrets = self._finds_a_secret()
            except RuleError:
                self._has_secrets = True  # The error shows when the table is drawn.
        return self._has_secrets

    def deciding(self, prefer: str | None = None) -> Seat | None:
        """The seat of a person who must decide now. Of several, it is `prefer`, or else the one who is seated."""
        session = self._session
        waiting = [name for name in session.match.to_move if name in session.people]
        for name in (prefer or self.seated, *waiting):
            if name in waiting:
                return session.seat(name)
        return None

    def shown(self, deciding: Seat | None) -> Viewpoint:
        """What the screen may show, given who must decide. If that is not their seat, a hand-over is due."""
        session = self._session
        if len(session.people) == 1:
            return session.seat(session.people[0])
        if not self.has_secrets():
            return deciding or session.onlooker()
        if self.seated is None:
            return session.onlooker()
        return session.seat(self.seated)

    def has_unseen_news(self) -> bool:
        """Whether the seated person's last move showed them something that they should see before leaving."""
        if self.seated is None:
            return False
        seat = self._session.seat(self.seated)
        match = self._session.match
        decision = seat._last_decision()
        if decision is None:
            records = [match._engine.past_at(0), *match._engine.records_since(0)]
        else:
            records = records_from(match._engine, decision.start)
        events = [event for record in records for event in record.events]

        def told(viewpoint: Viewpoint) -> list[str]:
            return match._guarded(list, tell(events, viewpoint._reader(), match.players))

        return told(seat) != told(self._session.onlooker())

    def undoer(self) -> Seat | None:
        """Whose decision an undo takes back: the seated person's or, in a game without secrets, the latest."""
        session = self._session
        names = [self.seated] if self.has_secrets() else session.people
        return session._last_to_decide(name for name in names if name is not None)

    def _finds_a_secret(self) -> bool:
        match = self._session.match
        since = min(self._looked_at, match.played)
        self._looked_at = match.played
        if any(ask.secret for ask in match._engine.open()):
            return True
        if any(zone for zone in match.state._zones() if zone._place.seen_by in ("owner", "others")):
            return True
        if any(secret._known_by not in (NOBODY, EVERYONE) for secret in secrets_of(match.state)):
            return True
        public_view = match.view()
        public_log = match.log(since=since)
        return any(
            match.view(person) != public_view or match.log(person, since=since) != public_log
            for person in self._session.people
        )
