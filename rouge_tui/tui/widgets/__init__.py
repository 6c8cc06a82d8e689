"""Building blocks that know nothing of summaries."""
