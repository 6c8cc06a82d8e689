"""Which of a corpus's topics a model can learn from."""

from collections.abc import Callable, Iterable, Iterator

from rouge_tui.corpus import Topic, TopicSource
from rouge_tui.pipeline.batch import Failure, attempt


def teaching_topics(
    sources: Iterable[TopicSource],
    on_warning: Callable[[str], None],
    on_failure: Callable[[Failure], None],
) -> Iterator[Topic]:
    """Those with references. Each of the others is named."""
    for source in sources:
        topic = attempt(lambda loaded: loaded, source)
        if isinstance(topic, Failure):
            on_failure(topic)
            continue
        for warning in topic.warnings:
            on_warning(warning)
        if topic.references:
            yield topic
        else:
            on_warning(f"{topic.id}: no references; left out")
