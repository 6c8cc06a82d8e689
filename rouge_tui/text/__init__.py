"""Sentences, tokens, stems and n-gram counts."""
