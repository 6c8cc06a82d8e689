from pathlib import Path

import pytest

from rouge_tui.corpus import find_topics
from rouge_tui.pipeline.summarizer import Analysed


@pytest.fixture(scope="session")
def demo():
    """The demo corpus's topics by id."""
    sources = find_topics([Path(__file__).parents[2] / "demo_corpus"])
    return {source.id: Analysed.of(source.load()) for source in sources}
