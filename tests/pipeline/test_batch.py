import os
import subprocess
import sys
from functools import partial
from itertools import count, islice
from operator import attrgetter
from pathlib import Path

import pytest

import rouge_tui
from rouge_tui.corpus import Topic, TopicSource
from rouge_tui.errors import InputError, UsageError
from rouge_tui.pipeline.batch import Failure, Workers
from rouge_tui.pipeline.inputs import Inputs

topic_id = attrgetter("id")


def source(id):
    return TopicSource(str(id), partial(Topic, "", ()))


def fatal(id):
    return TopicSource(id, partial(os._exit, 1))


@pytest.fixture(scope="module")
def scheduler():
    dask, distributed = pytest.importorskip("dask"), pytest.importorskip("distributed")
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address=None,
        ) as cluster,
    ):
        yield cluster.scheduler_address


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_corpus_streams_in_order(jobs):
    numbers = count()
    outcomes = Workers(jobs).run(topic_id, map(source, numbers))
    assert list(islice(outcomes, 300)) == list(map(str, range(300)))
    outcomes.close()
    assert next(numbers) < 500


def test_a_killed_worker_loses_only_its_own_topic():
    unreadable = TopicSource.failing("c", InputError("c.txt: cannot read"))
    a, b, c, d = Workers(2).run(topic_id, [source("a"), fatal("b"), unreadable, source("d")])
    assert (a, c, d) == ("a", Failure("c", "c.txt: cannot read"), "d")
    assert b.id == "b" and "killed" in b.message


def test_workers_follow_their_caller_to_another_folder(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        Path("story.txt").write_text(name)
        [[document]] = Workers(2).run(
            attrgetter("documents"), Inputs([Path("story.txt")]).sources()
        )
        assert document.text == name


def test_a_cluster_gives_the_same_results(scheduler, monkeypatch):
    monkeypatch.chdir(rouge_tui.demo_corpus())
    there, here = (
        [one.to_record() for one in rouge_tui.summarize_all(".", scheduler=address)]
        for address in (scheduler, None)
    )
    assert there == here and len(here) > 1
    systems = ["lead", "icsi"]
    assert rouge_tui.evaluate(".", systems, scheduler=scheduler) == rouge_tui.evaluate(".", systems)


def test_the_command_runs_on_a_cluster(scheduler):
    command = [sys.executable, "-m", "rouge_tui", "summarize", "ferry-strike", "ship-burial"]
    there, here = (
        subprocess.run([*command, *more], capture_output=True, cwd=rouge_tui.demo_corpus())
        for more in (["--scheduler", scheduler], [])
    )
    assert (there.returncode, there.stdout, there.stderr) == (0, here.stdout, b"")


def test_a_cluster_outlives_a_killed_worker(scheduler):
    a, b, c = Workers(scheduler=scheduler).run(topic_id, [source("a"), fatal("b"), source("c")])
    assert (a, c) == ("a", "c") and "killed" in b.message


def test_a_scheduler_that_cannot_be_used_gets_one_line(monkeypatch):
    pytest.importorskip("distributed")
    with pytest.raises(InputError, match=r"^nonsense://: cannot use the scheduler"):
        list(Workers(scheduler="nonsense://").run(topic_id, []))
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UsageError, match=r"install rouge-tui\[cluster\]"):
        list(Workers(scheduler="nonsense://").run(topic_id, []))
