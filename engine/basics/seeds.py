"""Seeds that are the same on every machine."""

import hashlib


def seed_from(*parts: object) -> int:
    """A 63-bit seed from values whose `str` is stable."""
    return int.from_bytes(hashlib.blake2b("|".join(map(str, parts)).encode(), digest_size=8).digest()) >> 1
