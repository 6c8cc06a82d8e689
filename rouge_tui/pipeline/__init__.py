"""Summarize, evaluate, train and explain. The commands, the app and the API all call this."""
