"""Makes the README's pictures of the table: python docs/screenshots.py [FOLDER]"""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playmat import Match
from playmat.bots import Seat, create_bot
from playmat.scripts._sitting import Sitting
from playmat_tui._app import DARK, Playmat

SIZE = (120, 40)
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'


def played_on(match: Match, least_moves: int, wanted: Callable[[list[str]], bool]) -> Match:
    """The first turn of Ann's, after so many moves of greedy bots, at which her moves are as wanted."""
    bot = create_bot("greedy")
    while match.played < least_moves or match.mid_action or not wanted(match.moves("Ann")):
        match.play(bot.choose(Seat(match, match.to_move[0])))
    return match


async def photograph(match: Match, highlighted: str) -> str:
    """The screen as SVG, with the cursor on the first entry that starts with `highlighted`."""
    sitting = Sitting(match, dict.fromkeys(match.players[1:], "search"))
    app = Playmat(lambda app: app.play(sitting))
    app.theme = DARK.name
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause(0.2)
        labels = [entry.label for entry in app.screen.choices.entries]
        await pilot.press(*["down"] * next(n for n, label in enumerate(labels) if label.startswith(highlighted)))
        await pilot.pause(0.2)
        svg = app.export_screenshot(title=f"playmat play {match.rules.game.name}", simplify=True)
    # The export would fetch its font from the web.
    svg = re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL).replace("Fira Code, monospace", FONTS)
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return "".join(f"{line}\n" for line in map(str.strip, svg.splitlines()) if line)


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    innovation = played_on(Match("innovation", 3, seed=5), 110, lambda moves: len(moves) >= 8)
    anachrony = Match("anachrony", 3, seed=4, modules=["pioneers", "guardians"])
    anachrony = played_on(anachrony, 150, lambda moves: "adventure" in str(moves) and "mine upper" not in str(moves))
    with tempfile.TemporaryDirectory() as os.environ["PLAYMAT_HOME"]:
        for match, highlighted in ((innovation, "dogma"), (anachrony, "adventure")):
            path = folder / f"{match.rules.game.name}.svg"
            path.write_text(asyncio.run(photograph(match, highlighted)), encoding="utf-8")
            print(path)


if __name__ == "__main__":
    main()
