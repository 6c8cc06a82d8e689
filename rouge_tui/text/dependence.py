"""Whether an English sentence leans on the one before it.

Each rule looks first at the sentence's set of words, so that few sentences meet a pattern.
"""

import re
from collections.abc import Sequence

from rouge_tui.text.tokens import stop_words, word_set

_PERSONAL = word_set("he she him her his")
_PRONOUNS = _PERSONAL | word_set("they them their it its")
_OPENERS = _PRONOUNS | word_set(
    "hers theirs this that these those such both neither either each another others other "
    "but and or nor so yet however still also instead meanwhile meantime moreover furthermore "
    "further besides nevertheless nonetheless therefore thus hence consequently accordingly "
    "otherwise then similarly likewise conversely additionally alternatively indeed plus anyway "
    "afterward afterwards later earlier subsequently finally lastly rather again here worse "
    "elsewhere separately regardless which yes"
)
_OPENING_PHRASE = re.compile(
    r"In (?:addition,|fact|contrast|turn|response,|return,|all,|short|other words|any case)"
    r"|For (?:example|instance|one thing)|As a result,|At the same time|On the other hand"
    r"|(?:The|A) (?:latter|same|others?|rest|second|third|next)\b|The (?:former,|two\b|three\b)"
    r"|(?:Since|By|Until|Back|Even) then|After all|Even so|By contrast|Of course|If (?:so|not),"
    r"|(?:First|Second|Third|Next|Overall|In the end|Now),|On (?:one|the other) side|[AQ][:.] "
    r"|(?:One|Some|Many|Most|All|None|Few|Several|Half) (?:are|were|have|had|was|is|said|will)\b"
)
_CONNECTIVES = word_set(
    "however meanwhile moreover nevertheless nonetheless therefore though too instead likewise "
    "latter also then later example instance turn"
)
_INNER_CONNECTIVE = re.compile(
    r"\b(?:however|meanwhile|moreover|nevertheless|nonetheless|likewise|the latter)\b"
    r"|(?<=, )(?:though|too|therefore|instead|for example|for instance|in turn)(?=[,.])"
)
_EARLY_CONNECTIVES = word_set("also then later")
_DATING = word_set("this in on today than")
_DEMONSTRATIVES = word_set("this these those such that")
_PREPOSITIONS = word_set("in at of on for to from with during by after under since")
_NOT_POINTING = word_set(
    "who whose which that in with of on at from as a an year week month morning afternoon evening "
    "weekend summer winter spring fall autumn season century decade country"
)
_PERSON_ENDINGS = ("man", "er", "or", "ist", "ant", "ent", "ian", "al", "boy", "girl", "child")
_PLURAL_ENDINGS = ("s", "men", "eople", "olice", "hildren", "ouple", "amily", "roup", "rew")
_CLAUSE_JOINERS = word_set("and but while because although when after if")
_SPEAKER = re.compile(
    r"[,.!?]\W{0,2} (he|she|they|it) "
    r"(?:(?:has|had|also|later) )?"
    r"(?:told |(?:said|says?|adds|wrote|writes|\w+ed)(?=[.,]| (?:in|on|at|of) ))"
)
_QUOTED = re.compile(r"(?:\"|''|``|“).*?(?:\"|''|”)")
_NAMED_AFTER = re.compile(r"(?:After|Before|Since|During|In|Despite) (?:his|her) [^,]+, [A-Z]")
_PLACE_OR_DAY = re.compile(r"\b(?:[Ii]n|[Aa]t|[Oo]n) (?:the )?(?:[A-Z]\w+[ ,])+(?: [A-Z]\w+,)?")
_HARMLESS_IT = re.compile(
    r"\b(?:makes?|made|finds?|found|said|says) it\b|\bit (?:\w+ ){1,3}(?:to|that) "
)


def dependence(text: str, words: Sequence[str], opens_article: bool) -> str | None:
    """Why the sentence needs the one before, if it does. `words` are its tokens as written."""
    if words[0].lower() in _OPENERS:
        return f"opens with “{words[0]}”"
    if phrase := _OPENING_PHRASE.match(text, text.find(words[0])):
        return f"opens with “{phrase[0].rstrip(',')}”"
    if text[0] in "\"'`“" and not any(map(str.isalpha, _QUOTED.sub("", text))):
        return "quotes without naming the speaker"
    if opens_article:
        # Whatever its later words point at, it is not a sentence that was left out.
        return None
    held = set(words)
    if not held.isdisjoint(_CONNECTIVES) and (connective := _connective(text, words)):
        return f"follows on with “{connective}”"
    if not held.isdisjoint(_DEMONSTRATIVES) and (pointer := _pointer(words)):
        return f"points back with “{pointer}”"
    if not held.isdisjoint(_PRONOUNS) and (pronoun := _unexplained_pronoun(text, words)):
        return f"does not say who or what “{pronoun}” is"
    return None


def _connective(text: str, words: Sequence[str]) -> str | None:
    if found := _INNER_CONNECTIVE.search(text):
        return found[0]
    for at, word in enumerate(words[:-1]):
        # "later this year" and "then President" point at nothing in the text.
        dated = word != "also" and (words[at + 1] in _DATING or words[at + 1].istitle())
        if word in _EARLY_CONNECTIVES and not dated and _in_first_clause(words, at):
            return word
    return None


def _pointer(words: Sequence[str]) -> str | None:
    for at, word in enumerate(words[:-1]):
        points = word in _DEMONSTRATIVES and words[at + 1] not in _NOT_POINTING
        # Elsewhere "that" mostly opens a clause.
        points = points and (word != "that" or words[at - 1] in _PREPOSITIONS)
        if points and "as" not in words[at : at + 5] and _in_first_clause(words, at):
            return f"{word} {words[at + 1]}"
    return None


def _unexplained_pronoun(text: str, words: Sequence[str]) -> str | None:
    if speaker := _SPEAKER.search(text):
        return speaker[1]
    at, pronoun = next((at, word) for at, word in enumerate(words) if word in _PRONOUNS)
    before = [word for word in words[:at] if word.lower() not in stop_words()]
    if _NAMED_AFTER.match(text):
        explained = True
    elif pronoun in _PERSONAL:
        places = " ".join(_PLACE_OR_DAY.findall(text))
        named = any(word[0].isupper() and word not in places for word in before)
        explained = named or any(word.endswith(_PERSON_ENDINGS) for word in before)
    elif pronoun.startswith("the"):
        explained = "and" in words[:at] or any(word.endswith(_PLURAL_ENDINGS) for word in before)
    else:
        explained = len(before) > 1 or pronoun == "its" or bool(_HARMLESS_IT.search(text))
    return None if explained else pronoun


def _in_first_clause(words: Sequence[str], at: int) -> bool:
    """Later in a sentence, what a word leans on may well be in the sentence itself."""
    return at < 20 and _CLAUSE_JOINERS.isdisjoint(words[2:at])
