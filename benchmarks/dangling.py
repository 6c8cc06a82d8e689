"""The share of summary sentences of TAC 2010 that lean on a sentence which was left out.

A sentence dangles if a pronoun, demonstrative or connective in it points outside it, and the
sentence before it in its article is not straight before it in the summary. This check reads a
dependency parser's tags and trees, and shares no rule with the readability constraint. It resolves
no references, so it errs both ways: read what --list prints.

The parser's model comes from `python -m spacy download en_core_web_sm`, or from conda-forge as
spacy-model-en_core_web_sm; for the latter, give --model the folder that holds config.cfg.
"""

from collections.abc import Iterator
from pathlib import Path

import click
import spacy  # type: ignore[import-not-found, unused-ignore]
from spacy.tokens import Doc, Token  # type: ignore[import-not-found, unused-ignore]
from threadpoolctl import threadpool_limits

from benchmarks.corpora import load
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.summary import Summary

CORPORA = ("tac2010-a", "tac2010-b")
METHODS = ("expected", "expected,readable=off", "icsi")
_TIMES = ("DATE", "TIME")


def cut_off(summary: Summary) -> Iterator[str]:
    """The sentences that have one before them in their article, but do not follow it here."""
    before = None
    for sentence in summary.sentences:
        if sentence.position and before != (sentence.document, sentence.position - 1):
            yield sentence.text
        before = sentence.document, sentence.position


def pointer(sentence: Doc) -> Token | None:
    """The first word that points outside the sentence."""
    rules = (_is_loose_pronoun, _is_loose_demonstrative, _is_connective)
    return next((word for word in sentence if any(rule(word) for rule in rules)), None)


def _is_loose_pronoun(word: Token) -> bool:
    if word.tag_ not in ("PRP", "PRP$") or "Person=2" in word.morph:
        return False
    if "Person=1" in word.morph:  # It needs a speaker, and so a reported clause.
        return not any(other.dep_ in ("ccomp", "parataxis") for other in word.doc)
    beside = {child.dep_ for child in word.head.children}
    if "Gender=Neut" in word.morph and beside & {"acomp", "attr"} and beside & {"ccomp", "xcomp"}:
        return False  # It is hard to say.
    fronted = (up.head for up in word.ancestors if up.dep_ in ("advcl", "prep") and up < up.head)
    ahead = [child for verb in fronted for child in verb.lefts if child.dep_.startswith("nsubj")]
    return not any(_agrees(noun, word) for noun in [*word.doc[: word.i], *ahead])


def _agrees(noun: Token, pronoun: Token) -> bool:
    if noun.pos_ not in ("NOUN", "PROPN") or noun.dep_ == "compound" or noun.ent_type_ in _TIMES:
        return False
    if "Number=Plur" in pronoun.morph:
        return bool("Number=Plur" in noun.morph or noun.conjuncts or noun.ent_type_ == "ORG")
    if "Number=Plur" in noun.morph:
        return False
    if "Gender=Neut" in pronoun.morph:
        return bool(noun.ent_type_ != "PERSON")
    reported = noun.head.dep_ == "ccomp" and pronoun.head == noun.head.head  # X fell, he said.
    return bool(noun.ent_type_ == "PERSON" or noun.dep_.startswith("nsubj")) and not reported


def _is_loose_demonstrative(word: Token) -> bool:
    if word.tag_ != "DT" or "PronType=Dem" not in word.morph or word.ent_type_ in _TIMES:
        return False
    if any(child.dep_ in ("relcl", "acl", "prep", "amod") for child in word.rights):
        return False  # Those who stayed.
    # A clause before it can be what it points at, unless that clause holds or only reports it.
    above = set(word.ancestors)
    return not any(v.pos_ == "VERB" and v not in above for v in word.doc[: word.i])


def _is_connective(word: Token) -> bool:
    if any(earlier.is_alpha or earlier.like_num for earlier in word.doc[: word.i]):
        return False
    if word.dep_ == "cc":
        return True
    # A bare adverb that opens the clause, and tells neither when nor how.
    bare = word.tag_ == "RB" and word.dep_ == "advmod" and not any(w.is_alpha for w in word.rights)
    of_clause = word.head.pos_ in ("VERB", "AUX") and word.head.dep_ in ("ROOT", "ccomp")
    return bool(bare and of_clause and word.ent_type_ not in _TIMES and word.text[-2:] != "ly")


@click.command(help=__doc__)
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", default="en_core_web_sm", show_default=True, help="A name or a folder.")
@click.option("--list", "listed", is_flag=True, help="Print each flagged sentence.")
def main(corpora: Path, model: str, listed: bool) -> None:
    try:
        parser = spacy.load(model)
    except OSError as error:
        raise click.UsageError(f"cannot load the model {model!r}; see --help") from error
    topics = [Analysed.of(topic) for name in CORPORA for topic in load(corpora, name)]
    with threadpool_limits(1):
        for method in METHODS:
            summaries = list(map(Summarizer(method).summarize, topics))
            parsed = parser.pipe(text for summary in summaries for text in cut_off(summary))
            found = [word for word in map(pointer, parsed) if word is not None]
            total = sum(len(summary.sentences) for summary in summaries)
            click.echo(f"{method}: {len(found)} of {total} dangle, {len(found) / total:.1%}")
            for word in found if listed else ():
                click.echo(f"  [{word.text}] {word.doc.text}")


if __name__ == "__main__":
    main()
