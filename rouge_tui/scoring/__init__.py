"""Features, predictions and true scores of sentences and n-grams."""
