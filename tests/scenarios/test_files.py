import pytest

from scenarios import files
from scenarios.files import Problem, ScenarioError, at


def read(tmp_path, text, build=lambda keys, path: keys, encoding="utf-8"):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode(encoding))
    return files.read(path, build)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_notepad_saves_it(tmp_path, encoding):
    assert read(tmp_path, 'format = 1\r\ntitle = "Café"\r\n', encoding=encoding) == {"title": "Café"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('title = "x"', 1, "format = 1"),
        ("\nformat = 2", 2, "reads format 1"),
        ("format = true", 1, "reads format 1"),
        ("format = 1\n\ntitle = “x”\n", 3, "straight quotes"),
        ('format = 1\ntitle = """x\n', 2, "not valid TOML"),
        ("\0\1\2", 1, "not plain text"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, line, words):
    problem = read(tmp_path, text)
    assert str(problem).startswith(f"mine.toml, line {line}: ")
    assert words in problem.message


def test_a_file_pasted_from_a_message_is_read(tmp_path):
    assert read(tmp_path, '```toml\nformat =\u00a0"1"\ntitle = "x"\n```\n') == {"title": "x"}


def test_a_place_is_found_past_a_long_string_that_looks_like_keys(tmp_path):
    def refuse(keys, path):
        with at("step", 1), at("hand"):
            raise ScenarioError("No.")

    text = 'format = 1\n[[step]]\nsay = """\n[[step]]\nhand = 1\n"""\n[[step]]\nsay = ""\nhand = 2\n'
    assert read(tmp_path, text, refuse) == Problem(tmp_path / "mine.toml", 9, "No.")


def test_a_teachers_loose_files_are_sorted_by_kind_and_hidden_ones_are_passed_over(tmp_path):
    for name, text in {
        "a.toml": "[[step]]",
        "b.toml.txt": "[[step]]",
        "c.toml": "[record]",
        "._a.toml": "",
    }.items():
        (tmp_path / name).write_text(text)

    def theirs(kind):
        return [path.name for path in files.paths(kind, tmp_path) if path.parent == tmp_path]

    assert (theirs("lessons"), theirs("puzzles")) == (["a.toml", "b.toml.txt"], ["c.toml"])


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("club.toml", "", "is empty"),
        ("lessons/club.toml", "\n", "is empty"),
        ("club.txt", "[[step]]", "does not end in .toml"),
        ("lessons/club.tml", "[[step]]", "does not end in .toml"),
        ("lesson/club.toml", "[[step]]", "folder is not read"),
    ],
)
def test_an_empty_or_misnamed_lesson_is_reported(tmp_path, name, text, words):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text)
    (problem,) = files.load("lessons", tmp_path, lambda keys, path: keys).problems
    assert words in problem.message
