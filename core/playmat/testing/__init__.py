"""Tools for the authors of plugins. Only `playmat.testing.strategies` needs hypothesis, and nothing needs pytest."""

from .._ruleset.local import load_plugin
from ._checks.schedule import CHECKS
from ._run import Summary
from ._verify import VerificationError, check_match, verify

__all__ = ["CHECKS", "Summary", "VerificationError", "check_match", "load_plugin", "verify"]
