"""`playmat replay`: steps through a saved game."""

from .._output.console import has_screen
from .options import AsPlayer, GameFile, Plain
from .play import open_screens
from .show import open_game_file


def replay(file: GameFile, player: AsPlayer = None, plain: Plain = False) -> None:
    """Step through a saved game, in both directions.

    You can look as any player, and play on from any point; the file is never changed. With no terminal, and without
    --plain, it tells the whole game as that player, or an onlooker, saw it.

    Examples:
        playmat replay game.toml
        playmat replay game.toml --as Bob --plain
        playmat replay game.toml > story.txt
    """
    opened = open_game_file(file, player)
    player = player and opened.match.find_player(player)
    if has_screen() and not plain:
        open_screens(lambda tui: tui.replay(file, player))
        return
    from .._plain.replay import PlainReplay, tell_whole_game

    if plain:
        PlainReplay(opened.match, opened.bots, player).run()
    else:
        tell_whole_game(opened.match, player)
