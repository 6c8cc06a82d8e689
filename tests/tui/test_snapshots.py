"""After a change to the look: pytest tests/tui/test_snapshots.py --snapshot-update"""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from benchmarks.screenshot import picture

SIZES = pytest.mark.parametrize("size", [(80, 24), (200, 50)], ids=["80x24", "200x50"])
TOUR = {
    "summary": [],
    "sentences": ["2", "down"],
    "why": ["enter"],
    "articles": ["escape", "3"],
    "plot": ["4", "minus"],
    "gap": ["5"],
    "compare": ["g", "6"],
    "topic": ["7"],
    "help": ["question_mark"],
    "command": ["escape", "exclamation_mark"],
    "corpus": ["escape", "e"],
    "error": ["home", "enter"],
}


class Plain(SingleFileSnapshotExtension):
    # Syrupy 5 renamed this.
    file_extension = _file_extension = "txt"
    _write_mode = WriteMode.TEXT


class Picture(Plain):
    file_extension = _file_extension = "svg"


@SIZES
async def test_screens(launch, snapshot, size):
    screens = []
    async with launch(size=size, input_arguments=["corpus"]) as user:
        for name, keys in TOUR.items():
            await user.press(*keys)
            screens.append(f"# {name}\n{user.screen}\n")
    assert "\n".join(screens) == snapshot.use_extension(Plain)


@SIZES
async def test_colours(launch, snapshot, size):
    async with launch(size=size) as user:
        await user.press("2")
        assert picture(user.app) == snapshot(name="dark", extension_class=Picture)
        await user.press("T", "1")
        assert picture(user.app) == snapshot(name="light", extension_class=Picture)
