"""Tools for the authors of plugins. Only `playmat.testing.strategies` needs hypothesis, and nothing needs pytest."""

from .._ruleset.local import load_plugin
from ._run import Summary
from ._verify import VerificationError, check_match, verify

__all__ = ["Summary", "VerificationError", "check_match", "load_plugin", "verify"]
