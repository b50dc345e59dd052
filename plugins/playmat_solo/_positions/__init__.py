"""The facts that scripts check, and the positions that they lay out."""
