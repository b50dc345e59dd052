"""Every error that Playmat raises on purpose. Each message is fit to show to a user as it is."""


class PlaymatError(Exception):
    """The base of all Playmat errors."""


class SetupError(PlaymatError):
    """The players, options, components, facts or position given cannot be used."""


class PluginError(PlaymatError):
    """A plugin is missing, cannot be loaded or is declared wrongly."""


class RuleError(PlaymatError):
    """A plugin's rules broke in play. The match stands at the last decision."""


class MoveError(PlaymatError):
    """A move was not played. The match is unchanged."""


class UnreadableMove(MoveError):
    """The text is no move of this game."""


class AmbiguousMove(MoveError):
    """The text could mean more than one move."""


class IllegalMove(MoveError):
    """The rules forbid the move now. `reason` is the message without the list of legal moves."""

    def __init__(self, reason: str, instead: str = "") -> None:
        super().__init__(f"{reason}. {instead}".rstrip())
        self.reason = reason
