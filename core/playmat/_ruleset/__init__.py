"""Finding plugins, checking them, and joining them into a rule set.

rules          `Rules`: a game with its modules, options and hooks
registry       the installed games, modules and bots
local          loading a plugin from a file or folder
declarations   refusing mistakes in what a plugin declares
wiring         connecting hooks to their implementations
extras         how to install what an optional feature needs
diagnostics    explaining an exception in a plugin's rules
"""
