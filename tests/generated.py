"""Random rulesets that between them use every action and phrase of the language. A seed always gives the same one."""

import json
import random


def ruleset_text(seed):
    """A sound ruleset, as JSON. Its rules may still fail in play, as by dividing by zero."""
    return json.dumps(Writer(seed).ruleset(), indent=1)


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.words = self.chance(0.25)
        self.several_dice = self.chance(0.6)
        self.counted_dice = self.several_dice and self.chance(0.3)
        self.looks_at_dice = self.chance(0.5)

    def chance(self, odds):
        return self.random.random() < odds

    def any(self, *options):
        """One of the options. A function is called only if it is picked, and a falsy option is never picked."""
        picked = self.random.choice([option for option in options if option])
        return picked() if callable(picked) else picked

    def ruleset(self):
        faces = ["sun", "moon", 1, 2] if self.words else [1, 2, 3]
        dice = [faces, faces[:-1]] if self.several_dice else faces
        if self.counted_dice:
            dice = {
                "faces": faces,
                "count": self.any("the smaller of your coins and 2", "the smaller of tally + 1 and 2"),
            }
        rules = {
            "players": "1+",
            "coins": self.random.randint(0, 6),
            "dice": dice,
            "rooms": "1-6",
            "pots": ["pot", "kitty"],
            "settings": {"stake": self.random.randint(0, 2)},
            "counters": {"tally": 1},
            "player counters": {"points": 0},
            "choices": {"dare": self.any("always", "never", lambda: self.condition(set(), 1))},
            "rolls": self.table(set(), 2),
            "joining": self.any("never", "any time", "after 2"),
            "ends": [f"after {self.random.randint(2, 9)} {self.any('rounds', 'turns', 'rolls', 'minutes')}"],
            "winner": self.any("most coins", "fewest coins", "most points"),
        }
        if self.chance(0.3):
            rules["ends"].append(f"when {self.condition(set(), 1)}")
        whole_throw = {"dice", "again"} | (set() if self.words else {"roll", "room"})
        sees = {"after roll": whole_throw, "at end": {"winner"}, "when short": {"again"}}
        for key in (
            "setup",
            "before turn",
            "after roll",
            "after turn",
            "after round",
            "at end",
            "when joining",
            "when short",
        ):
            if self.chance(0.3):
                rules[key] = self.script(sees.get(key, set()), 1)
        return rules

    # `sees` holds what a rule may speak of where it stands.

    def table(self, sees, depth):
        sees = (sees - {"room", "roll"}) | {"dice"} | (set() if "loop" in sees else {"again"})
        numbered = sees | {"roll", "room"}
        if self.words:
            return {
                "sun": self.script(sees, depth),
                "1, 2": self.script(numbered, depth),
                "otherwise": self.script(sees, depth),
            }
        return {key: self.script(numbered, depth) for key in ("2", "3", "otherwise")}

    def script(self, sees, depth):
        return [self.line(sees, depth) for _ in range(self.random.randint(1, 3))]

    def line(self, sees, depth):
        if depth == 0 or self.chance(0.55):
            return self.sentence(sees)
        return self.any(
            lambda: {f"if {self.test(sees)}": self.script(sees, depth - 1)},
            lambda: {
                f"if {self.test(sees)}": self.script(sees, depth - 1),
                f"else if {self.test(sees)}": self.script(sees, depth - 1),
                "else": self.script(sees, depth - 1),
            },
            lambda: f'if {self.test(sees)} then {self.any("say", "you say")} "Drink!" else {self.sentence(sees)}',
            lambda: f"{self.sentence(sees)} unless {self.test(sees)}",
            lambda: {f"for {self.players(sees)}": self.script((sees - {"again"}) | {"loop"}, depth - 1)},
            lambda: {f"for {self.rooms(sees)}": self.script(sees | {"room"}, depth - 1)},
            lambda: {f"repeat the smaller of 3 and {self.amount(sees, 0)} times": self.script(sees, depth - 1)},
            lambda: {"second roll": self.table(sees, 0)},
        )

    def sentence(self, sees):
        if self.chance(0.12):
            return self.any("again" in sees and "roll again", "end the turn", "reverse direction", "do nothing")
        subject = self.any(" ", " ", lambda: self.picked_player(sees), lambda: self.players(sees)).strip()
        your = "their" if subject and self.chance(0.5) else "your"
        if self.chance(0.06):
            return (
                f"{subject} {self.any('leave the game', 'win', 'end the game', 'miss a turn', 'miss a turn')}".strip()
            )
        amount, one, many = self.amount(sees, 1), self.place(sees), self.any(self.rooms(sees), self.players(sees))
        pile, rounding = self.any("the pot", lambda: self.room(sees), lambda: self.player(sees)), self.any("up", "down")
        deed = self.any(
            f"pay {amount} to {self.any(one, many)}",
            f"pay 1 to {self.any(one, many, f'the player on {your} left')}",
            f"pay up to {amount} to {self.any(one, many)}",
            f"pay {self.any('all', f'{your} seat')} to {one}",
            f"pay half to {self.any(one, many)} rounded {rounding}",
            f"take {amount} from {self.any(one, many, 'the bank')}",
            f"take all from {self.any(pile, many, 'the board')}",
            f"take half from {self.any(pile, many)} rounded {rounding}",
            f"move {amount} from {self.any(one, 'the bank')} to {many}",
            f"move all from {many} to {one}",
            f"share {self.any(pile, 'the board')} among {self.players(sees)}",
            f"share the kitty among {self.rooms(sees)}",
            f"set {self.any('tally', f'{your} points')} to {amount}",
            f"add {amount} to {self.any('tally', f'{your} points', 'the next player’s points')}",
            f"subtract 1 from {self.any('tally', f'{your} points')}",
        )
        return f"{subject} {deed}".strip()

    def place(self, sees):
        picked_room = self.any("a room of your choice", "an empty room of your choice")
        return self.any("the pot", "the kitty", "the bank", self.room(sees), picked_room, self.picked_player(sees))

    def room(self, sees):
        computed = self.chance(0.15) and f"room (the smaller of 6 and 1 + {self.amount(sees, 0)})"
        return self.any(f"room {self.random.randint(1, 6)}", "room" in sees and "this room", computed)

    def rooms(self, sees):
        return self.any(
            "each room", "each empty room", "each occupied room", "every room except 2 and 5", "rooms 1, 3-4",
            "each room with fewer coins than the room's number", "each room with at least 2 coins",
        )  # fmt: skip

    def player(self, sees):
        return self.any(
            "you", "the roller", "player 2", "player (tally)", "the next player", "the previous player",
            "the player on your left", "the player on your right", "the richest player", "the poorest player",
        )  # fmt: skip

    def picked_player(self, sees):
        return "a player of your choice" if self.chance(0.15) else self.player(sees)

    def players(self, sees):
        return self.any(
            "each player", "each other player", "each player with coins", "each other player with at least 1 points",
            "each player with more coins than you", "winner" in sees and "the winners",
        )  # fmt: skip

    def amount(self, sees, depth):
        if depth and self.chance(0.3):
            left, right = self.amount(sees, depth - 1), self.amount(sees, depth - 1)
            divisor = right if self.chance(0.2) else "3"
            return self.any(
                f"({left} {self.any('+', '-', '*')} {right})",
                f"({left} / ({divisor} + tally) rounded {self.any('up', 'down')})",
                f"(the {self.any('smaller', 'larger')} of ({left}) and {right})",
            )
        dice = "dice" in sees and self.looks_at_dice
        return self.any(
            "1", "1", "2", "stake", "tally", "your points", "your coins", "your seat", "the round",
            lambda: f"{self.player(sees)}'s {self.any('coins', 'points', 'seat')}",
            lambda: f"(coins in {self.any('the pot', 'the bank', 'the board', self.room(sees), self.rooms(sees))})",
            lambda: f"(number of {self.any('players', 'players with coins', 'rooms', 'empty rooms')})",
            "roll" in sees and "the roll", "room" in sees and "the room's number",
            dice and (not self.words or self.chance(0.1)) and "die 1",
            dice and f"(number of dice showing {self.any('2', 'your seat', self.words and 'sun')})",
        )  # fmt: skip

    def test(self, sees):
        """A condition that may ask a question."""
        condition = self.condition(sees, 1)
        return self.any(condition, condition, condition, f'{condition} {self.any("and", "or")} you choose "dare"')

    def condition(self, sees, depth):
        if depth and self.chance(0.3):
            left, right = self.condition(sees, depth - 1), self.condition(sees, depth - 1)
            return self.any(f"({left}) and ({right})", f"({left}) or ({right})", f"not ({left})")
        amount, dice = self.amount(sees, 1), "dice" in sees and self.looks_at_dice
        relation = self.any("is", "is not", "<", "is at most", "is more than", ">=", "is a multiple of")
        return self.any(
            lambda: f"{amount} {relation} {self.amount(sees, 0)}",
            f"{amount} is {self.any('even', 'odd', '1, 2 or 4-6')}",
            lambda: (
                self.any(self.room(sees), "the pot", "the board", "any room", "every room")
                + self.any(" is empty", " is occupied")
            ),
            lambda: (
                f"{self.any(self.player(sees), 'any player', 'every other player', 'nobody')} has "
                + self.any(
                    "no coins", "at least 3 coins", "all the coins", "2 points", "more coins than player 2", "won"
                )
            ),
            lambda: f"{self.any(self.player(sees), 'anyone')} is out",
            "the game is over",
            "winner" in sees and "the winner has at least 3 coins",
            dice and f"all dice {self.any('match', 'differ')}",
            dice and f"die 1 is {'sun or 2' if self.words else '2'}",
            dice and self.several_dice and (not self.counted_dice or self.chance(0.2)) and "die 1 is die 2",
        )
