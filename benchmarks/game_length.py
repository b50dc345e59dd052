"""The cost of a move, a fork and a sample as one game grows long, in CPU time.

Real games end after a few hundred moves, and their late positions are richer than their early ones. This game
never ends and its positions are all alike, so only its length can change the cost. What a seat knows is worked
out when it is first needed, so the first sample after many moves is timed apart.
"""

from collections.abc import Iterator
from random import Random
from time import process_time

from _shared import parser_for

from playmat import Action, Component, Game, Match, Player, Zone

WINDOW = 400


class Holder(Player):
    hand: Zone[Component] = Zone("owner")


class Endless(Game[Holder]):
    name = "endless"
    components = [Component(f"card {number}") for number in range(50)]

    deck: Zone[Component] = Zone("nobody")

    def setup(self) -> None:
        self.put(self.components, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 5)

    def actions(self, player: Holder) -> Iterator[Action]:
        yield Action("swap", self.swap)
        yield Action("wait", lambda player: self.end_turn())

    def swap(self, player: Holder) -> None:
        self.move(player.choose(player.hand, "Give up a card"), player.hand, self.deck, bottom=True)
        self.draw(self.deck, player.hand)
        self.end_turn()


def play_to(match: Match, played: int, random: Random) -> None:
    while match.played < played:
        match.play(random.choice(match.moves()))


def costs(match: Match, random: Random) -> list[float]:
    """The mean seconds for a move, a fork and a sample over the next moves, half of which are for timing moves."""
    started = process_time()
    play_to(match, match.played + WINDOW // 2, random)
    moving = process_time() - started
    forking = sampling = 0.0
    for seed in range(WINDOW // 2):
        started = process_time()
        match.fork()
        forked = process_time()
        match.sample(match.to_move[0], seed)
        sampling += process_time() - forked
        forking += forked - started
        play_to(match, match.played + 1, random)
    return [seconds / (WINDOW // 2) for seconds in (moving, forking, sampling)]


def catching_up(match: Match) -> float:
    """The seconds for each seat's first sample since it last took one, on average."""
    started = process_time()
    for player in match.players:
        match.sample(player, 0)
    return (process_time() - started) / len(match.players)


def main() -> None:
    parser = parser_for(__doc__, games=False)
    parser.add_argument("--moves", type=int, default=100_000, help="how long the game grows")
    length = parser.parse_args().moves
    costs(Match(Endless), Random(1))  # warms the caches
    match = Match(Endless)
    random = Random(0)
    print(f"{'after move':>12}{'move µs':>12}{'fork µs':>12}{'sample µs':>12}{'first sample s':>16}")
    for start in sorted({0, length // 100, length // 10, length}):
        play_to(match, start, random)
        played = match.played
        first = catching_up(match)
        figures = "".join(f"{seconds * 1e6:12.1f}" for seconds in costs(match, random))
        print(f"{played:12,}{figures}{first:16.2f}")


if __name__ == "__main__":
    main()
