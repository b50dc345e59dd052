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
from playmat.session import Session
from playmat_tui._app import DARK, Playmat

SIZES = {"innovation": (120, 40), "anachrony": (170, 52)}
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'


def find(game: str, modules: list[str], moves: range, wanted: Callable[[str], bool]) -> Match:
    """A turn of Ann's in a game of three greedy bots, within those moves, at which her choices are as wanted."""
    for seed in range(5, 100):
        match, bot = Match(game, 3, seed=seed, modules=modules), create_bot("greedy")
        while not match.over and match.played < moves.stop:
            if match.played in moves and not match.mid_action and wanted(" ".join(match.moves("Ann"))):
                return match
            match.play(bot.choose(Seat(match, match.to_move[0])))
    raise SystemExit(f"No game of {game} reached the wanted position.")


async def photograph(match: Match, highlighted: str) -> str:
    """The screen as SVG, with the cursor on the first entry that starts with `highlighted`."""
    session = Session(match, dict.fromkeys(match.players[1:], "search"))
    app = Playmat(lambda app: app.play(session))
    app.theme = DARK.name
    async with app.run_test(size=SIZES[match.rules.game.name]) as pilot:
        await pilot.pause(0.2)
        labels = [entry.label for entry in app.screen.choices.entries]
        await pilot.press(*["down"] * next(n for n, label in enumerate(labels) if label.startswith(highlighted)))
        await pilot.pause(1)  # for the notes on the moves
        svg = app.export_screenshot(title=f"playmat play {match.rules.game.name}", simplify=True)
    # The export would fetch its font from the web.
    svg = re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL).replace("Fira Code, monospace", FONTS)
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return "".join(f"{line}\n" for line in map(str.strip, svg.splitlines()) if line)


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    innovation = find("innovation", [], range(70, 120), lambda moves: moves.count("dogma") == 5 and "meld" in moves)
    modules = ["pioneers", "guardians"]
    anachrony = find(
        "anachrony", modules, range(90, 220), lambda moves: "adventure" in moves and "mine up" not in moves
    )
    with tempfile.TemporaryDirectory() as os.environ["PLAYMAT_HOME"]:
        for match, highlighted in ((innovation, "dogma"), (anachrony, "adventure")):
            path = folder / f"{match.rules.game.name}.svg"
            path.write_text(asyncio.run(photograph(match, highlighted)), encoding="utf-8")
            print(path)


if __name__ == "__main__":
    main()
