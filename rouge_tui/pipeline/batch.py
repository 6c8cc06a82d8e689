"""The same work on every topic of a stream, where one topic's failure is its own."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from traceback import walk_tb

from rouge_tui.corpus import Topic, TopicSource
from rouge_tui.errors import RougeTuiError, UsageError
from rouge_tui.pipeline.inputs import Inputs
lazy from rouge_tui.pipeline import parallel


@dataclass(frozen=True)
class Failure:
    """Stands in a batch's results for a topic that has none."""

    id: str
    message: str

    def __str__(self) -> str:
        return self.message


type Work[Result] = Callable[[Topic], Result]
type Outcomes[Result] = Generator[Result | Failure]


@dataclass(frozen=True)
class Workers:
    """Where a batch runs: in this process, in `jobs` processes, or on a Dask cluster."""

    jobs: int = 1
    """-1 for one on each core."""
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs < 1 and self.jobs != -1:
            raise UsageError(f"jobs must be 1 or more, or -1 for every core, not {self.jobs}")
        if self.scheduler and self.jobs != 1:
            raise UsageError("give a number of jobs or a scheduler, not both")

    @property
    def in_process(self) -> bool:
        return self.jobs == 1 and not self.scheduler

    def sources(self, inputs: Inputs) -> Iterator[TopicSource]:
        return (inputs.absolute() if self.scheduler else inputs).sources()

    def run[Result](self, work: Work[Result], sources: Iterable[TopicSource]) -> Outcomes[Result]:
        """An outcome for each topic, in their order. Only a few topics are held at a time."""
        if self.in_process:
            return (attempt(work, source) for source in sources)
        if self.scheduler:
            return parallel.on_cluster(work, iter(sources), self.scheduler)
        return parallel.in_processes(work, iter(sources), self.jobs)


def attempt[Result](work: Work[Result], source: TopicSource) -> Result | Failure:
    where = ""  # The readers' messages name their files.
    try:
        topic = source.load()
        where = f"{source.id}: "
        return work(topic)
    except RougeTuiError as error:
        return Failure(source.id, f"{where}{error}")
    except MemoryError:
        return Failure(source.id, f"{source.id}: out of memory")
    except Exception as error:
        frame, line = list(walk_tb(error.__traceback__))[-1]
        place = f"{frame.f_globals.get('__name__')}:{line}"
        return Failure(source.id, f"{source.id}: a fault in rouge-tui: {error!r} at {place}")
