"""The Review page's parts: a finished hand or game, step by step on the drawn table."""
