"""Peyrard and Eckle-Kohler (2016): the equations, the sentence features and the baselines."""
