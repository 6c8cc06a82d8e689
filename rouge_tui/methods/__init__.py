"""The named methods. Each turns a topic into a `Plan`: scores, an objective and constraints."""

from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.options import options_of
from rouge_tui.methods.table import DEFAULT_METHOD, METHODS, parse_method

__all__ = ["DEFAULT_METHOD", "METHODS", "Method", "Plan", "Task", "options_of", "parse_method"]
