import gzip
import io
import os

import pytest

from rouge_tui import files
from rouge_tui.errors import InputError


def test_lines_keep_their_numbers_and_joined_files_their_encodings(write):
    path = write("a", "café\r\n\r\n".encode("cp1252") + "né\u2028e\n".encode("utf-8-sig"))
    assert list(files.read_lines(path)) == [(1, "café"), (3, "né\u2028e")]


@pytest.mark.parametrize(("name", "pack"), [("a.txt", bytes), ("a.txt.gz", gzip.compress)])
def test_size_limits(write, monkeypatch, name, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 100)
    path = write(name, pack(b"short\n" + b"x" * 200))
    with pytest.raises(InputError, match="larger than the limit"):
        files.read_text(path)
    with pytest.raises(InputError, match=":2: the line is longer than the limit"):
        list(files.read_lines(path))


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, write, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = write("out", "old")
    files.write_atomically(path, "new")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="out: cannot write: No space left"):
        files.write_atomically(path, "newer")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("new", [path])


def test_writing_under_a_file_is_refused_in_one_line(write):
    with pytest.raises(InputError, match="cannot write"):
        files.write_atomically(write("a", "") / "out", "text")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        files.write_atomically(pipe, "text")
        assert reader.read() == "text"


def test_pieces_are_written_under_the_longest_name(tmp_path):
    files.write_atomically(path := tmp_path / ("a" * 255), iter([b"one ", b"two"]))
    assert path.read_text() == "one two"


@pytest.mark.parametrize(("name", "pack"), [("a.jsonl", gzip.compress), ("a.jsonl.gz", bytes)])
def test_gzip_is_known_by_its_content(write, name, pack):
    assert files.read_text(write(name, pack(b"text"))) == "text"


def test_standard_input_may_be_gzipped(monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(gzip.compress(b"a\nb\n"))))
    )
    assert list(files.read_lines(files.STDIN)) == [(1, "a"), (2, "b")]


def test_cp1252_that_is_partly_valid_utf_8(write):
    text = "„Der Schaden ist groß“, erklärte er."
    assert files.read_text(write("a", text.encode("cp1252"))) == text


@pytest.mark.parametrize(
    ("text", "codec"), [("周二夜间，河水决堤，老城被淹。", "gbk"), ("Паром ушёл утром.", "cp1251")]
)
def test_another_alphabet_in_a_legacy_encoding_is_refused(write, text, codec):
    with pytest.raises(InputError, match="a: in an unknown encoding"):
        files.read_text(write("a", (text * 5).encode(codec)))
