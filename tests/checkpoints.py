import tomllib

import tomli_w

from playmat._match import snapshot
from playmat._match.engine import Checkpoint, Engine
from playmat._match.record import first_record


def from_checkpoint(match):
    """The match as a save opens it when its moves no longer replay."""
    game = match._origin.blank()
    snapshot.load(game, tomllib.loads(tomli_w.dumps(snapshot.dump(match.state))))
    return match._with(Engine(match._origin.deal, Checkpoint(None, 0, game), first_record()))
