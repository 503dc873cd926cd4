"""On Windows, progress is found whichever Python wrote it."""

import pytest

from tutor.runtime.folders import on_windows

USUAL, OUTSIDE = "AppData/Local/pinochle-tutor/pinochle-tutor", ".pinochle-tutor"
PRIVATE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_q/LocalCache/Local/pinochle-tutor/pinochle-tutor"
STORE, OTHER = (
    r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.0_x64__q",
    r"C:\Python313",
)


@pytest.mark.parametrize(
    ("python", "kept_in", "found"),
    [
        (OTHER, [], USUAL),
        (STORE, [], OUTSIDE),
        (STORE, [USUAL], USUAL),
        (OTHER, [OUTSIDE], OUTSIDE),
        (OTHER, [PRIVATE], PRIVATE),
        (STORE, [PRIVATE], PRIVATE),
        (OTHER, [PRIVATE, USUAL], USUAL),
    ],
)
def test_the_data_folder(tmp_path, python, kept_in, found):
    (tmp_path / USUAL / "Cache").mkdir(parents=True)
    for folder in kept_in:
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / folder / "tutor.sqlite3").touch()
    assert on_windows(tmp_path / USUAL, tmp_path, python) == tmp_path / found
