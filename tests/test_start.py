"""The starter says plainly which systems will not do, and installs only when it must."""

import ast
import tomllib

import pytest

import start


@pytest.mark.parametrize("build", ["win-amd64", "macosx-arm64", "linux-x86_64", "linux-aarch64"])
@pytest.mark.parametrize("version", [(3, 11), (3, 14)])
def test_the_systems_with_wheels_are_let_through(version, build):
    assert start.obstacle(version, build) is None


@pytest.mark.parametrize(
    ("version", "build", "mac", "words"),
    [
        ((3, 15), "win-amd64", "", "3.11 to 3.14, and this is 3.15"),
        ((3, 9), "macosx-arm64", "14.5", "3.11 to 3.14, and this is 3.9"),
        ((3, 9), "macosx-x86_64", "13.1", "Intel processor"),
        ((3, 12), "macosx-arm64", "11.7", "macOS 12"),
        ((3, 12), "win-arm64", "", "windows-x86_64"),
        ((3, 12), "win32", "", "64-bit"),
        ((3, 12), "linux-armv7l", "", "64-bit"),
    ],
)
def test_the_others_are_told_why(version, build, mac, words):
    assert words in start.obstacle(version, build, mac)


def test_the_starter_and_the_package_ask_for_the_same_pythons_and_an_old_one_can_read_it():
    source = (start.ROOT / "start.py").read_text("utf-8")
    wanted = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    assert wanted == f">=3.{start.OLDEST[1]},<3.{start.NEWEST[1] + 1}"
    assert f'# requires-python = "{wanted}"' in source
    ast.parse(source, feature_version=(3, 7))


def test_it_installs_once_and_again_for_the_tools_or_new_pins(tmp_path, monkeypatch):
    def installs(*, tools):
        steps.clear()
        start.set_up(tools=tools)
        return steps[-1][-1] if steps else None

    steps = []
    for name in ("requirements.txt", "pyproject.toml"):
        (tmp_path / name).touch()
    monkeypatch.setenv("UV", "uv")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "_has_suitable_python", lambda: True)
    monkeypatch.setattr(start, "_step", lambda *command: steps.append(command))
    assert [installs(tools=tools) for tools in (False, False, True, True, False)] == [
        ".",
        None,
        ".[dev]",
        None,
        None,
    ]
    (tmp_path / "requirements.txt").write_text("segno==1")
    assert installs(tools=False) == "."
