"""What an author subclasses.

game          `Game`, with the methods that a game replaces
phases        `Phase`, and offering and performing actions to the end of the game
turns         moving from turn to turn and from phase to phase
results       a game's grade, and the sides that share the win
hooks         the hooks through which a module changes any game
plugin        `Module`, and what both games and modules declare: options, components, notation
facts         `Fact`, a named value that scripts check and positions set
field_facts   the facts and positions of a game that declares none
declared      facts whose values are read by a field's annotation
hidden_facts  the facts of secrets, and of piles that the set-up makes
sample_rules  a game's own say in its samples
placing       putting components where a position wants them
viewer        who is looking, and the view of a game that draws none
copying       making an empty table, and copying one
"""
