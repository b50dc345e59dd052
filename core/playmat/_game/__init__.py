"""What an author subclasses: a game with its phases, a module, the hooks, facts and the viewer."""
