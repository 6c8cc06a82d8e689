"""Extractive multi-document summaries that maximise predicted ROUGE."""
