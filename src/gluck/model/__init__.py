"""Plain frozen data: what a ruleset says, where it says it, and what can be wrong with it."""
