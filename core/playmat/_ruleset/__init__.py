"""Finding plugins, checking them, and joining them into a rule set.

rules          `Rules`: a game with its modules, options and hooks
seats          the sizes of table, and the seats that the rules play
registry       the installed games, modules and bots
local          loading a plugin from a file or folder
examples       the example projects, which can be named without being installed
declarations   refusing mistakes in what a plugin declares
wiring         connecting hooks to their implementations
extras         how to install what an optional feature needs
diagnostics    explaining an exception in a plugin's rules
"""
