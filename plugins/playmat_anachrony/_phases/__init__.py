"""The set-up, the phases of an Era, and the final scoring."""
