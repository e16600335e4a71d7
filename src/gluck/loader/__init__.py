"""From text to a `Ruleset`, with every error that makes one unplayable."""
