"""Gives errors their fixes. Nothing here is loaded for a file that has none.

spots       where an error stands, and what stands round it
proposals   the changes that might put it right, as the reader or `layout` finds them
prose       sets aside the lines that are no YAML, so that the rest can be read
runs        which of those lines may be one rule
trial       tries each change before it is offered
"""
