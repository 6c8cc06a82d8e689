"""Which of a corpus's topics a model can learn from."""

from collections.abc import Callable, Iterable, Iterator

from rouge_tui.corpus import Topic, TopicSource
from rouge_tui.errors import InputError
from rouge_tui.pipeline.batch import Failure, attempt


def teaching_topics(
    sources: Iterable[TopicSource],
    on_warning: Callable[[str], None],
    on_failure: Callable[[Failure], None],
) -> Iterator[Topic]:
    """Those with words and references. Each of the others is named."""
    for source in sources:
        topic = attempt(_with_words, source)
        if isinstance(topic, Failure):
            on_failure(topic)
            continue
        for warning in topic.warnings:
            on_warning(warning)
        if topic.references:
            yield topic
        else:
            on_warning(f"{topic.id}: no references; left out")


def _with_words(topic: Topic) -> Topic:
    if not any(letter.isalnum() for document in topic.documents for letter in document.text):
        raise InputError("the documents hold no words")
    return topic
