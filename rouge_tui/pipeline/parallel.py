"""A batch on several cores, through joblib, or on several machines, through Dask.

Topics go out in waves, so that a slow reader of the results holds back the input too.
"""

import logging
import os
import pickle
import signal
import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from itertools import islice
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

lazy from joblib import Parallel, delayed, effective_n_jobs

from rouge_tui.corpus import TopicSource
from rouge_tui.errors import InputError, UsageError
from rouge_tui.pipeline.batch import Failure, Outcomes, Work, attempt

_WAVE = 64
"""Topics for each worker in a wave: enough that little is lost in waiting for the last."""
_CONNECT_SECONDS = 10

_unpacked = lru_cache(maxsize=1)(pickle.loads)
"""A worker unpacks the work, with its models, only once."""


def in_processes[Result](
    work: Work[Result], sources: Iterator[TopicSource], jobs: int
) -> Outcomes[Result]:
    packed = pickle.dumps(work)
    while wave := list(islice(sources, _WAVE * effective_n_jobs(jobs))):
        yield from _run_wave(packed, wave, jobs)


def _run_wave(packed: bytes, wave: list[TopicSource], jobs: int) -> Outcomes[Any]:
    # joblib warns of the results that an interrupted batch leaves unused.
    warnings.filterwarnings("ignore", ".*adjusting the input task iterator", UserWarning)
    done, folder = 0, Path.cwd()
    try:
        with Parallel(jobs, return_as="generator") as parallel:
            with _interrupts_held():
                outcomes = parallel(delayed(_attempt_in)(folder, packed, one) for one in wave)
            for outcome in outcomes:
                yield outcome
                done += 1
    except BrokenExecutor:
        if len(wave) == 1:
            yield _killed(wave[0])
            return
        # Nothing says which topic the dead worker held, so each of the rest runs alone.
        for source in wave[done:]:
            yield from _run_wave(packed, [source], jobs)


def _attempt_in(folder: Path, packed: bytes, source: TopicSource) -> Any:
    # joblib keeps its workers between batches, and the caller may have moved since.
    os.chdir(folder)
    return attempt(_unpacked(packed), source)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started in here never see Ctrl-C, so only their parent reports it."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):
            # Started on demand, the tracker would unblock the signal.
            resource_tracker.ensure_running()
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def on_cluster[Result](
    work: Work[Result], sources: Iterator[TopicSource], address: str
) -> Outcomes[Result]:
    try:
        from distributed import Client
    except ImportError as error:
        raise UsageError("a scheduler needs Dask: install rouge-tui[cluster]") from error

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        with Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
            client.wait_for_workers(1)
            # As a task, unlike scattered data, the work outlives the worker that holds it.
            shared = client.submit(pickle.loads, pickle.dumps(work), pure=False)
            while wave := list(islice(sources, _WAVE * max(sum(client.nthreads().values()), 1))):
                yield from _submit_wave(client, shared, wave)
    except (OSError, ValueError, CancelledError) as error:
        raise InputError.at(address, f"cannot use the scheduler: {error}") from error


def _submit_wave(client: Any, work: Any, wave: list[TopicSource]) -> Outcomes[Any]:
    from distributed import KilledWorker

    futures = client.map(attempt, [work] * len(wave), wave, pure=False)
    for source, future in zip(wave, futures, strict=True):
        try:
            yield future.result()
        except KilledWorker:
            # Dask blames every topic that was waiting on the dead worker.
            yield from _submit_wave(client, work, [source]) if wave[1:] else [_killed(source)]


def _killed(source: TopicSource) -> Failure:
    return Failure(source.id, f"{source.id}: its worker was killed, perhaps for want of memory")
