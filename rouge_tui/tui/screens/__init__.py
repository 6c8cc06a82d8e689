"""The main screen, the list of topics and the dialogs."""
