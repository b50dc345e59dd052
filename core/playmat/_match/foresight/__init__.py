"""What a seat can tell of its moves before it makes one. All of it starts from samples, so none of it can leak.

proof    whether something holds however the cards lie, the dice fall and the players answer
idle     moves that surely do nothing
losing   moves that may lose the game at once
notes    the notes on all of a seat's moves, within a fixed amount of work
"""
