"""Numbers, bars and lit sentences as styled text. Nothing here is ever read as markup."""

from collections.abc import Container, Iterable, Mapping

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from rouge_tui.pipeline.explain import Mark, Run, Span, Standing, merged, standing_of

GLYPHS = {
    Standing.CHOSEN: ("●", "chosen"),
    Standing.PINNED: ("◆", "pinned"),
    Standing.BANNED: ("✗", "bad"),
    Standing.SET_ASIDE: ("⊘", "muted"),
    Standing.LEFT_OUT: ("○", "muted"),
}
DEPENDENT = ("↳", "muted")
MARK_NAMES = {
    Mark.MATCH: "in references",
    Mark.ACROSS: "across sentences",
    Mark.REPEAT: "repeated",
    Mark.OLD: "old news",
}
DOT = (" · ", "muted")


def percent(share: float) -> str:
    return f"{100 * share:z.1f}"


def signed(share: float) -> str:
    return f"{100 * share:+z.1f}".replace("+0.0", "0.0").replace("-", "−")


def change(share: float, suffix: str = "") -> Text:
    """A change in recall, of which more is better."""
    shown = signed(share)
    return Text(shown + suffix, {"+": "good", "−": "bad"}.get(shown[0], "muted"))


def recalls(rouge: Mapping[int, float], changes: Mapping[int, float], shown: int = 0) -> Text:
    """ROUGE-n for each n, with its change where one is given. One n may stand out."""
    return dotted(
        Text.assemble(
            (f"ROUGE-{n} ", "" if n == shown else "muted"),
            (percent(recall), "key" if n == shown else ""),
            Text(" ") + change(changes[n]) if n in changes else "",
        )
        for n, recall in rouge.items()
    )


def number(value: float) -> str:
    """A score or an objective, whose scale is the method's own."""
    return f"{value:.0f}" if abs(value) >= 1000 else f"{value:.3g}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def unit(n: int) -> str:
    return "word" if n == 1 else "bigram"


def bar(share: float, width: int, ink: str) -> tuple[str, str]:
    full, half = divmod(round(2 * width * min(max(share, 0), 1)), 2)
    return ("━" * full + "╸" * half).ljust(width), ink


def clipped(text: str, width: int) -> str:
    """Exactly this wide."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def fitted(text: Text | str, width: int, *, right: bool = False) -> Text:
    """Exactly this wide."""
    cell = Text.assemble(text)
    cell.truncate(max(width, 0), overflow="ellipsis")
    (cell.pad_left if right else cell.pad_right)(width - cell.cell_len)
    return cell


def spread(left: Text, right: Text, width: int) -> Text:
    """Where both do not fit, the left gives way."""
    return fitted(left, width - right.cell_len - 1) + " " + right


def dotted(parts: Iterable[Text | str | None]) -> Text:
    return Text.assemble(DOT).join(Text.assemble(part) for part in parts if part)


def glyph(run: Run, index: int) -> Text:
    standing = standing_of(run, index)
    if standing is Standing.LEFT_OUT:
        return Text.assemble(DEPENDENT if index in run.plan.dependent else " ")
    return Text.assemble(GLYPHS[standing])


def lit(text: str, spans: Iterable[Span], marks: Container[Mark], ink: str = "") -> Text:
    drawn = Text.assemble((text, ink))
    for start, end, mark in merged(span for span in spans if span.mark in marks):
        drawn.stylize(mark.value, start, end)
    return drawn


def legend(marks: Container[Mark]) -> Text:
    return dotted(Text(name, mark.value) for mark, name in MARK_NAMES.items() if mark in marks)


def hint(words: str) -> Text:
    """The app's own words, with keys between backticks."""
    parts = enumerate(words.split("`"))
    return Text.assemble(*((part, "key" if at % 2 else "muted") for at, part in parts))
