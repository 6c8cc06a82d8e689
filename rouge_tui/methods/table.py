"""Every method by name, and how `NAME[:SELECTOR][,key=value...]` is read."""

from rouge_tui.errors import UsageError
from rouge_tui.methods.base import Method
from rouge_tui.methods.expected import Expected
from rouge_tui.methods.icsi import Icsi
from rouge_tui.methods.lead import Lead
from rouge_tui.methods.lexrank import LexRank
from rouge_tui.methods.options import options_of
from rouge_tui.methods.oracle import OracleR1, OracleR2
from rouge_tui.methods.tfidf import TfIdf
from rouge_tui.methods.upper_bound import UpperBound
from rouge_tui.selection import Selector

DEFAULT_METHOD = "expected"
METHODS: dict[str, type[Method]] = {
    method.name: method
    for method in (
        Expected,
        TfIdf,
        LexRank,
        Lead,
        Icsi,
        OracleR1,
        OracleR2,
        UpperBound,
    )
}


def parse_method(typed: str) -> tuple[Method, Selector]:
    head, *settings = (part.strip() for part in typed.split(","))
    name, _, selector = head.partition(":")
    if name not in METHODS:
        raise UsageError(f"unknown method {name!r}; choose from {', '.join(METHODS)}")
    kind = METHODS[name]
    selector = selector or kind.selectors[-1]
    if selector not in kind.selectors:
        raise UsageError(f"{name} has no selector {selector!r}; it has {', '.join(kind.selectors)}")

    options, values = options_of(kind), {}
    for setting in settings:
        key, _, text = (part.strip() for part in setting.partition("="))
        if key not in options:
            raise UsageError(f"{name} has no key {key!r}; it has {', '.join(options)}")
        values[key] = options[key].parse(key, text)
    return kind(**values), selector
