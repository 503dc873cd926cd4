"""`pinochle-tutor api`: one JSON request a line in, one JSON reply a line out."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from engine import PinochleError
from engine.basics.schema import read_json
from tutor.cli.protocol import answer

LONGEST_LINE = 1_000_000  # bytes


def api() -> None:
    """Answer JSON requests from standard input, one a line."""
    for line in _lines(sys.stdin.buffer):
        if line.strip():
            print(json.dumps(reply_to(line)), flush=True)


def reply_to(line: bytes) -> dict[str, Any]:
    request = None
    try:
        if len(line) > LONGEST_LINE:
            raise PinochleError(f"The request is longer than the limit of {LONGEST_LINE:,} bytes.")
        request = read_json(line.decode(), "request", PinochleError)
        return answer(request)
    except UnicodeDecodeError as failure:
        return {"error": f"The request is not UTF-8 text: see byte {failure.start + 1}."}
    except PinochleError as error:
        asker = request.get("id") if isinstance(request, dict) else None
        return {"error": str(error)} | ({} if asker is None else {"id": asker})


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut just past the limit so that an endless one cannot fill the memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line
