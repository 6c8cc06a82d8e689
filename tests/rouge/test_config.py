import pytest

from rouge_tui.errors import InputError
from rouge_tui.rouge import Rouge, read_config

CONFIG = """<ROUGE-EVAL version="1.0">
<EVAL ID="harbour">
<PEER-ROOT>
  /home/ada/eval/peers
</PEER-ROOT>
<MODEL-ROOT>models</MODEL-ROOT>
<INPUT-FORMAT TYPE="SPL"></INPUT-FORMAT>
<PEERS><P ID="lead">lead.txt</P></PEERS>
<MODELS><M ID="A">a.txt</M></MODELS>
</EVAL>
</ROUGE-EVAL>
"""


def see(*sentences):
    lines = (
        f'<a name="{n}">[{n}]</a> <a href="#{n}" id={n}>{sentence}</a>\n'
        for n, sentence in enumerate(sentences, 1)
    )
    return f"<html>\n<head><title>Ferry</title></head>\n<body>\n{''.join(lines)}</body>\n</html>\n"


@pytest.fixture
def write(tmp_path):
    def write(config=CONFIG, summary=b"The ferry left.\n", reference=b"The ferry sank.\n"):
        for name, content in ("peers/lead.txt", summary), ("models/a.txt", reference):
            (tmp_path / name).parent.mkdir()
            (tmp_path / name).write_bytes(content)
        (tmp_path / "rouge.xml").write_text(config)
        return tmp_path / "rouge.xml"

    return write


def scores(path, **settings):
    return next(Rouge(ascii=True, **settings).score_many(read_config(path).pairs()))


@pytest.mark.parametrize("root", ["/home/ada/eval/peers", r"C:\Users\ada\peers"])
def test_roots_from_another_machine_are_found_beside_the_file(write, tmp_path, root):
    config = read_config(write(CONFIG.replace("/home/ada/eval/peers", root)))
    assert config.peers == [
        ("harbour", "lead", tmp_path / "peers/lead.txt", (tmp_path / "models/a.txt",), "SPL")
    ]
    assert config.moved_roots == {root: tmp_path / "peers"}


def test_given_roots_win(write, tmp_path):
    config = read_config(write(), peer_root=tmp_path / "new")
    assert config.peers[0].summary == tmp_path / "new/lead.txt"
    assert not config.moved_roots


def test_a_line_is_one_sentence(write):
    path = write(summary=b"Owls hunt. Larks sing.", reference=b"Larks sing. Owls hunt.")
    assert scores(path)["rouge-l"].f == 0.5


def test_a_see_sentence_ends_at_its_first_angle_bracket(write):
    summary, reference = see("The ferry <b>left</b>", "at dawn"), see("The ferry left at dawn")
    path = write(CONFIG.replace("SPL", "SEE"), summary.encode(), reference.encode())
    assert scores(path)["rouge-1"] == (0.8, 1, 0.88889)


def test_plain_text_declared_as_see(write):
    with pytest.raises(InputError, match=r"lead\.txt: not in SEE format"):
        scores(write(CONFIG.replace("SPL", "SEE")))


@pytest.mark.parametrize(("encoding", "recall"), [("cp1252", 1), ("utf-8", 0.5)])
def test_a_byte_limit_counts_the_bytes_of_the_file(write, encoding, recall):
    path = write(summary="café noir".encode(encoding), reference=b"caf  noir")
    assert scores(path, byte_limit=9)["rouge-1"].r == recall


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</PEERS>", "", r":10: not valid XML"),
        ("SPL", "ISI", r":2: the input format must be SPL or SEE"),
        (' ID="lead"', "", r":8: <P> has no ID"),
        ("lead.txt", " ", r":8: <P> is empty"),
        ("</P>", '</P><P ID="lead">b.txt</P>', r":8: EVAL harbour already has a peer lead"),
        ('<M ID="A">a.txt</M>', "", r":2: <EVAL> has no <M>"),
        (">models<", ">gold<", r":6: no folder gold; say where it is with --model-root"),
        (CONFIG, "<html/>", r":1: <HTML> has no <EVAL>"),
        (CONFIG, "", r":1: not valid XML"),
    ],
    ids=range(9),
)
def test_faults_name_the_line(write, old, new, message):
    with pytest.raises(InputError, match=r"rouge\.xml" + message):
        read_config(write(CONFIG.replace(old, new)))
