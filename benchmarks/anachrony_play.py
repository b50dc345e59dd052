"""What a bot does in two-player Anachrony with both modules: its score, and how often it does what."""

from collections import Counter
from statistics import mean, stdev

from _shared import GAMES, parser_for

from playmat import Match
from playmat.bots import DEFAULT_BOT, Seat, create_bot

PASSIVE_LEADERS = ("valerian", "amena")
REFUSALS = ("no", "pass", "0")


def play(specs: list[str], seed: int) -> tuple[Match, Counter[str]]:
    """The finished game, and how often each player chose to use their Leader."""
    match = GAMES["anachrony"](seed=seed)
    leader_uses = Counter[str]()
    bots = {name: create_bot(specs[seat], 2 * seed + seat) for seat, name in enumerate(match.players)}
    while not match.over:
        player = match.to_move[0]
        move = bots[player].choose(Seat(match, player))
        leader_uses[player] += uses_leader(match, player, move)
        match.play(move)
    return match, leader_uses


def uses_leader(match: Match, name: str, move: str) -> bool:
    """Whether the move is a Leader's Free Action, or takes up what their ability offers."""
    leader = match.state.players[match.players.index(name)].leader
    text = move.removeprefix(f"{name}: ")
    if leader is None:
        return False
    if leader.entry["timing"] == "free_action":
        return text == f"use {leader.id}"
    return match.mid_action and match.state.cause == leader.name and text not in REFUSALS


def deeds(match: Match, name: str, leader_uses: int) -> dict[str, float | None]:
    facts = match.facts()[name]
    moves = [move.removeprefix(f"{name}: ") for move in match.history if move.startswith(f"{name}: ")]
    return {
        "wins": (name in match.winners) / len(match.winners),
        "score": sum(match.scores()[name].values()),
        "uses of an active Leader": None if facts["leader"] in PASSIVE_LEADERS else leader_uses,
        "buildings": len(facts["buildings"]),
        "Superprojects": len(facts["superprojects"]),
        "Time Travel steps": facts["time_travel"],
        "Anomalies at the end": facts["anomalies"],
        "evacuations": sum(move.startswith("evacuate") for move in moves),
        "Adventures": sum(move.startswith("adventure") for move in moves),
        "Guardians enlisted": len(facts["guardians"]),
        "actions with a Guardian": sum(move.endswith("with guardian") for move in moves),
    }


def main() -> None:
    parser = parser_for(__doc__, games=False)
    parser.add_argument("--bots", nargs=2, default=[DEFAULT_BOT, "greedy"], help="the bots, which swap seats")
    parser.add_argument("--games", type=int, default=20, help="how many games to play")
    parser.add_argument("--seed", type=int, default=1000, help="the seed of the first game")
    parser.add_argument("--tell", action="store_true", help="print each game's moves")
    arguments = parser.parse_args()
    games = []
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        order = -1 if seed % 2 else 1
        match, leader_uses = play(arguments.bots[::order], seed)
        games.append([deeds(match, name, leader_uses[name]) for name in match.players[::order]])
        print(f"seed {seed}:", *(list(player.values()) for player in games[-1]), flush=True)
        if arguments.tell:
            print("; ".join(match.history), match.scores(), sep="\n", flush=True)
    print("The mean in a game, its 95% interval, and the share of games with at least one:")
    print(f"{'':26}" + "".join(f"{bot:>22}" for bot in arguments.bots))
    for deed in games[0][0]:
        print(f"{deed:26}" + "".join(f"{summary([game[bot][deed] for game in games]):>22}" for bot in (0, 1)))


def summary(found: list[float | None]) -> str:
    counts = [count for count in found if count is not None]
    if not counts:
        return "-"
    margin = f" ±{1.96 * stdev(counts) / len(counts) ** 0.5:.1f}" if len(counts) > 1 else ""
    return f"{mean(counts):.1f}{margin} {mean(count > 0 for count in counts):5.0%}"


if __name__ == "__main__":
    main()
