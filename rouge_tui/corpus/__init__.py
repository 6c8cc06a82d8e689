"""Topics and documents, and a reader for each format that they come in."""

from rouge_tui.corpus.documents import read_summary
from rouge_tui.corpus.finding import find_topics, read_documents
from rouge_tui.corpus.locations import demo_corpus, is_input
from rouge_tui.corpus.records import topic_from_record
from rouge_tui.corpus.source import TopicSource
from rouge_tui.corpus.topic import DEFAULT_WORDS, Document, Topic

__all__ = [
    "DEFAULT_WORDS",
    "Document",
    "Topic",
    "TopicSource",
    "demo_corpus",
    "find_topics",
    "is_input",
    "read_documents",
    "read_summary",
    "topic_from_record",
]
