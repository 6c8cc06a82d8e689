"""The keys that work where the user is, and what the marks mean."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from rouge_tui.pipeline.explain import Mark, Standing
from rouge_tui.tui.drawing import DEPENDENT, GLYPHS, MARK_NAMES, fitted
from rouge_tui.tui.screens.dialog import Dialog
from rouge_tui.tui.widgets.page import BLANK, Block, Page

_MOVING = {
    "↑ ↓ j k": "Move; also page up, page down, home and end",
    "tab": "Go to the next panel",
    "^p": "Find any command by name",
}
_GLYPHS = {
    GLYPHS[Standing.CHOSEN]: "In the summary",
    GLYPHS[Standing.PINNED]: "Pinned by you",
    GLYPHS[Standing.BANNED]: "Banned by you",
    GLYPHS[Standing.SET_ASIDE]: "Set aside by the method, which says why",
    DEPENDENT: "Comes only with the sentence before it",
}
_HIGHLIGHTS = {
    Mark.MATCH: "A hit that ROUGE counts",
    Mark.ACROSS: "A hit that straddles two sentences of the summary",
    Mark.REPEAT: "Also in another sentence of the summary",
    Mark.OLD: "Also in the background",
}
_TERMS = {
    "D3:0": "The third document's first sentence",
    "Pred": "What the method expects: a sentence's recall in percent, or an n-gram's weight",
    "Oracle": "A sentence's true recall, in percent",
    "True": "How many of the references have an n-gram",
    "Gain": "What a sentence adds to the rest of the summary",
    "Hits": "The matches with the references that an n-gram would add",
    "In": "How many sentences have an n-gram",
}


class HelpDialog(Dialog):
    """Made from the bindings themselves, so that it cannot fall out of step with them."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "close", show=False)]

    def __init__(self, about: Screen[None]) -> None:
        super().__init__("Help")
        self._keys: dict[bool, dict[str, list[str]]] = {True: {}, False: {}}
        for node, binding, *_ in about.active_bindings.values():
            if binding.tooltip and node is not self.app:
                keys = self._keys[node is about.focused].setdefault(binding.tooltip, [])
                keys.append(self.app.get_key_display(binding))

    def contents(self) -> Iterable[Widget]:
        page = Page()
        page.show(list(self._blocks())[1:])
        return [page]

    def _blocks(self) -> Iterator[Block]:
        here, anywhere = (
            [(Text(" ".join(keys), "key"), about) for about, keys in self._keys[local].items()]
            for local in (True, False)
        )
        sections = {
            "In this panel": here + [(Text(keys, "key"), about) for keys, about in _MOVING.items()],
            "Everywhere": anywhere,
            "Sentences": [(Text(*glyph), about) for glyph, about in _GLYPHS.items()],
            "Highlights": [
                (Text(MARK_NAMES[m], m.value), about) for m, about in _HIGHLIGHTS.items()
            ],
            "Terms": [(Text(term), about) for term, about in _TERMS.items()],
        }
        for title, rows in sections.items():
            yield from (BLANK, Block(Text(title, "heading")))
            width = max(9, *(name.cell_len for name, _ in rows))
            yield from (Block(Text(about), fitted(name, width) + "  ") for name, about in rows)
