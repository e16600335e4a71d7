"""Finds every state of a game, and solves for its odds and its best play. Read it in this order:

- `stepper` runs compiled rules from one state to the next, in each way on the `tape`, and folds by `symmetry`.
- `explorer` calls it from every state, and keeps what it finds in a `graph`, whose edges are a `chain`.
- `solver` gives the odds of a chain from its `visits`. Those are found by `refining` a guess with `bicgstab` over
  `sweeps`, or else by `reduction` or `elimination`.
- `strategy` finds the best play: `ceilings` and then `picks`, over the chain's `parts`. A `solution` keeps one for a
  game that is under way.
- `turnwise` is another way, for long turns that are counted. It parts positions at `gates`, explores their `insides`
  once, and works those in `batches`.
- `room` and `threads` serve them all.
- `attempt` holds all that to its limits, and gives up early on the word of a `sample`.
"""
