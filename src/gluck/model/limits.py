"""How much a ruleset may ask for. Rulesets come from strangers, so everything has a bound."""

FILE_BYTES = 1_000_000
NESTING = 64
LAYERS = 64
PLAYERS = 100
DICE = 100
FACES = 1_000
ROOMS = 1_000
NUMBER = 1_000_000_000
LOOP_PASSES = 100_000
IDLE_TURNS = 10_000
SENTENCE_WORDS = 5_000
MERGED_SENTENCES = 200_000
SEED = 2**64 - 1
