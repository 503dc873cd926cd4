"""Seats another program, which is sent `decide` requests as `pinochle-tutor api` would be."""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import subprocess
import threading
from collections.abc import Iterator

import engine
from engine import PinochleError, View
from engine.analysis.match import Player
from engine.basics.schema import quoted, read_json
from engine.play import referee
from engine.play.position import Action

REPLY_SECONDS = 120  # seconds for one reply, which may include the program's start
_LONGEST_REPLY = 1_000_000


class OutsideProgram:
    def __init__(self, strategy: str, command: str) -> None:
        self._strategy, self._name, self._turn = strategy, quoted(command), threading.Lock()
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(words or [""], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as failure:
            raise PinochleError(f"The program {self._name} cannot be started: {failure}.") from None

    def __call__(self, view: View, seed: int) -> Action:
        request = {"op": "decide", "record": engine.to_record(view), "strategy": self._strategy, "seed": seed}
        reply = read_json(self._ask(json.dumps(request)), f"reply of {self._name}", PinochleError)
        if not isinstance(reply, dict) or "action" not in reply:
            said = reply.get("error", reply) if isinstance(reply, dict) else reply
            raise PinochleError(f"The program {self._name} gave no action: {str(said)[:200]}")
        try:
            return referee.checked(view, reply["action"])
        except PinochleError as error:
            raise PinochleError(
                f"The program {self._name} chose {quoted(reply['action'])}. {error}"
            ) from None

    def _ask(self, request: str) -> str:
        assert self._process.stdin and self._process.stdout
        with self._turn:
            alarm = threading.Timer(REPLY_SECONDS, self._process.kill)
            alarm.start()
            try:
                self._process.stdin.write(request.encode() + b"\n")
                self._process.stdin.flush()
                line = self._process.stdout.readline(_LONGEST_REPLY)
            except (OSError, ValueError):
                line = b""
            finally:
                alarm.cancel()
        if not line:
            raise PinochleError(
                f"The program {self._name} stopped, or did not answer within {REPLY_SECONDS} s."
            )
        return line.decode("utf-8", "replace")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


@contextlib.contextmanager
def seated(name: str) -> Iterator[Player]:
    """A strategy's name, or STRATEGY@COMMAND for an outside program."""
    strategy, is_outside, command = name.partition("@")
    if not is_outside:
        yield name
        return
    with contextlib.closing(OutsideProgram(strategy, command)) as program:
        yield program
