"""Finds every position that a game can reach, and solves the Markov chain that they make."""
