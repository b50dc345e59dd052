"""The checks that the verifier makes, and what they share."""
