from email.message import EmailMessage

import pytest

from rouge_tui.corpus import Document, read_summary
from rouge_tui.errors import InputError

WIRE = """
<DOC>
<DOCNO> NWR20310311.0001 </DOCNO>
<HEADER> w1 &Cx1f; </HEADER>
<BODY>
<SLUG> BC-Ferry </SLUG>
<HEADLINE> Ferry sails
again </HEADLINE>
 By ODA FENN
<TEXT>
<P>
   VELLPORT (AP) _ The ferry of Marr &AMP; Sons
sailed in &UR; winds of < 5 knots. &QL;
</P>
<ANNOTATION> (STORY CAN END HERE) </ANNOTATION>
<TABLE><TABLECELL>Mon 4</TABLECELL></TABLE>
<P> It was full. (BEGIN OPTIONAL TRIM) </P>
<P> nn </P><P> (of/im) </P><P> On the Net: </P><P> http://ferry.example </P>
</TEXT>
</BODY>
<TRAILER> NW-03-11-31 </TRAILER>
</DOC>
"""
LEAD = "The harbour reopened on Monday, three days after the storm had closed it to shipping."
MORE = "Pilots said that the channel was clear, and the first boats left before noon. " * 3
PAGE = f"""<!DOCTYPE html><html><head><meta charset="utf-8"><title>Port opens | Courier</title>
<meta property="article:published_time" content="2021-03-11T10:00:00Z">
<script>var menu = "Subscribe";</script></head>
<body><nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<article><h1>Port opens</h1><p class="byline">By Oda Fenn</p>
<p>{LEAD.replace("three days", "<em>three</em>NEWLINE<a href='/x'>days</a>")}</p>
<figure><figcaption>A boat.</figcaption></figure><h2>What next</h2><p>{MORE}</p>
<table><tr><th>Day</th></tr><tr><td>Monday</td></tr></table></article>
<footer>All rights reserved.</footer></body></html>""".replace("NEWLINE", "\n")


@pytest.mark.parametrize("content", [WIRE, WIRE.replace("TEXT>", "text>").replace("P>", "p>")])
def test_sgml_gives_the_body_alone(read, content):
    text = "The ferry of Marr & Sons sailed in winds of < 5 knots.\nIt was full."
    assert read(content, "x") == Document(
        "NWR20310311.0001", text, "Ferry sails again", "2031-03-11"
    )


def test_sgml_body_is_in_the_lead_and_every_text(read):
    document = read(
        "<DOC><DOCNO>X-1</DOCNO><PUBDATE> 910519 </PUBDATE><LEADPARA>One.;    Two.</LEADPARA>"
        "<LP>Three.</LP><TEXT></TEXT><TEXT>\n   Four is\nhere.\n   Five.\n</TEXT></DOC>"
    )
    assert document.text.splitlines() == ["One.", "Two.", "Three.", "Four is here.", "Five."]
    assert document.date == "1991-05-19"


def test_an_sgml_file_may_hold_several_documents_and_break_off(write, load):
    content = '<DOC id="a"><TEXT>One.</TEXT></DOC><DOC id="b"></DOC><DOC id="c"><TEXT>Three.'
    [topic] = load(write("day.xml", content))
    assert [(one.id, one.text) for one in topic.documents] == [("a", "One."), ("c", "Three.")]
    assert topic.warnings[0].endswith("day.xml: b has no text to summarize")


def test_an_article_outside_its_empty_text_element_is_found(read):
    assert read("<DOC><BODY>BC-Port\n\nIt opened.\n<TEXT></TEXT></BODY></DOC>").text == "It opened."


def test_a_summary_loses_its_wrapper_and_no_word(write):
    text = "Port opens\nVELLPORT (AP) _ By Oda Fenn & <others>."
    path = write("ref", f'<SUM\nSIZE="200">\n{text}</SUM>\n'.replace("\n", "\r\n").encode("utf-16"))
    assert read_summary(path) == text
    assert read_summary(write("ref", "one\x07two")).split() == ["one", "two"]


@pytest.mark.parametrize("name", ["page.html", "saved"])
def test_a_web_page_gives_the_article_alone(read, name):
    assert read(PAGE, name) == Document(name, f"{LEAD}\n{MORE.strip()}", "Port opens", "2021-03-11")


@pytest.mark.parametrize(
    ("charset", "codec", "text"),
    [("windows-1251", "cp1251", "Паром ушёл."), ("ISO-8859-1", "cp1252", "The café’s shut.")],
)
def test_a_web_page_in_the_encoding_that_it_declares(read, charset, codec, text):
    page = f'<html><head><meta charset="{charset}"></head><body><p>{text}</p></body></html>'
    assert read(page.encode(codec), "page.html").text == text


def test_a_page_laid_out_as_a_table_keeps_its_paragraphs(read):
    page = f"<html><body><table><tr><td><p>{LEAD}</p><p>{MORE}</p></td></tr></table></body></html>"
    assert read(page, "page.html").text.splitlines() == [LEAD, MORE.strip()]


def test_a_short_page_keeps_its_sentences_whole(read):
    page = "<p>Rain <b>fell</b>.</p><p>Shops <a href='/x'>shut</a> <span>early</span>.</p>"
    assert read(page, "page.html").text == "Rain fell.\nShops shut early."


def test_markdown_gives_the_prose(read):
    note = (
        "---\ndate: 2031-03-11\n---\n# Port *opens*\n\nThe **harbour** is\n[open](http://x) &amp; "
        "`calm`. ![A boat](b.png)\n\n## Next\n\n```\ncode()\n```\n\n| a |\n|---|\n| 1 |\n\n"
        "- Boats left.\n\n> It is clear.\n\n<p>Fares fell.</p>\n\n<!-- Unsaid. -->\n"
    )
    text = "The harbour is open & calm.\nBoats left.\nIt is clear.\nFares fell."
    assert read(note, "a.md") == Document("a.md", text, "Port opens", "2031-03-11")


@pytest.mark.parametrize(("name", "level"), [("a.html", "<div>"), ("a.md", ">")])
def test_deep_nesting_is_refused_rather_than_cut_short(read, name, level):
    assert read(level * 20 + LEAD, name).text == LEAD
    with pytest.raises(InputError, match=rf"{name}: .* nest deeper than the limit"):
        read(level * 300 + LEAD, name)


@pytest.mark.parametrize("start", ["", "<div>", "]" * 2000], ids=["text", "html", "closed"])
def test_a_flood_of_open_brackets_is_refused(read, start):
    assert read(start + "[a] " * 2000, "a.md").text.endswith("[a]")
    with pytest.raises(InputError, match=r"a\.md: brackets nest deeper than the limit of 1,000"):
        read(start + "[" * 1001, "a.md")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "Rain fell.[^1] Shops shut.\n\n[^1]: Said the mayor.\n\nBoats left."),
        (
            "a.html",
            '<p>Rain fell.<sup><a href="#n1">[1]</a></sup> Shops shut.'
            '<a href="#n2"><sup>2</sup></a></p><p>Boats left.</p>',
        ),
    ],
)
def test_footnote_marks_are_left_out(read, name, content):
    assert read(content, name).text == "Rain fell. Shops shut.\nBoats left."


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64"])
def test_a_page_saved_as_a_single_file(read, encoding):
    page = PAGE.replace("harbour", "café’s har\xadbour")
    archive = EmailMessage()
    archive.add_related(page.replace("\n", "\r\n").encode(), "text", "html", cte=encoding)
    archive.add_related(b"\x89PNG", "image", "png")
    assert read(bytes(archive), "a.mhtml").text == read(page, "a.html").text
    with pytest.raises(InputError, match="holds no web page"):
        read("Rain fell.", "a.mhtml")
