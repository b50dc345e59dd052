"""A hint with its reasons. They are found in samples, and told in the words of the game's moves, score and view.

changes  what differs between two tables, in the game's labels
player   plays an action out in a sample
replies  what the others can do about a move
reasons  a line on why a move is good
advice   the ranking, with the lines of its best moves
"""
