"""What a bot does when it plays itself at Anachrony with both modules: its score, and how often it does what."""

from collections import defaultdict
from statistics import mean, stdev

from _shared import GAMES, parser_for

from playmat import Match
from playmat.bots import DEFAULT_BOT, Seat, create_bot


def play(spec: str, seed: int) -> Match:
    match = GAMES["anachrony"](seed=seed)
    bots = {name: create_bot(spec, 2 * seed + seat) for seat, name in enumerate(match.players)}
    while not match.over:
        player = match.to_move[0]
        match.play(bots[player].choose(Seat(match, player)))
    return match


def deeds(match: Match, name: str) -> dict[str, int]:
    facts = match.facts()[name]
    moves = [move.removeprefix(f"{name}: ") for move in match.history if move.startswith(f"{name}: ")]
    return {
        "score": sum(match.scores()[name].values()),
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
    parser.add_argument("--bot", default=DEFAULT_BOT, help="the bot in both seats")
    parser.add_argument("--games", type=int, default=20, help="how many games to play")
    parser.add_argument("--seed", type=int, default=1000, help="the seed of the first game")
    parser.add_argument("--tell", action="store_true", help="print each game's moves")
    arguments = parser.parse_args()
    counts: dict[str, list[list[int]]] = defaultdict(list)
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        match = play(arguments.bot, seed)
        players = [deeds(match, name) for name in match.players]
        print(f"seed {seed}:", *(list(player.values()) for player in players), flush=True)
        if arguments.tell:
            print("; ".join(match.history), match.scores(), sep="\n")
        for deed in players[0]:
            counts[deed].append([player[deed] for player in players])
    print(f"{'':26}{'mean a player':>14}{'95% interval':>14}{'at least once':>15}")
    for deed, games in counts.items():
        means = [mean(game) for game in games]  # two players of one game are not independent
        margin = f"±{1.96 * stdev(means) / len(means) ** 0.5:.1f}" if len(means) > 1 else ""
        once = mean(count > 0 for game in games for count in game)
        print(f"{deed:26}{mean(means):14.1f}{margin:>14}{once:15.0%}")


if __name__ == "__main__":
    main()
