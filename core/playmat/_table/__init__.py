"""What lies on the table: players, decks and hands, resources, chance, and the questions put to players."""
