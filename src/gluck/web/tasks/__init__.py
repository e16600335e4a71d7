"""What the page can ask for.

`writing`, `playing`, `trying` and `weighing` are the kinds of worker. Each may have a `prepare` to run once, and has
`TASKS`: functions that take a `Context` and the page's arguments, and give data for JSON or raise GluckError.
"""
