"""The code of the cards' effects, in the words of `Executor` and of the expansion."""
