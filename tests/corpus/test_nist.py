import pytest

from rouge_tui.errors import InputError

DUC = "<topic><num> D9901A </num><title> Rain </title><narr>\nSay why.\n</narr></topic>"
TAC = '<all><topic id="D9901A"><title>Rain</title><docsetA><doc id="x"/></docsetA></topic></all>'


@pytest.fixture
def root(tmp_path, write):
    for letter in "ABC":
        write(f"nist/testdocs/D9901A/D9901A-{letter}/x", f"<DOC><TEXT>Set {letter}.</TEXT></DOC>")
        write(f"nist/eval/models/D9901-{letter}.M.250.A.J", f"Model {letter}.")
        write(f"nist/eval/peers/D9901-{letter}.M.250.A.35", "A system's.")
    write("nist/update_topics.sgml", DUC)
    return tmp_path / "nist"


def test_sets_become_updates(root, load):
    topics = load(root)
    assert [topic.id for topic in topics] == ["D9901-A", "D9901-B", "D9901-C"]
    backgrounds = [[one.text for one in topic.background] for topic in topics]
    assert backgrounds == [[], ["Set A."], ["Set A.", "Set B."]]
    last = topics[-1]
    assert (last.title, last.query, last.words) == ("Rain", "Say why.", 250)
    assert (last.references, last.warnings) == (("Model C.",), ())


def test_the_options_find_what_lies_elsewhere(root, load):
    options = {"refs": root / "eval", "statements": root / "update_topics.sgml"}
    assert load(root / "testdocs", **options) == load(root)
    assert load(root / "testdocs/D9901A/D9901A-B", **options) == load(root)[1:2]


def test_a_statement_without_a_narrative_asks_its_title(root, write, load):
    assert load(root, statements=write("tac.xml", TAC))[0].query == "Rain"


def test_a_choice_of_model_folders_is_left_to_the_user(root, write, load):
    write("nist/other/models/D9901-A.M.100.A.J", "Another.")
    topic = load(root)[0]
    assert not topic.references
    assert topic.warnings[0].endswith("with --refs")


def test_models_of_several_lengths_are_not_pooled(tmp_path, write, load):
    write("docs-2002/d991j/x", "Rain fell.")
    for name in ("M.050.J.A", "M.100.J.A", "M.200.J.A", "P.100.J.A.x"):
        write(f"models/D991.{name}", name)
    [topic] = load(tmp_path)
    assert (topic.id, topic.references) == ("d991j", ("M.100.J.A",))


def test_references_for_other_layouts_go_by_name(tmp_path, write, load):
    rows = write("a.jsonl", "".join(f'{{"id": "{id}", "documents": ["Rain."]}}\n' for id in "abc"))
    write("gold/a.1.txt", "First.")
    write("gold/b/1.txt", "Second.")
    topics = load(rows, refs=tmp_path / "gold")
    assert [topic.references for topic in topics] == [("First.",), ("Second.",), ()]
    assert topics[2].warnings[0].endswith("no reference for c")
    [alone] = load(write("x.txt", "Rain."), refs=tmp_path / "gold")
    assert alone.references == ("First.", "Second.")


def test_a_file_without_statements_is_refused(root, write, load):
    with pytest.raises(InputError, match=r"notes\.txt: no <topic> statements"):
        load(root, statements=write("notes.txt", "Rain."))
