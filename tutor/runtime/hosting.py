"""Whether the app serves others. If so, each browser is known by a secret token in a cookie."""

from __future__ import annotations

import os
import re

HOSTING = "PINOCHLE_TUTOR_HOSTING"  # the launcher sets this variable
COOKIE = "pinochle_visitor"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def is_hosting() -> bool:
    return bool(os.environ.get(HOSTING))
