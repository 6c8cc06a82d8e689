import textwrap

import pytest

TITLE = "Café owners count the cost of the flood"
PARAGRAPHS = [
    "The river rose through the night and by dawn stood a metre deep in the well-known market "
    "square, where Mayor Ansa Brel said the town’s pumps had failed. Nobody was hurt.",
    "Crews from three districts worked until noon to clear the drains, and the first shops "
    "opened again before evening. The schools will stay shut for the rest of the week.",
    "More rain is forecast for Friday, and the council has asked for another thousand sandbags.",
]
CLEAN = "\n\n".join([TITLE, *PARAGRAPHS]) + "\n"


def wrapped(width, between="\n\n", **options):
    return between.join(textwrap.fill(paragraph, width, **options) for paragraph in PARAGRAPHS)


SAVED = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "cp1252": CLEAN.encode("cp1252"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "no-break spaces": CLEAN.replace("the ", "the\xa0"),
    "soft hyphens": CLEAN.replace("market", "mar\xadket"),
    "controls": CLEAN.replace("river", "\x1b[31mri\x07ver\x1b[0m") + "\x1a",
    "no blank lines": CLEAN.replace("\n\n", "\n"),
    "byline": CLEAN.replace("\n\n", "\nBy Oda Fenn and Ivo de Marr\nStaff Writers\n\n", 1),
    "indented": TITLE + "\n" + wrapped(72, "\n", initial_indent="   "),
    **{f"wrapped at {width}": f"{TITLE}\n\n{wrapped(width)}" for width in (45, 60, 72, 80, 120)},
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_the_article_is_the_same(read, content):
    document = read(content)
    assert (document.title, document.text.splitlines()) == (TITLE, PARAGRAPHS)


def test_double_spaced_lines_are_joined(read):
    text = read(wrapped(60, "\n").replace("\n", "\n\n")).text
    assert text.replace("\n", " ") == " ".join(PARAGRAPHS)
    assert all(line.endswith(".") for line in text.splitlines())


def test_a_word_wrapped_at_its_hyphen_is_whole(read):
    assert read("It was a well-\nknown risk.").text == "It was a well-known risk."


@pytest.mark.parametrize(
    "lines",
    [
        ["Rain fell.", "Drains failed.", "Shops shut."],
        ["the room was clean .", "but the lift was slow .", "great view", "would stay again ."],
        ["battery lasts all day", "screen is far too dim in sunlight", "keys stick"],
        ["Take these:", "- a torch", "- dry socks", "- a map of the valley."],
        ["Rain fell.", "I"],
    ],
)
def test_a_sentence_a_line_stays_as_it_is(read, lines):
    document = read("\n".join(lines))
    assert (document.title, document.text.splitlines()) == ("", lines)


def test_a_lone_line_is_no_title(read):
    assert read("Rain fell all day").text == "Rain fell all day"


@pytest.mark.parametrize(
    "dateline",
    [
        "VELLPORT (AP) _ ",
        "ASH RIDGE, S.D. (AP) -- ",
        "VELLPORT, February 17 (Xinhua) -- ",
        "Vellport, 21 Jun (XINHUA) -- ",
        "VELLPORT, Jan 5 (Reuters) - ",
        "VELLPORT (Northwire) — ",
        "SÃO BRENO, Ostrel _ ",
        "VELLPORT—",
        "(CNN) -- ",
    ],
)
def test_datelines_stay_out(read, dateline):
    assert read(f"{dateline}The ferry sailed.").text == "The ferry sailed."


@pytest.mark.parametrize(
    "opening",
    [
        "NASA -- America's space agency -- said so.",
        "UNESCO -- which lists the site -- objected.",
        "Oda Fenn (Labour) -- Vellport's member -- resigned.",
        "The Associated Press (AP) -- a news agency -- said so.",
        "WARNING - Do not open the valve.",
        "COVID-19 closed the port.",
        "By Monday Oda Fenn had gone.",
        "By Royal Appointment.",
        "On the Web: nobody knows who you are.",
        "[The mayor] was not there.",
    ],
)
def test_real_words_are_not_taken_for_datelines_or_bylines(read, opening):
    assert read(f"{opening}\n\nRain fell.").text == f"{opening}\nRain fell."


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("2031-03-11-courier.txt", "2031-03-11"),
        ("wire_20310311.txt", "2031-03-11"),
        ("2031-13-45.txt", ""),
        ("03-11-2031.txt", ""),
        ("310311.txt", ""),
    ],
)
def test_the_date_in_a_file_name(read, name, date):
    assert read("Rain fell.", name).date == date


def test_wrapped_chinese_gains_no_spaces(read):
    text = "周二夜间，河水决堤，老城四百多户住宅被淹。工程师说：“我们曾两次警告市议会。”" * 4
    assert read(textwrap.fill(text, 27)).text == text
