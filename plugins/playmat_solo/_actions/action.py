"""What every Action of an opponent has."""

from playmat_anachrony import AnachronyPlayer

from .._box.box import Box


class Action:
    """`site` is the first word of the Main board spaces on which it is taken, or empty if it needs none."""

    name = ""
    site = ""
    why_there = ", the topmost free space"

    def __init__(self, box: Box) -> None:
        self.box = box

    def pick_space(self, player: AnachronyPlayer, free: list[str]) -> str:
        """By default the topmost (BOT-TURN-5)."""
        return free[0]

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        """Why it cannot be carried out."""
        return None

    def aim(self, player: AnachronyPlayer) -> str:
        """What it would take now, in a few words. Ask `obstacle` first."""
        raise NotImplementedError

    def carry_out(self, player: AnachronyPlayer) -> None:
        """Ask `obstacle` first."""
        raise NotImplementedError


def title(word: str) -> str:
    return word.replace("_", " ").title()


def place_name(space: str) -> str:
    """A space of the Main board as it is called in a sentence: "the upper Construct space"."""
    action, _, level = space.partition(" ")
    if level.isdigit():
        return f"Guardian spot {level}"
    name = "World Council" if action == "council" else title(action)
    return f"the {level} {name} space" if level else f"the {name} space"
