"""Running one game.

match        `Match`, which programs and front ends use
origin       how a match begins: rules, seats, seed and position
seating      the names at a table, with those of automata
start        the set-up, until somebody must decide
engine       playing a move, forking, and going back
record       the moves played, with their events
log          the past as one reader may know it
notation     reading a move as a person typed it
lexicon      the words and forms of a game's moves
fact_sheet   all the facts of a game, and reading a table of them
flow_facts   the facts of elimination and grades
sample       games that one seat cannot tell from the true one
watched      the action under way as one seat saw it
foresight/   what a seat can tell of its moves beforehand
snapshot     a game as data for a save, and back
"""
