"""Turns the files in `web/` into Streamlit components, with no build step."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

import streamlit as st

if TYPE_CHECKING:
    from streamlit.components.v2.types import ComponentRenderer

_WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


def bundle(entry: str) -> str:
    """A script and all that it imports as one module, since an inline component cannot import files.

    The files then share one scope, so their top-level names must differ.
    """
    sources: dict[str, str] = {}

    def include(name: str) -> None:
        if name not in sources:
            source = (_WEB / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                include(imported)
            sources[name] = _IMPORT.sub("", source)

    include(entry)
    return "\n".join(sources.values())


def component(script: str, *styles: str) -> ComponentRenderer:
    css = "\n".join((_WEB / name).read_text(encoding="utf-8") for name in ("cards.css", *styles))
    return st.components.v2.component(f"pinochle_{Path(script).stem}", js=bundle(script), css=css)
