"""Tables and plots, and their places in the page of results."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rouge_tui.files import write_atomically


@dataclass(frozen=True)
class Plot:
    across: str
    up: str
    lines: Mapping[str, tuple[Sequence[float], Sequence[float]]]
    levels: Mapping[str, float]

    def save(self, path: Path) -> None:
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        figure = Figure(figsize=(6, 3.4), layout="constrained")
        axes = figure.subplots()
        for label, (xs, ys) in self.lines.items():
            axes.plot(xs, ys, marker="o", markersize=3, label=label)
        for index, (label, level) in enumerate(self.levels.items()):
            axes.axhline(level, linestyle="--", linewidth=1, color=f"C{index}", label=label)
        axes.set(xlabel=self.across, ylabel=self.up)
        figure.legend(loc="outside upper center", ncols=2, frameon=False)
        # Text stays text, and the same figures give the same bytes.
        with rc_context({"svg.fonttype": "none", "svg.hashsalt": path.name}):
            figure.savefig(path, metadata={"Date": None, "Creator": None})


@dataclass(frozen=True)
class Exhibit:
    title: str
    """It also marks the exhibit's place in the page, as `<!-- title -->` up to `<!-- end -->`."""
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    plot: Plot | None = None

    def markdown(self) -> str:
        widths = [max(3, *map(len, cells)) for cells in zip(self.headings, *self.rows, strict=True)]
        lines = [self.headings, ["-" * width for width in widths], *self.rows]
        return "\n".join(
            f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in lines
        )


def beside(ours: str, published: object) -> str:
    return ours if published is None else f"{ours} ({published})"


def publish(exhibit: Exhibit, page: Path) -> None:
    content = exhibit.markdown()
    if exhibit.plot:
        image = Path(page.stem, re.sub(r"\W+", "-", exhibit.title.lower()) + ".svg")
        (page.parent / image.parent).mkdir(exist_ok=True)
        exhibit.plot.save(page.parent / image)
        content = f"![{exhibit.plot.up} by {exhibit.plot.across}]({image.as_posix()})\n\n{content}"
    opening, closing = f"<!-- {exhibit.title} -->", "<!-- end -->"
    before, _, rest = page.read_text("utf-8").partition(opening)
    after = rest.partition(closing)[2]
    write_atomically(page, f"{before}{opening}\n\n{content}\n\n{closing}{after}")
