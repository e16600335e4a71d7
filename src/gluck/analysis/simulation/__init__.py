"""Plays many games in compiled code, on all cores."""
