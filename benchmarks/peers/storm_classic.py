"""Classic Glückshaus as a PRISM model, solved by the Storm model checker: the baseline for exact odds.

pip install "stormpy>=2" && python storm_classic.py PLAYERS COINS
"""

import json
import resource
import sys
import tempfile
import time
from pathlib import Path

import stormpy

ORDINARY = (3, 5, 6, 8, 9, 10, 11)


def command(seat: int, players: int) -> str:
    """The one probabilistic command for a seat's roll. Every update is a conditional expression."""
    purse, playing = f"p{seat}", f"in{seat}"
    later = [(seat + step) % players for step in range(1, players)]
    passed = "(turn'=" + "".join(f"in{s} ? {s} : " for s in later[:-1]) + f"{later[-1]})"
    small = "+".join(f"r{r}" for r in ORDINARY)
    cleared = "&".join(f"(r{r}'=0)" for r in ORDINARY)
    updates = {
        2: f"({purse}'=min(ALL,{purse}+{small}))&{cleared}&",
        4: "",
        7: f"({purse}'=max(0,{purse}-1))&(r7'=min(ALL,r7+min(1,{purse})))&({playing}'={purse}>0)&",
        12: f"({purse}'=min(ALL,{purse}+r7+{small}))&(r7'=0)&{cleared}&",
    }
    for r in ORDINARY:
        updates[r] = (
            f"({purse}'=r{r}=1 ? min(ALL,{purse}+1) : max(0,{purse}-1))"
            f"&(r{r}'=r{r}=1 ? 0 : min(1,{purse}))&({playing}'=r{r}=1|{purse}>0)&"
        )
    branches = " + ".join(f"{6 - abs(total - 7)}/36 : {update}{passed}" for total, update in updates.items())
    return f"[] turn={seat} & !over -> {branches};"


def model(players: int, coins: int) -> str:
    seats = range(players)
    return "\n".join([
        "dtmc",
        f"const int ALL = {players * coins};",
        "formula over = " + "+".join(f"(in{s}?1:0)" for s in seats) + "=1;",
        "module game",
        f"turn : [0..{players - 1}] init 0;",
        "r7 : [0..ALL] init 0;",
        *(f"r{r} : [0..1] init 0;" for r in ORDINARY),
        *(f"p{s} : [0..ALL] init {coins}; in{s} : bool init true;" for s in seats),
        *(command(s, players) for s in seats),
        "[] over -> true;",
        "endmodule",
        'label "over" = over;',
        *(f'label "won{s}" = over & in{s};' for s in seats),
        'rewards "rolls" !over : 1; endrewards',
    ])  # fmt: skip


def main(players: int, coins: int) -> None:
    start = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "classic.pm")
        path.write_text(model(players, coins))
        program = stormpy.parse_prism_program(str(path))
    # The last seat's chance is what the others leave, which spares Storm one solve.
    questions = ['R{"rolls"}=? [F "over"]', *(f'P=? [F "won{s}"]' for s in range(players - 1))]
    properties = stormpy.parse_properties(";".join(questions), program)
    chain = stormpy.build_model(program, properties)
    rolls, *wins = (float(stormpy.model_checking(chain, p)[chain.initial_states[0]]) for p in properties)
    print(json.dumps({
        "states": chain.nr_states, "rolls": rolls, "wins": [*wins, 1 - sum(wins)],
        "seconds": time.process_time() - start, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }))  # fmt: skip


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
