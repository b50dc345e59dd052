"""Everything that chance and the answers can make of an action, for any game and with no code from its author.

A card that is not known lies on the table as a stand-in. The rules run until they need to know what it is; the search
then plays again with each card that it could be. Cards that the rules never look at cost nothing.

deals      how likely each card is in each place
stand_in   a card or secret that has not been decided yet
sight      what a player has noticed, in a form that two games can compare
start      a table with the places that are open, and dealing cards to them
layouts    what a position leaves open
problem    where a search starts, and what it must agree with
steps      the rolls, cards and questions at which play branches
die        a roll that is decided only as far as the rules need it
bench      what the trials of one search share
trial      playing once
tree       playing every way, and testing the result with real cards
solve      the least and most that the answers can reach
estimate   the same by sampling, when the tree is too large
"""
