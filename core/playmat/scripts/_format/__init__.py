"""The file format: reading and writing a script. The lowest layer."""
