"""The speed of `rouge-tui` beside sumy, as whole processes."""
