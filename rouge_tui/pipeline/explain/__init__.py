"""Why a summary came out as it did. The app draws all of this, and computes none of it."""

from rouge_tui.pipeline.explain.agreement import Agreement
from rouge_tui.pipeline.explain.command import headless_command, input_paths
from rouge_tui.pipeline.explain.distance import Distance, Missed, missed_ngrams
from rouge_tui.pipeline.explain.highlights import Highlights, Mark, Span, merged
from rouge_tui.pipeline.explain.run import ORDERS, Measures, Request, Run
from rouge_tui.pipeline.explain.sentence import Explanation, Standing, Term, standing_of, verdict
from rouge_tui.pipeline.explain.survey import Outcome, Survey
from rouge_tui.pipeline.explain.what_if import Difference, what_if

__all__ = [
    "ORDERS",
    "Agreement",
    "Difference",
    "Distance",
    "Explanation",
    "Highlights",
    "Mark",
    "Measures",
    "Missed",
    "Outcome",
    "Request",
    "Run",
    "Span",
    "Standing",
    "Survey",
    "Term",
    "headless_command",
    "input_paths",
    "merged",
    "missed_ngrams",
    "standing_of",
    "verdict",
    "what_if",
]
