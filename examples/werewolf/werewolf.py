"""Werewolf, after Dimitry Davidoff's Mafia: a village looks for the wolves in its midst."""

from playmat import Action, Component, Game, Phase, Player, Secret, Zone
from playmat.view import Counter, Face, Note, Panel, View


class Role(Component):
    task: str

    def face(self):
        return Face(self.name, ref=self.name, colour="red" if is_wolf(self) else "green", text=self.task)


WOLVES = Role("Wolf", "At night, point at your prey. If the wolves differ, chance decides.").copies(2)
SEER = Role("Seer", "At night, point at somebody to learn whether they are a wolf.")
VILLAGERS = Role("Villager", "At night, point at anybody. It does nothing but hide who the others are.").copies(7)


def is_wolf(role):
    return role.name == "Wolf"


class Neighbour(Player):
    role: Zone[Role] = Zone("owner")
    target: Secret[Player] = Secret()
    votes: int = 0

    @property
    def is_wolf(self):
        return is_wolf(self.role.top)


class Werewolf(Game[Neighbour]):
    """Each night the wolves take somebody, and each day the village votes somebody out.

    The village wins when no wolf is left, and the wolves when they are as many as the rest. There is one wolf,
    or two from seven players up, and one seer. Whoever is out shows their role, and still wins with their side.
    """

    name = "werewolf"
    title = "Werewolf"
    seats = range(5, 11)
    components = [*WOLVES, SEER, *VILLAGERS]
    notation = ["point PLAYER", "vote PLAYER"]

    deck: Zone[Role] = Zone("nobody")
    victim: Secret[Player] = Secret()

    def setup(self):
        wolves = WOLVES[:1] if len(self.players) < 7 else WOLVES
        roles = [*wolves, SEER, *VILLAGERS][: len(self.players)]
        self.put(self.shuffled(roles), self.deck)
        for player in self.players:
            self.draw(self.deck, player.role, say="")
        self.reveal(wolves, say="", to=self.pack())

    def pack(self):
        """The wolves who are still in the game."""
        return [player for player in self.remaining if player.is_wolf]

    def others(self, player):
        return [other for other in self.remaining if other is not player]

    def pointings(self, player):
        """Everybody points, so that being asked gives no role away."""
        return [Action(f"point {other}", self.point, other) for other in self.others(player)]

    def point(self, player, other):
        self.hide(player.target, other, among=self.remaining)
        if player.role.top is SEER:
            found = self.tell(other.role, is_wolf, to=[player])
            self.log("{} is {} wolf", other, "a" if found else "no", to=[player])

    def dawn(self):
        wolf = self.shuffled(self.pack())[0]
        # The victim follows from hidden things, so it is a secret until it is revealed.
        self.hide(self.victim, wolf.target.value, among=self.remaining)
        self.reveal([self.victim], "In the night, the wolves took {}")
        self.take_out(self.victim.value)

    def ballots(self, player):
        return [Action(f"vote {other}", self.vote, other) for other in self.others(player)]

    def vote(self, player, other):
        other.votes += 1

    def dusk(self):
        most = max(player.votes for player in self.remaining)
        accused = [player for player in self.remaining if player.votes == most]
        for player in self.players:
            player.votes = 0
        if len(accused) == 1:
            self.take_out(accused[0])
        else:
            self.log("The vote is tied, and nobody is out")

    def take_out(self, player):
        self.eliminate(player)
        self.reveal(player.role, "{} was a {}", player)
        if not self.pack():
            self.end_game("no wolf left", wolves_win=False)
        if 2 * len(self.pack()) >= len(self.remaining):
            self.end_game("village overrun", wolves_win=True)

    def end_game(self, ending, wolves_win):
        for player in self.remaining:
            self.reveal(player.role, "{} is a {}", player)
        self.finish([player for player in self.players if player.is_wolf == wolves_win], ending)

    phases = (
        Phase("night", pointings, prompt="Point at somebody", together=True, secret=True, end=dawn),
        Phase("day", ballots, prompt="Vote somebody out", together=True, end=dusk),
    )

    def why_not(self, player, words):
        return "point by night and vote by day, at another player who is still in the game"

    def allies(self, player):
        """Bots ask this of their samples, never of the true game, so it gives nothing away."""
        return [other for other in player.around()[1:] if other.is_wolf == player.is_wolf]

    def evaluate(self, player):
        wolves_lead = 4 * len(self.pack()) - len(self.remaining)
        return wolves_lead if player.is_wolf else -wolves_lead

    def traits(self, player):
        return {"role": player.role.top.name}

    def view(self, viewer):
        village = []
        for player in self.players:
            note = "(out)" if player.eliminated else ""
            village.append(Counter(player.name, self.known_role(viewer, player), note=note, ref=player.name))
        panels = [Panel("Village", village)]
        if viewer.player:
            role = viewer.player.role.top
            panels.append(Panel(role.name, [Note(role.task)], owner=viewer.player.name))
        return View(panels, status=f"{self.phase.title()}. Wolves left: {len(self.pack())}")

    def known_role(self, viewer, player):
        names = {role.name for role in viewer.could_be(player.role.top)}
        if len(names) == 1:
            return names.pop()
        return "?" if "Wolf" in names else "no wolf"
