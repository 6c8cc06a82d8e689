"""The panels of the main screen, one module for each view."""
