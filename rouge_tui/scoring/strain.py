"""How much a sentence asks of a reader who has not seen its article.

No sign here is sure enough to bar a sentence, so each is a cost in the objective.
"""

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.scoring.signals import token_mean
from rouge_tui.text.sources import Sources
from rouge_tui.text.tokens import stemmed

_SPEAKING = tuple(map(stemmed, ["said", "says", "told", "added", "according", "showed", "wrote"]))
_FIRST_AND_SECOND_PERSON = ("i", "me", "my", "we", "our", "you", "your")
_SHORT = 10
_RECENT_TOKENS = 80


def strain(sources: Sources, chances: Floats) -> Floats:
    """About 1 for each flaw. `chances` says which stems a summary will introduce anyway."""
    sentences = sources.sentences
    unknown = (1 - chances[sentences.stems.numbers]) ** 2
    leaning = _bare_names(sources) | _definite_mentions(sources)
    personal = _is_one_of(sources, _FIRST_AND_SECOND_PERSON) & ~sources.quotations.quoted
    speaks_personally = token_mean(sentences, personal) > 0
    unattributed = token_mean(sentences, _is_one_of(sources, _SPEAKING)) == 0
    nameless_quote = unattributed & (token_mean(sentences, sources.quotations.quoted) > 0.4)
    return np.asarray(
        np.bincount(sentences.sentence_of, leaning * unknown, len(sentences))
        + (min(_SHORT, sources.topic.words // 6) - sentences.lengths).clip(min=0) / 3
        # In reviews or letters, "I" is the rule and no surprise.
        + 2 * (speaks_personally | nameless_quote) * max(1 - 4 * speaks_personally.mean(), 0)
    )


def _bare_names(sources: Sources) -> Flags:
    """A subject or speaker named by a surname alone, as in "Vale said", after a fuller name."""
    sentences = sources.sentences
    stems, spellings = sentences.stems.numbers, sentences.spellings
    capital = spellings.spread(word.istitle() for word in spellings.distinct) > 0
    name = capital & ~sources.lexicon.stop[stems]
    run_on = name & _shifted(name, 1) & _spaced(sources)
    ends_name = name & ~_shifted(run_on, -1)
    surname = np.bincount(stems, ends_name & run_on) > 0
    speaking = _is_one_of(sources, _SPEAKING)
    opens = sentences.sentence_of != np.roll(sentences.sentence_of, 1)
    prominent = opens | _shifted(speaking, 1) | _shifted(speaking, -1)
    return np.asarray(ends_name & ~run_on & surname[stems] & prominent)


def _definite_mentions(sources: Sources) -> Flags:
    """ "The plan" with nothing to say which: as the subject, or for a word just used before."""
    sentences = sources.sentences
    stems, spellings = sentences.stems.numbers, sentences.spellings
    plain = spellings.spread(word.islower() for word in spellings.distinct) > 0
    noun = plain & ~sources.lexicon.stop[stems]
    after_the = _shifted(_is_one_of(sources, ("the",)), 1)
    specified = _is_one_of(sources, ("of", "that", "who", "which", "for")) | ~plain
    place = np.arange(len(stems)) - sentences.starts[sentences.sentence_of]

    order = np.argsort(stems, kind="stable")
    since_last_use = np.full(len(stems), len(stems))
    since_last_use[order[1:]] = np.where(np.diff(stems[order]), len(stems), np.diff(order))
    just_used = (place < since_last_use) & (since_last_use < place + _RECENT_TOKENS)

    speaker = _shifted(_is_one_of(sources, _SPEAKING), -1)
    definite = noun & after_the & ~_shifted(specified & _spaced(sources), -1)
    follows = sentences.position[sentences.sentence_of] > 0
    return np.asarray(definite & follows & ((place == 1) | speaker | just_used))


def _is_one_of(sources: Sources, stems: tuple[str, ...]) -> Flags:
    known = sources.sentences.stems
    flags = np.zeros(len(known.number_of), bool)
    flags[[known.number_of[stem] for stem in stems if stem in known.number_of]] = True
    return flags[known.numbers]


def _spaced(sources: Sources) -> Flags:
    """Only a space stands before the token."""
    gaps = sources.sentences.gaps
    return np.asarray(gaps.numbers == gaps.number_of.get(" "))


def _shifted(flags: Flags, by: int) -> Flags:
    """For each token, the flag of the one before (1) or after (-1)."""
    return np.roll(flags, by)
