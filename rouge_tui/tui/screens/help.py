"""The keys that work where the user is, and what the marks mean."""

from collections import defaultdict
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

_VIEWS, _HERE, _ALL = "Views", "In this panel", "Everywhere"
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
        self._keys: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for node, binding, *_ in about.active_bindings.values():
            if binding.tooltip and node is not self.app:
                section = (
                    _HERE if node is about.focused else _VIEWS if binding.key.isdigit() else _ALL
                )
                keys = self._keys[section].setdefault(binding.tooltip, [])
                keys.append(self.app.get_key_display(binding))

    def contents(self) -> Iterable[Widget]:
        page = Page()
        page.show(list(self._blocks())[1:])
        return [page]

    def _blocks(self) -> Iterator[Block]:
        keys = {
            section: [
                (Text(" ".join(keys), "key"), about) for about, keys in self._keys[section].items()
            ]
            for section in (_VIEWS, _HERE, _ALL)
        }
        keys[_HERE] += [(Text(key, "key"), about) for key, about in _MOVING.items()]
        sections = {
            **{section: rows for section, rows in keys.items() if rows},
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
