"""Running one game: moves, forks, samples and saved state."""
