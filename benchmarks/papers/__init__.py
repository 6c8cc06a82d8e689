"""The tables and figures of both papers, from models trained on the spot."""
