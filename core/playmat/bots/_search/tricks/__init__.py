"""The search for games that are played in tricks.

There a move gains nothing at once, and luck outweighs it, so a tree learns little from the few lines that there is time
for. `deal` tells such a game by how it plays, `usual` learns what each card tends to bring, and `search` compares the
moves.
"""
