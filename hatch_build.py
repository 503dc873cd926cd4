"""Stops `pip install` with a plain message on a system for which the packages have no wheels."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class SystemCheck(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        if problem := runpy.run_path(str(Path(self.root) / "start.py"))["obstacle_here"]():
            raise SystemExit(problem)
