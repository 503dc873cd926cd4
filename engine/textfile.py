"""The public name for reading text files as programs really save them."""

from engine.text.files import decode, read_text

__all__ = ["decode", "read_text"]
