"""ROUGE with the numbers of the official ROUGE-1.5.5 script, and statistics for its scores."""

from rouge_tui.rouge.config import Config, Peer, read_config
from rouge_tui.rouge.correlation import kendall_tau, ndcg, pearson
from rouge_tui.rouge.metrics import METRICS
from rouge_tui.rouge.preparation import Text
from rouge_tui.rouge.scorer import Pair, Rouge, score
from rouge_tui.rouge.scores import Score, Scores, TextError, TextWarning, mean_scores
from rouge_tui.rouge.significance import bootstrap_interval, paired_permutation_test, paired_t_test

__all__ = [
    "METRICS",
    "Config",
    "Pair",
    "Peer",
    "Rouge",
    "Score",
    "Scores",
    "Text",
    "TextError",
    "TextWarning",
    "bootstrap_interval",
    "kendall_tau",
    "mean_scores",
    "ndcg",
    "paired_permutation_test",
    "paired_t_test",
    "pearson",
    "read_config",
    "score",
]
