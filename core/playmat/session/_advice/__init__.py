"""A hint with its reasons. They are found in samples, and told in the words of the game's moves, score and view.

changes  what differs between two tables, in the game's labels
player   plays an action out in a sample
replies  what the others can do about a move
advice   the ranking, and a line on each of the best moves
"""
