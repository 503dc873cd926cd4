"""The public name for reading cards as people write them."""

from engine.text.notation import read_card, read_cards, read_suit

__all__ = ["read_card", "read_cards", "read_suit"]
