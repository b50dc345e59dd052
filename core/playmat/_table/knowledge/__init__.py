"""What each seat can work out about the things that it cannot see.

The rules only write a journal. It is read when somebody wants a sample, a save or a view that asks.

journal    what happened to hidden things, as it looked from outside
counts     "between so many of these have a value in this set"
tracker    one reader's knowledge, and how each entry of the journal changes it
reading    bringing a reader's knowledge up to date
possible   which things may lie where, as plain data
drawing    one fair choice among those possibilities
dealing    laying such a choice out on a copy of the table
saving     knowledge as data that TOML can hold, and back
"""
