import io
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import PinochleError
from engine.text.files import MAX_BYTES, decode, read_lines, read_text

TEXT = "Last night’s hand\n♠AKQ ♥10 9\n🂡\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_with_or_without_a_mark(encoding, mark, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-32-le", "utf-32-be"])
def test_utf32_with_a_mark(encoding):
    assert decode(("\ufeff" + TEXT).encode(encoding)) == TEXT


def test_windows_1252():
    assert decode("Café’s hand\r\nAS\xa0KS\x1a".encode("cp1252")) == "Café’s hand\nAS\xa0KS"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("René Müller", "cp1252"), ("A♠ K♠ 10♥", "utf-16-le"), ("A♠K♠10♥", "utf-16-be"), ("♠" * 3000, "utf-8")],
)
def test_what_detection_libraries_get_wrong_is_read_whole_or_by_lines(text, encoding):
    data = text.encode(encoding)
    assert [decode(data)] == list(read_lines(io.BytesIO(data), 10_000)) == [text]


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(b"\xff\xfe") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0", b"%PDF-1.7\n", b"{\\rtf1 AS}", bytes(64)]
)
def test_binary_is_refused(data):
    with pytest.raises(PinochleError, match="not plain text"):
        decode(data)


def test_a_cut_file_is_refused():
    with pytest.raises(PinochleError, match="UTF-16 text is damaged"):
        decode(TEXT.encode("utf-16")[:-1])


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\xff\xfe\0\0"]), st.binary())
def test_any_bytes_give_text_or_a_refusal(mark, data):
    with suppress(PinochleError):
        assert not {"\r", "\0"} & set(decode(mark + data))


def test_a_file_is_read(tmp_path):
    path = tmp_path / "hand.txt"
    path.write_bytes(TEXT.encode("utf-16"))
    assert read_text(path) == TEXT


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (Path.mkdir, "folder"),
        (lambda path: path.write_bytes(b" " * (MAX_BYTES + 1)), "larger than 1 MB"),
        (lambda path: path.write_bytes(bytes(range(256))), "not plain text"),
    ],
)
def test_a_failure_names_the_file_and_the_cause(tmp_path, make, cause):
    path = tmp_path / "hand.txt"
    make(path)
    with pytest.raises(PinochleError, match=f'hand.txt": .*{cause}'):
        read_text(path)


def test_an_unreadable_file(tmp_path, monkeypatch):
    def refuse(*args):
        raise PermissionError(13, "Permission denied")

    path = tmp_path / "hand.txt"
    path.touch()
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(PinochleError, match="permission denied"):
        read_text(path)


def test_an_impossible_name():
    with pytest.raises(PinochleError, match="Cannot read"):
        read_text(Path("hand\0.txt"))
