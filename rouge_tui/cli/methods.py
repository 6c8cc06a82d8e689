"""`rouge-tui methods`."""

import click

lazy from rouge_tui.pipeline.catalogue import list_methods

_EXAMPLES = """\b
Examples:
  rouge-tui methods
  rouge-tui summarize articles/ --method icsi:submodular
  rouge-tui summarize articles/ --method expected,unigrams=0.5,readable=off
"""
_SELECTORS = [
    ("ilp", "The exact optimum; from 250 words up, within 1 to 3% unless gap is set."),
    ("submodular", "Greedy by marginal gain per word."),
    ("greedy", "The best-scoring sentences that fit, blind to redundancy."),
]


@click.command(epilog=_EXAMPLES, short_help="List the methods, with their selectors and keys.")
@click.pass_context
def methods(context: click.Context) -> None:
    """List what --method accepts: NAME[:SELECTOR][,key=value...].

    The first method is the default, as is each method's first selector. Keys are shown with
    their defaults.
    """
    page = context.make_formatter()
    for info in list_methods():
        notes = ["trainable"] * info.trainable + ["needs references"] * info.needs_references
        with page.section(info.name + (f" ({', '.join(notes)})" if notes else "")):
            page.write_text(info.about)
            rows = [("selectors", ", ".join(info.selectors))]
            for key, option in info.keys.items():
                choices = f" [{'|'.join(option.choices)}]" if option.choices else ""
                if key != "gap" or "ilp" in info.selectors:
                    rows.append((f"{key}={option.shown_default}", option.about + choices))
            with page.indentation():
                page.write_dl([(term.ljust(16), about) for term, about in rows])
    with page.section("Selectors"):
        page.write_dl(_SELECTORS)
    click.echo(page.getvalue(), nl=False)
