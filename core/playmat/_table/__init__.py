"""What lies on the table.

player      a player: the questions put to them, and their payments
zones       cards and other components, and the decks, hands and piles in which they lie
secret      hidden values that are not cards
marks       marks on single components, and those turned face up
resources   counted things: a stock, and costs
compound    the base of fields with rules of their own, such as a board
table       moving, drawing, shuffling and revealing components, and writing the log
hiding      hiding values, telling part of the truth, marking, and passing whole hands
sight       noting who has seen what
knowledge/  what each seat can work out from that
questions   actions, questions and their choices
window      a question that any of several players may answer first
elimination players who are out of a game that goes on
automata    seats that the rules play themselves
debug       an author's own lines in the log
state       declared fields, and how they are copied
chance      the seeded stream behind dice and shuffles
events      what happened, and its wording for one reader
audience    who sees, hears or knows something
suspend     pausing the rules at a question
"""
