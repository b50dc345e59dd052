"""Tools for the authors of plugins. Importing this package needs neither pytest nor hypothesis."""

from ._load import load_plugin

__all__ = ["load_plugin"]
