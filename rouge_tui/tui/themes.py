"""The app's themes, and its inks: the named styles that all text is drawn in."""

import os
from collections.abc import Container

import rich.theme
from rich.console import Console
from textual.color import Color
from textual.theme import Theme

VARIABLES = {"frame": "#808080"}
"""For themes that do not define the stylesheet's own variables."""

THEMES = (
    Theme(
        "rouge-dark",
        primary="#ff7a85",
        secondary="#7db8f5",
        accent="#c4a2f7",
        success="#7fd99a",
        warning="#f2c26b",
        error="#ff6b6b",
        foreground="#dcdce0",
        background="#17171b",
        surface="#1e1e23",
        panel="#2a2a31",
        variables={"frame": "#45454f"},
    ),
    Theme(
        "rouge-light",
        primary="#c0213f",
        secondary="#1a62b3",
        accent="#7a3fc4",
        success="#0d7335",
        warning="#96590a",
        error="#c42020",
        foreground="#26262b",
        background="#fcfbfa",
        surface="#f5f3f1",
        panel="#e9e6e3",
        dark=False,
        variables={"frame": "#bdb8b4"},
    ),
)

# The four highlights differ in more than colour, so that they survive NO_COLOR.
_INKS = {
    "heading": "bold",
    "key": "bold {primary}",
    "chosen": "{primary}",
    "pinned": "{accent}",
    "predicted": "{secondary}",
    "oracle": "{success}",
    "good": "{success}",
    "warn": "{warning}",
    "bad": "{error}",
    "match": "underline {success}",
    "across": "bold underline {secondary}",
    "old": "italic {accent}",
}
_BLENDED_INKS = {
    "muted": "{muted}",
    "faint": "{faint}",
    "repeat": "on {warning_wash}",
    "found": "bold {background} on {warning}",
    "cursor": "on {cursor}",
    "tab": "bold {background} on {primary}",
}
_ANSI_INKS = {
    "muted": "dim",
    "faint": "dim",
    "repeat": "reverse yellow",
    "found": "bold reverse",
    "cursor": "bold",
    "tab": "bold reverse red",
}
_ANSI_COLORS = {
    "primary": "red",
    "secondary": "cyan",
    "accent": "magenta",
    "success": "green",
    "warning": "yellow",
    "error": "red",
}


def inks(theme: Theme) -> rich.theme.Theme:
    if theme.ansi or no_color():
        styles, colors = _INKS | _ANSI_INKS, _ANSI_COLORS
    else:
        styles, colors = _INKS | _BLENDED_INKS, _colors_of(theme)
    return rich.theme.Theme({name: style.format_map(colors) for name, style in styles.items()})


def _colors_of(theme: Theme) -> dict[str, str]:
    variables = theme.to_color_system().generate()
    colors = {name: Color.parse(variables[name]) for name in (*_ANSI_COLORS, "background")}
    paper, text = colors["background"], Color.parse(variables["foreground"])
    colors |= {
        "muted": paper.blend(text, 0.62),
        "faint": paper.blend(text, 0.25),
        "cursor": paper.blend(text, 0.09),
        "warning_wash": paper.blend(Color.parse("#e8a317"), 0.22),
    }
    return {name: color.hex6 for name, color in colors.items()}


def no_color() -> bool:
    return "NO_COLOR" in os.environ


def first_theme(console: Console, known: Container[str]) -> str:
    """With 16 colours or none, the terminal's own palette reads better than a rounded one."""
    if (wanted := os.environ.get("TEXTUAL_THEME", "")) in known:
        return wanted
    family = "ansi" if no_color() or console.color_system in ("standard", None) else "rouge"
    is_light = os.environ.get("COLORFGBG", "").endswith((";7", ";15"))
    return f"{family}-{'light' if is_light else 'dark'}"


def opposite(theme: Theme) -> str:
    return f"{'ansi' if theme.ansi else 'rouge'}-{'light' if theme.dark else 'dark'}"
