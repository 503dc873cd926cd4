"""What a process is using, as Linux reports it."""

import os
import re
from pathlib import Path


def _status(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def resident_mb(pid="self"):
    return _status(pid, "VmRSS") * 1024 / 1e6


def peak_mb(pid="self"):
    return _status(pid, "VmHWM") * 1024 / 1e6


def threads(pid="self"):
    return _status(pid, "Threads")


def processor_seconds(pid="self"):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
