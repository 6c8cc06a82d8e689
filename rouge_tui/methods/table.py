"""Every method by name, and how `NAME[:SELECTOR][,key=value...]` is read."""

from rouge_tui.errors import UsageError
from rouge_tui.methods.base import Method
from rouge_tui.methods.expected import Expected
from rouge_tui.methods.icsi import Icsi
from rouge_tui.methods.lead import Lead
from rouge_tui.methods.lexrank import LexRank
from rouge_tui.methods.options import options_of
from rouge_tui.methods.oracle import OracleR1, OracleR2
from rouge_tui.methods.sfour import Sfour
from rouge_tui.methods.supplied import Supplied
from rouge_tui.methods.svr import SvrR1, SvrR2
from rouge_tui.methods.tfidf import TfIdf
from rouge_tui.methods.update import Mmr, Rerank, SupervisedIlp
from rouge_tui.methods.upper_bound import UpperBound
from rouge_tui.selection import Selector

DEFAULT_METHOD = "expected"
METHODS: dict[str, type[Method]] = {
    method.name: method
    for method in (
        Expected,
        SvrR1,
        SvrR2,
        TfIdf,
        LexRank,
        Lead,
        Icsi,
        Sfour,
        SupervisedIlp,
        Rerank,
        Mmr,
        OracleR1,
        OracleR2,
        UpperBound,
        Supplied,
    )
}


def parse_method(typed: str) -> tuple[Method, Selector]:
    head, *settings = (part.strip() for part in typed.split(","))
    name, _, wanted = head.partition(":")
    if name not in METHODS:
        raise UsageError(f"unknown method {name!r}; choose from {', '.join(METHODS)}")
    kind = METHODS[name]
    selector = next((own for own in reversed(kind.selectors) if wanted in ("", own)), None)
    if selector is None:
        raise UsageError(f"{name} has no selector {wanted!r}; it has {', '.join(kind.selectors)}")

    options, values = options_of(kind), {}
    for setting in settings:
        key, _, text = (part.strip() for part in setting.partition("="))
        if key not in options:
            raise UsageError(f"{name} has no key {key!r}; it has {', '.join(options)}")
        values[key] = options[key].parse(key, text)
    for key, option in options.items():
        if option.default == "" and not values.get(key):
            raise UsageError(f"{name} needs {key}, as in {name},{key}=...")
    return kind(**values), selector
