import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from rouge_tui.corpus import Document, Topic, demo_corpus, find_topics, is_input, read_documents
from rouge_tui.errors import InputError

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(8)) * 40


def test_a_corpus_of_topic_folders(tmp_path, write, load):
    write("README.md", "About this corpus.")
    write("t10/docs/a.txt", "Snow fell.")
    write("t2/docs/a.txt", "Rain fell.")
    write("t2/docs/.DS_Store", PICTURE)
    write("t2/refs/a", "It rained.\n")
    write("t2/background/old", "Clouds came.")
    write("t2/topic.toml", 'title = "Rain\\u0007"\r\nquery = "Why?"\r\nwords = 50'.encode("utf-16"))
    first, second = load(tmp_path)
    documents, background = (Document("a.txt", "Rain fell."),), (Document("old", "Clouds came."),)
    assert first == Topic("t2", documents, ("It rained.",), background, "Rain", "Why?", 50)
    assert (second.id, second.words) == ("t10", 100)
    assert load(tmp_path / "t2") == [first]


def test_a_folder_of_files_is_one_topic_and_names_what_it_leaves_out(
    tmp_path, write, load, monkeypatch
):
    write("news/b ü [1].txt", "Rain fell.")
    write("news/empty.txt", " \n")
    write("news/photo.png", PICTURE)
    write("news/old/c.txt", "Snow fell.")
    write("news/page.html", "<p>Hail fell.</p>")
    write("news/page_files/menu.js", "go()")
    monkeypatch.chdir(tmp_path / "news")
    [topic] = load(Path())
    assert (topic.id, [one.text for one in topic.documents]) == (
        "news",
        ["Rain fell.", "Hail fell."],
    )
    assert [warning.partition(";")[0] for warning in topic.warnings] == [
        "empty.txt: no text to summarize",
        "photo.png: not a text file",
        "old: not read",
    ]


def test_folders_of_plain_files_are_a_topic_each(tmp_path, write, load):
    write("rain/a.txt", "Rain fell.")
    write("snow/a.txt", "Snow fell.")
    assert [topic.id for topic in load(tmp_path)] == ["rain", "snow"]


def test_named_files_are_one_topic_with_distinct_documents(write, load):
    first, second = write("x/a.txt", "Rain fell."), write("y/a.txt", "Snow fell.")
    [topic] = load(first, second, first)
    assert [one.id for one in topic.documents] == ["a.txt", "a.txt~2"]


def test_a_named_file_must_be_readable(tmp_path, write, load):
    good = write("a.txt", "Rain fell.")
    with pytest.raises(InputError, match=r"b\.pdf: not a text file"):
        load(good, write("b.pdf", "%PDF-1.7"))
    with pytest.raises(InputError, match="absent: cannot read: No such file"):
        find_topics([good, tmp_path / "absent"])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("topic.toml", "words = ", r"topic\.toml: not valid TOML"),
        ("topic.toml", "words = 0", r'topic\.toml: "words" must be a whole number above 0'),
        ("refs/a", PICTURE, "a: not a text file"),
        ("docs/a", "", "a: no text to summarize"),
    ],
)
def test_a_bad_topic_fails_alone(tmp_path, write, name, content, cause):
    write("bad/docs/a", "Rain fell.")
    write(f"bad/{name}", content)
    write("good/docs/a", "Snow fell.")
    bad, good = pickle.loads(pickle.dumps(list(find_topics([tmp_path]))))
    with pytest.raises(InputError, match=cause):
        bad.load()
    assert good.load().documents[0].text == "Snow fell."


def test_a_misspelt_setting_is_named(tmp_path, write, load):
    write("docs/a", "Rain fell.")
    write("topic.toml", "word = 50")
    assert "unknown key 'word'" in load(tmp_path)[0].warnings[0]


def test_an_empty_folder_is_refused(tmp_path, load):
    with pytest.raises(InputError, match="no documents"):
        load(tmp_path)


def test_a_folder_that_links_to_itself_is_refused(tmp_path, write, load):
    write("docs/a", "Rain fell.")
    (tmp_path / "docs/again").symlink_to(tmp_path / "docs")
    with pytest.raises(InputError, match="nest deeper than the limit"):
        load(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_or_a_broken_link_in_a_folder_is_named_and_not_waited_for(tmp_path, write, load):
    write("a.txt", "Rain fell.")
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("absent")
    assert len(load(tmp_path)[0].warnings) == 2


def test_clashing_ids_are_told_apart(tmp_path, write, load):
    write("one/t/docs/a", "Rain fell.")
    rows = write("two.jsonl", '{"id": "t", "documents": ["Snow fell."]}\n' * 2)
    topics = load(tmp_path / "one", rows)
    assert [topic.id for topic in topics] == ["t", "t~2", "t~3"]
    assert [len(topic.warnings) for topic in topics] == [0, 1, 1]


def test_background_comes_from_files_and_folders(tmp_path, write):
    write("old/a.txt", "Rain fell.")
    write("old/b.txt", "")
    documents, warnings = read_documents([tmp_path / "old", write("c.txt", "Snow fell.")])
    assert [one.text for one in documents] == ["Rain fell.", "Snow fell."]
    assert len(warnings) == 1


def test_an_output_that_would_touch_an_input_is_recognised(tmp_path, write):
    document, rows = write("corpus/t/docs/a", "Rain fell."), write("rows.jsonl", "")
    inputs = [tmp_path / "corpus", rows, Path("-"), None]
    (tmp_path / "link").symlink_to(rows)
    (tmp_path / "twin").hardlink_to(document)
    for output in (document, document.with_name("new"), rows, tmp_path / "link", tmp_path / "twin"):
        assert is_input(output, inputs)
    assert not is_input(tmp_path / "out.jsonl", inputs)
    assert not is_input(write("earlier.jsonl", ""), inputs)


def test_the_demo_corpus_reads_cleanly(load):
    topics = load(demo_corpus())
    assert len(topics) >= 6
    assert not any(topic.warnings for topic in topics)
    assert all(one.title and one.date for topic in topics for one in topic.documents)


def test_ordinary_input_imports_no_heavy_library(write):
    script = (
        "import pathlib, sys; from rouge_tui.corpus import find_topics;"
        "next(find_topics([pathlib.Path(sys.argv[1])])).load();"
        "assert not {'bs4', 'lxml', 'markdown_it', 'trafilatura'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, write("a.txt", "The café shut.")], check=True)


def test_a_file_beside_the_topics_is_named_once(tmp_path, write, load):
    for name in ("a/docs/x", "b/docs/x", "stray.txt"):
        write(name, "Rain fell.")
    first, second = load(tmp_path)
    assert first.warnings[0].endswith("stray.txt: not read; it is in no topic")
    assert not second.warnings


def test_an_emacs_autosave_is_no_document(write, load):
    write("topic/#a.txt#", "Rain fe")
    [topic] = load(write("topic/a.txt", "Rain fell.").parent)
    assert [document.id for document in topic.documents] == ["a.txt"]
