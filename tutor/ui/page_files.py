"""Where each page's script is, for the menu and for links between pages."""

from pathlib import Path


def page_file(name: str) -> Path:
    return Path(__file__).parents[2] / "pages" / f"{name}.py"
