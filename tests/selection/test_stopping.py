import signal
import subprocess
from itertools import count

import pytest

from rouge_tui.control import Control
from rouge_tui.errors import RougeTuiError
from rouge_tui.selection import SELECTORS, handover, select, worker
from tests.selection.cases import is_allowed, large_problem, random_problem

HARD = random_problem(0, "pairwise", "none", size=65, budget=200)
"""Takes a general solver far longer than these tests wait."""


@pytest.fixture
def workers(monkeypatch):
    """The processes started. None is, unless `isolated` asks for one."""
    started, start = [], subprocess.Popen

    def record(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(handover, "MOST_ENTRIES_IN_PROCESS", 10**9)
    monkeypatch.setattr(worker.subprocess, "Popen", record)
    return started


def once_highs_has_a_bound(react):
    def on_progress(progress):
        if progress.stage == "HiGHS" and progress.bound is not None:
            react()

    return on_progress


@pytest.mark.parametrize("selector", SELECTORS)
@pytest.mark.parametrize("control", [Control(cancelled=lambda: True), Control().within(0)])
@pytest.mark.parametrize("size", [40, 700])
def test_a_run_stopped_at_once_still_has_a_summary(selector, control, size):
    problem = large_problem("coverage", size, budget=40)
    selection = select(problem, selector, control=control)
    assert selection.value > 0
    assert is_allowed(problem, selection.chosen)
    assert not selection.optimal


@pytest.mark.parametrize("kind", ["coverage", "signed-caps", "pairwise"])
def test_a_cancel_at_any_moment_claims_no_more_than_is_true(kind):
    problem = large_problem(kind, size=100, budget=20)
    optimum = select(problem).value
    for moment in range(0, 120, 5):
        polls = count()
        selection = select(problem, control=Control(cancelled=lambda: next(polls) >= moment))  # noqa: B023
        assert selection.chosen and is_allowed(problem, selection.chosen)
        assert selection.bound >= optimum - 1e-7
        assert not selection.optimal or selection.value == pytest.approx(optimum)


@pytest.mark.parametrize("isolated", [False, True])
def test_a_cancelled_solver_is_not_called_optimal(isolated, workers):
    seen = []
    control = Control(once_highs_has_a_bound(lambda: seen.append(1)), lambda: bool(seen))
    selection = select(HARD, solver="HiGHS", control=control, isolated=isolated)
    assert (selection.engine, selection.optimal) == ("HiGHS", False)
    assert selection.bound > selection.value >= select(HARD, "submodular").value
    assert is_allowed(HARD, selection.chosen)
    assert [process.poll() is not None for process in workers] == [True] * isolated


@pytest.mark.parametrize("isolated", [False, True])
def test_ctrl_c_leaves_no_solver_running(isolated, workers, request):
    # A test run in the background starts with Ctrl-C ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    unsent = [signal.SIGINT]
    control = Control(once_highs_has_a_bound(lambda: unsent and signal.raise_signal(unsent.pop())))
    with pytest.raises(KeyboardInterrupt):
        select(HARD, solver="HiGHS", control=control, isolated=isolated)
    assert [process.poll() is not None for process in workers] == [True] * isolated


@pytest.mark.parametrize("isolated", [False, True])
def test_a_solver_out_of_time_is_not_called_optimal(isolated, workers):
    selection = select(HARD, solver="HiGHS", control=Control().within(0.1), isolated=isolated)
    assert selection.chosen and is_allowed(HARD, selection.chosen)
    assert not selection.optimal


def test_a_worker_that_dies_is_reported(workers):
    control = Control(once_highs_has_a_bound(lambda: workers[0].kill()))
    with pytest.raises(RougeTuiError, match="ended without an answer"):
        select(HARD, solver="HiGHS", control=control, isolated=True)
