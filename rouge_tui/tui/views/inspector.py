"""One sentence explained: its standing, its gain and its n-grams."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from rich.text import Text

from rouge_tui.pipeline.explain import Explanation, Run, Term, standing_of, verdict
from rouge_tui.tui.drawing import GLYPHS, bar, change, clipped, counted, dotted, lit, number, unit
from rouge_tui.tui.session import Session
from rouge_tui.tui.views.panel import Panel, note
from rouge_tui.tui.widgets.page import BLANK, Block, Page

type Piece = tuple[str, str]

_COLUMN = 46
_BARS_FROM = 56


class Inspector(Panel, Page):
    def depends_on(self) -> object:
        return self.session.sentence

    def build(self, *, rewind: bool) -> None:
        index = self.session.sentence
        if index is None:
            self.border_title = "Sentence"
            self.show([note("No sentence is under the cursor.")])
            return
        explanation = Explanation.of(self.run, index, self.session.n)
        self.border_title = title_of(self.run, index)
        blocks = [*overview(self.session, index, explanation), *terms(self.session, explanation)]
        self.show(blocks, rewind=True)


def title_of(run: Run, index: int) -> Text:
    words = counted(int(run.sentences.lengths[index]), "word")
    return dotted([run.place(index), words, Text(run.analysed.label(index), "muted")])


def overview(session: Session, index: int, explanation: Explanation) -> Iterator[Block]:
    run = session.run
    assert run
    standing = standing_of(run, index)
    glyph, ink = GLYPHS[standing]
    yield Block(lit(run.sentences.texts[index], session.highlights.sentence(index), session.marks))
    said = Text.assemble((standing.capitalize(), "heading"), f": {verdict(run, index)}.")
    yield Block(said, Text(f"{glyph} ", ink))
    if gains := _gains(explanation, session.n):
        yield Block(gains, Text("  Gain ", "muted"))
    if explanation.covered_by:
        shares = (
            f"{run.place(other)} has {count} of its {len(explanation.terms)}"
            if at == 0
            else f"{run.place(other)} has {count}"
            for at, (other, count) in enumerate(explanation.covered_by)
        )
        yield Block(dotted(shares), Text(f"  Shared {unit(session.n)}s ", "muted"))


def _gains(explanation: Explanation, n: int) -> Text:
    parts = []
    if explanation.gain is not None and explanation.alone is not None:
        objective = f"objective {number(explanation.gain)}"
        penalty = f", penalty {number(explanation.penalty)}" * bool(explanation.penalty)
        details = f" ({number(explanation.alone)} alone{penalty})"
        parts.append(Text.assemble(objective, (details, "muted")))
    if explanation.true_gain is not None:
        parts.append(Text.assemble(f"ROUGE-{n} ", change(explanation.true_gain)))
    return dotted(parts)


def terms(session: Session, explanation: Explanation) -> Iterator[Block]:
    if explanation.terms and session.run:
        yield BLANK
        yield Block(partial(_term_table, session.run, session.n, explanation.terms))


def _term_table(run: Run, n: int, terms: Sequence[Term], width: int) -> list[Text]:
    """In as many columns as fit, read downwards."""
    columns = max(width // _COLUMN, 1)
    room, rows = width // columns, ceil(len(terms) / columns)
    measures = run.measures[n]
    top = 1.0 if measures.weights is None else float(measures.weights.max(initial=1))
    bars = min((room - _COLUMN) // 2, 7) if room >= _BARS_FROM else 0
    references = len(run.topic.references)
    name_width = min(room - 26 - 2 * bars, 28)

    def weight(shown: str, share: float, ink: str) -> list[Piece]:
        figure = shown.rjust(6), ink if share >= 0.005 else "muted"
        return [figure, (" ", ""), bar(share, bars - 1, ink)] if bars else [figure]

    def row(name: Piece, predicted: list[Piece], true: list[Piece], *notes: Piece) -> Text:
        figures = predicted * (measures.weights is not None) + true * bool(references)
        line = Text.assemble((clipped(name[0], name_width), name[1]), *figures, "  ", *notes)
        line.truncate(room - 1, overflow="ellipsis", pad=True)
        return line

    def term_row(term: Term) -> Text:
        predicted, true = term.predicted or 0, term.true or 0
        shown = f"{predicted:.2f}" if top <= 1 else number(predicted)
        covers = " ".join(map(run.place, term.covered_by))
        return row(
            (term.text, "muted" if covers else ""),
            weight(shown, predicted / top, "predicted"),
            weight(f"{round(true * references)}/{references}", true, "oracle"),
            ("old " * term.old, "old"),
            (covers, "warn"),
        )

    predicted, true = ([(title.rjust(6) + " " * bars, "")] for title in ("Pred", "True"))
    heading = row((unit(n).capitalize(), ""), predicted, true, ("Covered by", ""))
    heading.stylize("heading")
    body = [list(map(term_row, terms[at::rows])) for at in range(rows)]
    return [Text(" ").join(line) for line in ([heading] * len(body[0]), *body)]
