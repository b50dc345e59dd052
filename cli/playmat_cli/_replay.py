"""`playmat replay`: steps through a saved game."""

from ._console import has_screen, say
from ._options import AsPlayer, GameFile, Plain
from ._play import open_screens
from ._show import open_game_file, print_standing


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
    player = player and opened.match._player(player).name
    if has_screen() and not plain:
        return open_screens(lambda tui: tui.replay(file, player))
    from ._plain_replay import PlainReplay
    from ._telling import print_log

    if plain:
        return PlainReplay(opened.match, opened.bots, player).run()
    print_log(opened.match.log(player))
    say()
    print_standing(opened.match, player)
