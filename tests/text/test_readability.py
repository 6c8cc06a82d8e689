import pytest

from rouge_tui.corpus import Document, Topic
from rouge_tui.text.readability import FRAGMENT, FURNITURE, HALF_QUOTATION, Readability
from rouge_tui.text.sources import Sources

LEAD = [f"The harbour board closed pier {number} after the storm." for number in range(8)]


def judged(*sentences):
    text = "\n".join([*LEAD, *sentences])
    return Readability.of(Sources(Topic("t", (Document("d", text),), words=30)))


@pytest.mark.parametrize(
    "sentence",
    [
        "He promised repairs by spring.",
        '"They knew about the cracks," said Ida Orr, a pilot.',
        "“But nobody listened,” Ida Orr said.",
        "This worried the fishing crews.",
        "As a result, ferries stayed in port.",
        "The board, however, denied any delay.",
        "The board also closed the fish market.",
        "Repairs would take a month, she said.",
        "Two ferries are still missing, he told a news conference.",
        "If tried in Marlow County, Ohio, she could face a fine.",
        "Engineers had warned of such damage for years.",
        "According to his report, the piles were rotten.",
        '"Nobody was hurt in the collapse."',
    ],
)
def test_a_sentence_that_leans_needs_the_one_before(sentence):
    assert list(judged(sentence).dependent) == [len(LEAD)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Ida Orr said she would resign from the board.",
        "The pilots left their boats at the inner quay.",
        "After his arrest, Tom Vale denied the charge.",
        "Norland said it would send two cranes.",
        "Storms such as Hilda come every ten years.",
        "The board will meet this week in Norhaven.",
        "The board paid those who lost a boat.",
        "The crew turned left, and the mast fell.",
    ],
)
def test_a_sentence_that_stands_alone_is_free(sentence):
    readability = judged(sentence)
    assert not readability.dependent
    assert not readability.set_aside


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Photo: waves break over the north pier.", FURNITURE),
        ("Ida Orr, left, inspects the pier on Monday.", FURNITURE),
        ("Tom Vale contributed to this report.", FURNITURE),
        ("By Ida Orr", FURNITURE),
        ('Orr said: "The wall is sound.', HALF_QUOTATION),
        ("Storm damage mounts along the coast", FRAGMENT),
        ("and the fish market next to the quay.", FRAGMENT),
        ("Who will pay for the repairs?", "a question"),
    ],
)
def test_what_cannot_stand_is_set_aside_with_its_reason(sentence, reason):
    assert judged(sentence).set_aside == {len(LEAD): reason}


def test_what_leans_on_a_sentence_set_aside_is_set_aside_too():
    readability = judged("Who will pay for the repairs?", "That is still an open matter.")
    assert list(readability.set_aside) == [len(LEAD), len(LEAD) + 1]


def test_text_that_never_uses_capitals_or_stops_is_not_all_fragments():
    text = "the battery lasts all day\nscreen is easy to read\ncharging takes far too long"
    assert not Readability.of(Sources(Topic("t", (Document("d", text),)))).set_aside
