"""`playmat host`: serves a new or saved game to people in other places."""

import signal
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from playmat import PlaymatError

from .._output.console import fail, say, warn
from .._output.shell import command_line
from .opening import Force, Latest, Opening, Save, Seed, Target
from .options import Components, Modules, Options, Players
from .position import SetFacts


def need_online(purpose: str) -> None:
    if not (find_spec("aiohttp") and find_spec("textual_serve")):
        from playmat.session import install_hint

        fail(f"{purpose} needs the extra 'online'. Install it with: {install_hint('online')}")


def host(
    target: Target = None,
    players: Players = None,
    seed: Seed = None,
    module: Modules = None,
    option: Options = None,
    facts: SetFacts = None,
    components: Components = None,
    save: Save = None,
    force: Force = False,
    latest: Latest = False,
    bind: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Listen here: 127.0.0.1 if left out, 0.0.0.0 for every network."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Listen on this port. 0 picks one.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Begin the links with this, for a proxy or a tunnel.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Changes nothing: hosting is line by line.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the links as one line of JSON.")] = False,
) -> None:
    """Host a game for friends, who join it from a browser or a terminal.

    It prints a private link for each person's seat, and one for onlookers. A seat is a person's unless it says
    NAME=BOT. Every move is saved, and hosting the save again brings back the same address and links.

    Examples:
        playmat host innovation --players "Ann,Bob" --bind 0.0.0.0 --save friday.toml
        playmat host anachrony --players "Ann,Bob,Cat=search" --public-url https://games.example.org
        playmat host friday.toml
    """
    need_online("Hosting")
    from playmat_online import Host

    from .._plain.hosting import HostConsole

    opening = Opening(target, latest, players, seed, module, option, components, save, force, facts)
    file = opening.file()
    session = opening.session(file, all_people=True)
    for notice in session.take_notices():
        warn(notice)
    console = HostConsole(as_json=as_json)
    try:
        table = Host(session, console.tell, bind=bind, port=port, public_url=public_url, new=file is None)
    except PlaymatError:
        if file is None and session.path:
            session.path.unlink()  # No move has been made, and it would be in the way of the next try.
        raise
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    going_on = f"To go on later, with the same links: {command_line('host', session.path)}"
    try:
        with suppress(KeyboardInterrupt):
            console.greet(table)
            say(f"Every move is saved. {going_on}", err=as_json)
            console.run(table)
    finally:
        table.close()
    say(f"The table is closed. {going_on}", err=as_json)
