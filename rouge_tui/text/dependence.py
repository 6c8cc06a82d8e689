"""Whether an English sentence leans on the one before it."""

import re
from collections.abc import Sequence

from rouge_tui.text.tokens import stop_words

_PRONOUNS = frozenset("he she they him her them his their".split())
_OPENING_WORDS = _PRONOUNS | frozenset(
    "it its hers theirs this that these those such both neither either each another others other "
    "but and or nor so yet however still also instead meanwhile moreover furthermore besides "
    "nevertheless nonetheless therefore thus hence consequently accordingly otherwise then "
    "similarly likewise conversely additionally indeed plus afterward afterwards later earlier "
    "subsequently finally rather again here worse".split()
)
_OPENING_PHRASES = re.compile(
    r"\W*(?:In (?:addition,|fact|contrast|turn|response,|return,|all,|other words|any (?:case|event))"
    r"|For (?:example|instance)|As a result,|At the same time|On the other hand|Even so|By contrast"
    r"|The (?:latter|former,|same|others?|rest|two)\b|Since then|By then|Until then|After all)"
)
_QUOTED = re.compile(r"(?:\"|''|``|“).*?(?:\"|''|”)")


def dependence(text: str, words: Sequence[str]) -> str | None:
    """Why the sentence needs the one before, if it does. `words` are its tokens as written."""
    if words[0].lower() in _OPENING_WORDS:
        return f"opens with “{words[0]}”"
    if phrase := _OPENING_PHRASES.match(text):
        return "opens with “" + phrase[0].strip(',`"“ ') + "”"
    if text[0] in "\"'`“" and not any(map(str.isalpha, _QUOTED.sub("", text))):
        return "quotes without naming the speaker"
    if not _PRONOUNS.isdisjoint(words):
        pronoun = next(word for word in words if word in _PRONOUNS)
        if not any(map(_may_be_named, words[: words.index(pronoun)])):
            return f"does not say who “{pronoun}” is"
        if speaker := re.search(r"[,.]\W{0,2} (he|she|they) (?:said|says|added|told|wrote)", text):
            return f"does not say who “{speaker[1]}” is"
    return None


def _may_be_named(word: str) -> bool:
    return word.lower() not in stop_words()
