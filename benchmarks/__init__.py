"""Measurements and rebuilds that need the research corpora. Run each with `python -m`."""
