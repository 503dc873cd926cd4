"""The computer players."""

from engine.strategies.registry import STRATEGIES, check_strategy, decide

__all__ = ["STRATEGIES", "check_strategy", "decide"]
