"""The playing screen at a hosted table. It needs the extra `online`, and is imported only when it is used."""
