import pytest

from rouge_tui.corpus import find_topics


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder, and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def load():
    return lambda *paths, **options: [source.load() for source in find_topics(paths, **options)]


@pytest.fixture
def read(write, load):
    """The one document that a file of this content holds."""

    def read(content, name="article.txt"):
        [topic] = load(write(name, content))
        [document] = topic.documents
        return document

    return read
