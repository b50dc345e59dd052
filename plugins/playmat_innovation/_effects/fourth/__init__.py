"""The cards that the fourth edition changes or adds. Any other card runs the third edition's code."""
