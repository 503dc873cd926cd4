"""The Review page's parts: a finished hand or game, step by step on the drawn table."""

from tutor.ui.review.entry import open_hands, open_review

__all__ = ["open_hands", "open_review"]
