"""Styled text to segments.

Rich's own cropping, joining and rendering copy a text at each step. Through them, a page of the
sentence table takes longer than a key may.
"""

from collections.abc import Iterable
from itertools import pairwise

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

type Cell = Text | str | tuple[str, str]
"""A pair is a string and its ink."""


class Painter:
    """Good for one theme, whose inks it remembers."""

    def __init__(self, console: Console, paper: Style) -> None:
        self.paper, self._console = paper, console
        self._mixed: dict[tuple[str | Style, ...], Style] = {}

    def style(self, *inks: str | Style) -> Style:
        if inks not in self._mixed:
            layers = (self._console.get_style(ink) for ink in inks if ink)
            self._mixed[inks] = sum(layers, self.paper)
        return self._mixed[inks]

    def cell(self, cell: Cell, width: int, right: bool = False) -> list[Segment]:
        """Exactly this wide."""
        if isinstance(cell, Text):
            plain, ink, spans = cell.plain, cell.style, cell.spans
        else:
            (plain, ink), spans = (cell, "") if isinstance(cell, str) else cell, []
        if cell_len(plain) > width:
            plain = plain.rstrip()
        if cell_len(plain) > width:
            plain = set_cell_size(plain, width - 1) + "…" if width > 0 else ""
        edges = {0, len(plain), *(at for span in spans for at in span[:2] if at < len(plain))}
        segments = [
            Segment(
                plain[start:end],
                self.style(ink, *(s.style for s in spans if s.start <= start < s.end)),
            )
            for start, end in pairwise(sorted(edges))
        ]
        padding = [Segment(" " * (width - cell_len(plain)), self.paper)]
        return padding + segments if right else segments + padding

    def lit(self, segments: Iterable[Segment]) -> list[Segment]:
        """Under the cursor, which leaves a highlight's own background alone."""
        return [
            Segment(text, self.style(style, "cursor"))
            if style and style.bgcolor == self.paper.bgcolor
            else Segment(text, style)
            for text, style, _ in segments
        ]

    def joined(self, segments: Iterable[Segment]) -> list[Segment]:
        """As few segments as look the same, since each costs an escape code of 40 bytes."""
        joined: list[Segment] = []
        for segment in segments:
            text, style, _ = segment
            if not text:
                continue
            last = joined[-1].style if joined else None
            is_gap = style is self.paper and text.isspace()
            if last and (style is last or (is_gap and self._leaves_gaps_blank(last))):
                joined[-1] = Segment(joined[-1].text + text, last)
            else:
                joined.append(segment)
        return joined

    def _leaves_gaps_blank(self, style: Style) -> bool:
        return not (style.underline or style.reverse) and style.bgcolor == self.paper.bgcolor

    def row(self, cells: Iterable[tuple[Cell, int, bool]]) -> list[Segment]:
        gap = Segment(" ", self.paper)
        return [segment for cell in cells for segment in (gap, *self.cell(*cell))][1:]
