"""Make the README's picture of the app, from the demo corpus.

python -m benchmarks.screenshot [docs/app.svg]
"""

import argparse
import asyncio
import os
import re
from pathlib import Path

from textual.app import App
from textual.pilot import Pilot

from rouge_tui.corpus import demo_corpus, find_topics
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.tui import RougeApp

TOPIC, SIZE, KEYS = "bridge-collapse", (160, 42), ("2", "home")
_FONTS = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace'


async def settle(pilot: Pilot[None]) -> None:
    """Wait for all background work, and for the work that it starts in turn."""
    await pilot.pause()
    while pilot.app.workers:
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()


def picture(app: App[None]) -> str:
    """The screen as an SVG that asks for no remote font, and that is the same on every run."""
    svg = re.sub(r"\s*@font-face \{.*?\}", "", app.export_screenshot(simplify=True), flags=re.S)
    svg = re.sub(r"\s*<!--.*?-->", "", svg)
    # Viewers that ignore `textLength` need the spaces kept, and a font as wide as a cell.
    svg = svg.replace("Fira Code, monospace", _FONTS).replace(
        "font-size: 20px", "font-size: 20.26px"
    )
    svg = svg.replace("<text ", '<text xml:space="preserve" ')
    return re.sub(r"terminal-\d+", "terminal", svg)


async def take() -> str:
    app = RougeApp(find_topics([demo_corpus()]), summarizer=Summarizer(), topic=TOPIC)
    async with app.run_test(size=SIZE) as pilot:
        await settle(pilot)
        await pilot.press(*KEYS)
        await settle(pilot)
        return picture(app)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=Path("docs/app.svg"))
    output = parser.parse_args().output
    os.environ.pop("NO_COLOR", None)
    os.environ["TEXTUAL_THEME"] = "rouge-dark"
    output.write_text(asyncio.run(take()), encoding="utf-8")


if __name__ == "__main__":
    main()
