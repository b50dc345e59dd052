"""How each opponent plays an Era: Paradox, Power-up, Warp and its turns."""
