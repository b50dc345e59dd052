"""The tree of one search.

An iteration plays one line in a sample. A node stands for the moves that lead to it, whatever was dealt or
rolled on the way, so no player's choice can rest on what the sample hides.
"""

from math import log, sqrt
from random import Random

from .._errors import RuleError
from .._match import Match
from ._bot import Ranked, Seat
from ._judge import Judge, Worths, is_settled

_EXPLORATION = 1.0
"""In standard deviations of the lines' worth, so that it fits any game's points."""
_PLAYOUT_EXPLORATION = 1.5
_EXTRA_TURNS = 1
_MOST_ACTIONS = 10
_LATER = 0.6
"""The weight of what follows a turn's end, against the evaluation there."""
_SCORED_PLAYOUT, _LONGEST_LINE = 100, 1000
_HASTE = 0.999
"""A result counts a little less for each move that it lies ahead, so that a win is taken now."""
_WORLDS_KEPT = 300


class Node:
    """A move. `mean` is what it gained its player, with later visits, which play on better, counting for more."""

    __slots__ = ("children", "mean", "offered", "visits")

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.mean, self.offered, self.visits = 0.0, 1, 0

    def add(self, gain: float) -> None:
        self.visits += 1
        self.mean += (gain - self.mean) * 1.5 / (self.visits + 0.5)


class Tree:
    """With an evaluation, lines last a round and a turn. Without one, they are played on at random."""

    def __init__(self, seat: Seat, moves: list[str], random: Random) -> None:
        self.seat, self.random, self.iterations = seat, random.random, 0
        self.first_seed = random.getrandbits(48)
        self.worlds = [seat.sample(self.first_seed)]
        self.judge = Judge(self.worlds[0])
        self.choices = {move: Node() for move in sorted(moves, key=lambda _: self.random())}
        self.root = Node()
        self.root.children.update(self.choices)
        self.habits: dict[tuple[str, str], Node] = {}
        """What each move gained at once, wherever it was played. It guides the moves that the tree knows little of."""
        self.total = self.squares = self.reach = 0.0

    def iterate(self) -> None:
        match, path = self._first_move()
        follow = self._look_ahead if self.judge.evaluated else self._play_out
        worth = follow(match, path)
        self.iterations += 1
        self.total += worth
        self.squares += worth * worth
        spread = sqrt(max(self.squares / self.iterations - (self.total / self.iterations) ** 2, 1e-12))
        self.reach = spread * (_EXPLORATION if self.judge.evaluated else _PLAYOUT_EXPLORATION)

    def visits_ahead(self) -> int:
        """How many more visits the best move has than any other."""
        best, *others = sorted(self.choices.values(), key=lambda node: node.mean, reverse=True)
        return best.visits - max(node.visits for node in others)

    def ranking(self) -> list[Ranked]:
        """The moves by worth. One that was seldom tried is drawn towards the worst, as its mean may be luck."""
        moves = self.choices
        worst = min(node.mean for node in moves.values())
        doubt = sqrt(self.iterations) / 10
        ranked = [Ranked(m, (n.mean * n.visits + worst * doubt) / (n.visits + doubt)) for m, n in moves.items()]
        return sorted(ranked, key=lambda entry: entry.worth, reverse=True)

    def _first_move(self) -> tuple[Match, str]:
        moves, bonus = self.choices, self.reach * sqrt(log(self.iterations + 1))
        move = max(moves, key=lambda m: n.mean + bonus / sqrt(n.visits) if (n := moves[m]).visits else 2.0)
        # Every move meets the same samples in the same order, so that luck cancels out between them.
        index = moves[move].visits
        if index >= _WORLDS_KEPT:
            return self.seat.sample(self.first_seed + index), move
        if index == len(self.worlds):
            self.worlds.append(self.seat.sample(self.first_seed + index))
        return self.worlds[index].fork(), move

    def _step(self, match: Match, node: Node | None, first: str = "") -> list[tuple[str, str, Node | None]]:
        """Chooses for everybody to move, none knowing of the others' choice. Gives each player, move and node."""
        players, cause = match.to_move, match.state.cause if match.mid_action else ""
        chosen: list[tuple[str, str, Node | None]] = []
        for player in players:
            if first and player == self.seat.player:
                move = first
            else:
                move = self._select(node, match.moves() if len(players) == 1 else match.moves(player), cause)
            child = node and (node.children.get(move) or node.children.setdefault(move, Node()))
            chosen.insert(0 if player == self.seat.player else len(chosen), (player, move, child))
        return chosen

    def _select(self, node: Node | None, moves: list[str], cause: str) -> str:
        if len(moves) == 1:
            return moves[0]
        random, reach, habits = self.random, self.reach, self.habits
        if self.judge.evaluated:
            urges = [
                habit.mean + reach * random() / sqrt(habit.visits)
                if (habit := habits.get((cause, m)))
                else 1 + random()
                for m in moves
            ]
        elif node is None:
            return moves[int(random() * len(moves))]
        else:
            urges = [random() for _ in moves]
        strongest = max(urges)
        tried = [child for m in moves if (child := node.children.get(m))] if node else []
        if not node or not tried:
            return moves[urges.index(strongest)]
        if not self.judge.evaluated:
            if len(tried) < len(moves):
                urges = [-1 if move in node.children else urge for move, urge in zip(moves, urges, strict=True)]
                return moves[urges.index(max(urges))]
            for child in tried:
                child.offered += 1
            scores = [child.mean + reach * sqrt(log(child.offered) / child.visits) for child in tried]
            return moves[scores.index(max(scores))]
        visits = sum([child.visits for child in tried])
        usual, bonus = sum([child.mean * child.visits for child in tried]) / visits, reach * sqrt(log(visits + 1))
        known = max([urge for urge in urges if urge < 1], default=0.0)
        scores = []
        for move, urge in zip(moves, urges, strict=True):
            guess = usual + urge - known
            if child := node.children.get(move):
                scores.append((child.mean * child.visits + guess) / (child.visits + 1) + bonus / sqrt(child.visits + 1))
            else:
                scores.append(guess + bonus)
        return moves[scores.index(max(scores))]

    def _play_out(self, match: Match, first: str) -> float:
        node: Node | None = self.root
        path: list[tuple[str, Node]] = []
        limit, steps = _SCORED_PLAYOUT if self.judge.scored else _LONGEST_LINE, 0
        try:
            while not match.over and steps < _LONGEST_LINE and (steps < limit or not is_settled(match)):
                chosen, first, steps = self._step(match, node, first), "", steps + 1
                path += [(player, child) for player, _, child in chosen if child]
                node = child if (child := chosen[0][2]) and child.visits else None
                for _, move, _ in chosen:
                    match.play(move)
        except RuleError:
            pass
        haste = _HASTE ** (steps - 1)
        worths = {player: 0.5 + (worth - 0.5) * haste for player, worth in self.judge(match).items()}
        for player, visited in path:
            visited.add(worths[player])
        return worths[self.seat.player]

    def _look_ahead(self, match: Match, first: str) -> float:
        node: Node | None = self.root
        turns, steps = len(match.players) + _EXTRA_TURNS, 0
        actions: list[tuple[list[tuple[str, Node]], Worths | None, Worths, bool]] = []
        before: Worths | None = None
        broken = False
        while turns and len(actions) < _MOST_ACTIONS and not match.over and not broken:
            turn, path, played = (match.state.turn, match.state.phase), [], []
            try:
                while True:
                    cause = match.state.cause if match.mid_action else ""
                    chosen, first, steps = self._step(match, node, first), "", steps + 1
                    path += [(player, child) for player, _, child in chosen if child]
                    node = child if (child := chosen[0][2]) and child.visits else None
                    for player, move, _ in chosen:
                        played.append((player, (cause, move)))
                        match.play(move)
                    if is_settled(match) or (broken := steps > _LONGEST_LINE):
                        break
            except RuleError:
                broken = True
            after = self.judge(match)
            if before:
                for player, key in played:
                    (self.habits.get(key) or self.habits.setdefault(key, Node())).add(after[player] - before[player])
            ended = turn != (match.state.turn, match.state.phase)
            actions.append((path, before, after, ended))
            turns, before = turns - ended, after
        worths = actions[-1][2]
        for path, before, after, ended in reversed(actions):
            later = _LATER if ended else _HASTE
            worths = {player: worth + (worths[player] - worth) * later for player, worth in after.items()}
            for player, visited in path:
                visited.add(worths[player] - (before[player] if before else 0))
        return worths[self.seat.player]
