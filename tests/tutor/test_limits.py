"""Past each limit comes a clear refusal, in a process that has little memory and little time."""

import base64
import gzip
import json
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SPARE_MB, PROCESSOR_SECONDS = 150, 5
HAND = "AS TS KS QS JS 9S AH 9H JD 9D KC 9C"
RECORD = {"dealer": "W", "hands": {"N": HAND}, "auction": []}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

# Reads pairs of a reader and a file. The caps begin once the product is loaded.
CAPPED = f"""
import json, resource, sys, time
from pathlib import Path
import engine
from engine.rules.house_rules import rules_from_toml
from engine.textfile import read_text
from tutor.cli import api
from tutor.data.progress.backup import import_all
from tutor.data.store import Database
from tutor.features.analyse.position import link

def request(file):
    with file.open("rb") as lines:
        raise engine.PinochleError(api.reply_to(next(api._lines(lines)))["error"])

readers = dict(
    request=request,
    file=read_text,
    cards=lambda file: engine.parse(file.read_text()),
    record=lambda file: engine.from_record(file.read_text()),
    rules=lambda file: rules_from_toml(file.read_text()),
    link=lambda file: link.unpack(file.read_text()),
    backup=lambda file: import_all(Database(), file.read_bytes()),
)
size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + {SPARE_MB} * 10**6,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 1 + {PROCESSOR_SECONDS},) * 2)
for reader, file in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        readers[reader](Path(file))
        print("accepted")
    except engine.PinochleError as error:
        print(json.dumps(str(error)))
"""


def asking(**keys):
    return json.dumps({"op": "analyze", "record": RECORD, **keys}).encode()


# The reader, what it is given or the size of a file of zeros, and the words of the refusal.
PAST_THE_LIMIT = {
    "text": ("cards", b"AS " * 1_000_000, "the limit is 10,000"),
    "file": ("file", 10**9, "larger than 1 MB"),
    "request line": ("request", 3 * 10**8, "limit of 1,000,000 bytes"),
    "nested request": ("request", b'{"id":' + b"[" * 33 + b"]" * 33 + b"}", "nested"),
    "nested record": ("record", b"[" * 500_000, "nested"),
    "nested rules": ("rules", b"a = " + b"[" * 4000, "not valid TOML"),
    "dotted rules": ("rules", b"a." * 20_000 + b"a = 1", "nested"),
    "long rules": ("rules", b"# a\n" * 200_000, "too long"),
    "samples": ("request", asking(samples=1_000_001), "1,?000,?000"),
    "threads": ("request", asking(threads=65), "64"),
    "long link": ("link", b"1." + b"A" * 1_000_000, "too long"),
    "packed link": ("link", b"1." + base64.urlsafe_b64encode(zlib.compress(b" " * 2_000_000)), "too much"),
    "packed backup": ("backup", gzip.compress(b" " * 3_000_000) * 300, "too large"),
}


def test_past_each_limit_comes_a_refusal(tmp_path):
    arguments = []
    for name, (reader, content, _) in PAST_THE_LIMIT.items():
        with (tmp_path / name).open("wb") as file:
            (file.truncate if isinstance(content, int) else file.write)(content)
        arguments += [reader, tmp_path / name]
    run = subprocess.run([sys.executable, "-c", CAPPED, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    for (name, (*_, words)), refusal in zip(PAST_THE_LIMIT.items(), run.stdout.splitlines(), strict=True):
        assert re.search(words, refusal), f"{name}: {refusal}"
        assert len(refusal) < 300, name


def test_every_uploader_sets_its_own_limit():
    sources = [file.read_text() for folder in ("tutor", "pages") for file in (ROOT / folder).rglob("*.py")]
    counts = [(source.count(".file_uploader("), source.count("max_upload_size=")) for source in sources]
    assert any(boxes for boxes, _ in counts)
    assert all(boxes == limits for boxes, limits in counts)
