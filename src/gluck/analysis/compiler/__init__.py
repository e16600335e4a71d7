"""Turns a ruleset at a table into code. It follows `gluck.engine` module for module, and must play as that does.

Only numbers reach the code: a name becomes a variable, and a word on a die becomes a number of its own.
"""
