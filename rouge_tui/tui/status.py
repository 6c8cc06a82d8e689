"""The lines above and below the panels: which topic, which settings, how good, how far along."""

from rich.text import Text

from rouge_tui.pipeline.explain import Difference, Request, Run
from rouge_tui.tui.drawing import counted, dotted, hint, number, recalls, spread
from rouge_tui.tui.jobs import Job
from rouge_tui.tui.session import Session
from rouge_tui.tui.widgets.lines import clickable

_SPINNER = "◐◓◑◒"


def method_of(request: Request) -> str:
    """The method as it would be typed, with its selector spelled out."""
    summarizer = request.summarizer
    _, comma, keys = summarizer.method.partition(",")
    return f"{summarizer.scorer.name}:{summarizer.selector}{comma}{keys}"


def marks_of(request: Request) -> list[Text]:
    marks = (request.pinned, "pinned", "pinned"), (request.banned, "banned", "bad")
    return [Text(f"{len(indices)} {name}", ink) for indices, name, ink in marks if indices]


def title_line(session: Session, width: int) -> Text:
    survey, run = session.survey, session.run
    left = Text("rouge-tui", "key")
    if session.position is not None:
        rank = survey.rank_of(session.position, session.n) + 1
        order = "worst " * (session.position < len(survey.outcomes))
        place = f" {order}{rank:,}/{len(survey.sources):,}{'' if survey.complete else '+'}  "
        topic = Text.assemble((session.topic_id, "heading"), (place, "muted"))
        about = (run.topic.title or run.topic.query) if run else ""
        left = Text.assemble(left, "  ", clickable(topic, "screen.topics"), about)
    return spread(left, clickable(Text(method_of(session.request)), "screen.method"), width)


def status_line(session: Session, width: int) -> Text:
    run, job = session.run, session.busy
    # Work that ends at once would only make the line flicker.
    if job and job is not session.evaluating and (job.seconds > 0.1 or not (run and run.summary)):
        return progress_line(job, width)
    if not (run and run.summary):
        return Text("✗ no summary", "bad") if session.error else Text()
    words = f"{run.summary.words}/{run.budget} words"
    warnings = len(run.summary.warnings)
    left = [
        _proof(run),
        clickable(Text(words), "screen.length"),
        *marks_of(run.request),
        clickable(Text(counted(warnings, "warning"), "warn"), "screen.view(6)")
        if warnings
        else None,
        Text(f"evaluated {len(session.survey.outcomes):,}", "muted")
        if job is session.evaluating
        else None,
    ]
    return spread(dotted(left), _recalls(session, run), width)


def progress_line(job: Job, width: int) -> Text:
    if not (progress := job.progress):
        return Text()
    best, bound = progress.best, progress.bound
    parts = [Text.assemble((_SPINNER[int(job.seconds * 8) % 4], "key"), " ", progress.stage)]
    if best is not None:
        parts.append(Text(f"best {best:.4g}"))
    if best is not None and bound is not None:
        gap = max(bound - best, 0) / (max(abs(bound), abs(best)) or 1)
        parts += [Text(f"bound {bound:.4g}"), Text(f"gap {gap:.1%}")]
    way_out = hint("stopping") if job.stopping else hint(f"{job.seconds:.1f} s  `esc` stops")
    return spread(dotted(parts), way_out, width)


def _proof(run: Run) -> Text:
    assert run.summary
    if run.summary.optimal:
        return Text("✓ optimal", "good")
    gap = "" if run.summary.gap is None else f", gap {run.summary.gap:.1%}"
    if run.stopped:
        return Text(f"■ stopped, unproven{gap}", "warn")
    is_exact = run.request.summarizer.selector == "ilp"
    return Text(f"~ unproven{gap}", "warn") if is_exact else Text("~ heuristic", "muted")


def _recalls(session: Session, run: Run) -> Text:
    """With what has changed since the run that it is compared with."""
    if not run.rouge:
        assert run.summary
        return Text.assemble(("objective ", "muted"), number(run.summary.objective))
    changes = Difference(session.baseline, run).rouge if session.baseline else {}
    shown = {n: delta for n, delta in changes.items() if n == session.n}
    return clickable(recalls(run.rouge, shown, session.n), "screen.rouge")
