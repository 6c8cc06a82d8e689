"""One sentence explained: its standing, its gain and its n-grams."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from rouge_tui.pipeline.explain import Explanation, Run, Term, standing_of, verdict
from rouge_tui.tui.drawing import GLYPHS, bar, change, counted, dotted, fitted, lit, number
from rouge_tui.tui.session import Session
from rouge_tui.tui.views.panel import Panel, note
from rouge_tui.tui.widgets.page import BLANK, Block, Page

_COLUMN = 46
_BARS_FROM = 62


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
        yield Block(dotted(shares), Text(f"  Shared {_unit(session.n)}s ", "muted"))


def _gains(explanation: Explanation, n: int) -> Text:
    parts = []
    if explanation.gain is not None and explanation.alone is not None:
        objective = f"objective {number(explanation.gain)}"
        parts.append(Text.assemble(objective, (f" ({number(explanation.alone)} alone)", "muted")))
    if explanation.true_gain is not None:
        parts.append(Text.assemble(f"true ROUGE-{n} ", change(explanation.true_gain)))
    return dotted(parts)


def terms(session: Session, explanation: Explanation) -> Iterator[Block]:
    if explanation.terms and session.run:
        yield BLANK
        yield Block(partial(_term_table, session.run, session.n, explanation.terms))


def _term_table(run: Run, n: int, terms: Sequence[Term], width: int) -> list[Text]:
    """In as many columns as fit, read downwards."""
    columns = max(width // _COLUMN, 1)
    room, rows = width // columns, -(-len(terms) // columns)
    measures = run.measures[n]
    top = 1.0 if measures.weights is None else float(measures.weights.max(initial=1))
    bars = 7 if room >= _BARS_FROM else 0
    references = len(run.topic.references)

    def weight(shown: str, share: float, ink: str) -> Text:
        cell = fitted(Text(shown, ink if share >= 0.005 else "muted"), 6, right=True)
        return cell + " " + bar(share, bars - 1, ink) if bars else cell

    def row(text: Text, predicted: Text, true: Text, notes: Text) -> Text:
        cells = [
            fitted(text, min(room - 26 - 2 * bars, 28)),
            *[predicted] * (measures.weights is not None),
            *[true] * bool(references),
        ]
        return fitted(Text.assemble(*cells, "  ", notes), room - 1) + " "

    def term_row(term: Term) -> Text:
        predicted, true = term.predicted or 0, term.true or 0
        covers = " ".join(map(run.place, term.covered_by))
        return row(
            Text(term.text, "muted" if covers else ""),
            weight(
                f"{predicted:.2f}" if top <= 1 else number(predicted), predicted / top, "predicted"
            ),
            weight(f"{round(true * references)}/{references}", true, "oracle"),
            Text.assemble(("old " * term.old, "old"), (covers, "warn")),
        )

    predicted, true = (Text(title.rjust(6) + " " * bars) for title in ("Pred", "True"))
    heading = row(Text(_unit(n).capitalize()), predicted, true, Text("Covered by"))
    heading.stylize("heading")
    lines = [Text().join(map(term_row, terms[at::rows])) for at in range(rows)]
    return [Text().join([heading] * -(-len(terms) // rows)), *lines]


def _unit(n: int) -> str:
    return "word" if n == 1 else "bigram"
