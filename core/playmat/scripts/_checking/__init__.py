"""Playing a script, making its checks and searching for outcomes. It builds on `_format`."""
