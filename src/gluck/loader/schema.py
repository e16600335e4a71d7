"""The shape of a ruleset file, as pydantic models. They validate the positioned tree, and give the JSON Schema."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from gluck.loader import fields
from gluck.loader.document import Entries, Items, Node, Text
from gluck.loader.faces import WrittenDice, read_dice, read_die
from gluck.loader.keys import key_spelling
from gluck.loader.shapes import as_mapping, as_pairs, as_text, as_texts, is_missing, written_twice, wrong_shape
from gluck.model.dice import Faces
from gluck.model.errors import RulesetError
from gluck.model.ruleset import EMBLEMS, Emblem


def _noting_refusals(read: Callable[[Node], object]) -> Callable[[Node], object]:
    """pydantic gathers a ValueError from every field, where any other exception would stop it at the first."""

    def validator(node: Node) -> object:
        try:
            return read(node)
        except RulesetError as refused:
            raise ValueError(refused) from None

    return validator


class Read:
    """Marks a field with the function that reads its node, and with the JSON types that an editor should allow."""

    def __init__(self, read: Callable[[Node], object], types: str, **more: object) -> None:
        self.read, self.schema = read, {"type": types.split() if " " in types else types, **more}

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(_noting_refusals(self.read))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, object]:
        return dict(self.schema)


def _text(wanted: str, example: str, **more: object) -> Read:
    return Read(partial(as_text, wanted=wanted, example=example), "string", **more)


def _texts(wanted: str, example: str, separator: str, types: str = "string array") -> Read:
    return Read(partial(as_texts, wanted=wanted, example=example, separator=separator), types)


def _entries(wanted: str, example: str) -> BeforeValidator:
    return BeforeValidator(_noting_refusals(partial(as_mapping, wanted=wanted, example=example)))


def by_key(node: Node) -> dict[str, Node]:
    """A mapping as a model takes it, with each key in its standard spelling."""
    found: dict[str, tuple[Text, Node]] = {}
    for key, value in as_pairs(node, "keys with their values", 'a line such as "moves: 7, 12" for each'):
        if found.setdefault(key_spelling(key.value), (key, value))[0] is not key:
            raise RulesetError([written_twice(key, found[key_spelling(key.value)][0])])
    return {key: value for key, (_, value) in found.items()}


def _examples(node: Node) -> list[dict[str, Node]]:
    if isinstance(node, Text):
        raise wrong_shape(node, "a list of examples", 'each with a dash, and its "moves" and "expect"')
    return [by_key(item) for item in (node.items if isinstance(node, Items) else (node,))]


def _moves(node: Node) -> list[Text]:
    return [] if is_missing(node) else as_texts(node, "a list of moves", '"moves: 7, 3+4, yes"', r"[,\n]")


def _example_settings(node: Node) -> dict[Text, Node]:
    """`{stake: 2}`, or `stake=2` as on the command line."""
    wanted, example = "settings and their values", '"set: {stake: 2}"'
    if isinstance(node, Entries):
        return as_mapping(node, wanted, example)
    assignments = [(text, text.value.find("=")) for text in as_texts(node, wanted, example)]
    if any(sign < 0 for _, sign in assignments):
        raise wrong_shape(node, wanted, example)
    return {text.part(0, sign): text.part(sign + 1, len(text.value)) for text, sign in assignments}


Key = Annotated[Text, Read(lambda key: key, "string")]
Number = Annotated[int, Read(fields.number, "integer string")]
Coins = Annotated[int | None, Read(fields.coins, "integer string", minimum=0)]
FreeText = Annotated[str, Read(fields.free_text, "string")]
Numbers = Annotated[dict[Key, Number], _entries("names, each with its number", 'it as in "{stake: 1}"')]
Reference = Annotated[Text | None, _text("one game, by its name or its file", '"classic" or "./tavern.yaml"')]
Script = Annotated[Node | None, Read(lambda node: node, "string array object")]


class Model(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", frozen=True, alias_generator=lambda name: name.rstrip("_").replace("_", " ")
    )


def _key(description: str, default: Any = None) -> Any:
    return Field(default, description=description)


class CountedDice(Model):
    """Dice of one kind, whose number is worked out at each throw."""

    faces: Annotated[Faces, Read(read_die, "array string")] = _key("The faces of each die.", ...)
    count: Annotated[Text | None, Read(_text("an amount", '"count: 3"').read, "integer string")] = _key(
        'How many are thrown, such as "the smaller of your coins and 3".'
    )


class Example(Model):
    """A few moves, and what must be so after them."""

    name: FreeText = _key("What the example shows.", "")
    players: Annotated[list[Text] | None, _texts("a number, or names", '"players: 2"', ",", "integer string array")] = (
        _key("How many play, or their names.")
    )
    coins: Coins = _key("Each purse at the start.")
    set: Annotated[dict[Key, Number], BeforeValidator(_noting_refusals(_example_settings))] = _key(
        "Settings to change.", {}
    )
    moves: Annotated[list[Text], Read(_moves, "string integer array")] = _key('Such as "7, 3+4, yes, join Dora".', [])
    expect: Annotated[list[Text], _texts("conditions", 'one such as "room 7 is empty"', "\n")] = _key(
        'Conditions that hold after the moves, or "refused" if the last move is not legal.', ...
    )


class DiceField:
    """A mapping is `CountedDice`, and anything else is for `read_dice`."""

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        def validator(node: Node, as_model: Callable[[object], CountedDice]) -> WrittenDice:
            if not isinstance(node, Entries):
                return WrittenDice(read_dice(node))
            counted = as_model(by_key(node))
            return WrittenDice((counted.faces,), counted.count)

        return core_schema.no_info_wrap_validator_function(
            lambda node, as_model: _noting_refusals(partial(validator, as_model=as_model))(node),
            handler.generate_schema(CountedDice),
        )

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, object]:
        return {"anyOf": [{"type": ["string", "array"], "examples": ["2d6"]}, handler(schema)]}


class RulesetFile(Model):
    """A game for gluck, or a house rule to lay over one."""

    gluck: Annotated[int | None, Read(fields.format_version, "integer string", examples=[1])] = _key("The format: 1.")
    name: FreeText = _key("What the game or house rule is called.", "")
    source: FreeText = _key("Where these rules come from.", "")
    about: FreeText = _key("Anything else that a reader should know.", "")
    extends: Reference = _key("The game that this one changes: a bundled name, or a path from this file.")
    with_: Annotated[list[Text], _texts("house rules", '"with: pig-bonus, timer"', ",")] = _key(
        "House rules in force.", []
    )
    for_: Reference = _key("Makes this file a house rule, and names the game that it is checked over.")
    drop: Annotated[dict[str, Text], Read(fields.dropped_keys, "string array")] = _key("Keys to clear first.", {})

    players: Annotated[range | None, Read(fields.players, "string integer")] = _key(
        'How many play: "2+", "3-6" or "4".'
    )
    coins: Coins = _key("The coins in each purse at the start. Usually 10.")
    dice: Annotated[WrittenDice | None, DiceField()] = _key('"2d6", a list of faces, or a list of such lists.')
    rooms: Annotated[tuple[int, ...], Read(fields.rooms, "string integer array")] = _key('Such as "2, 3, 5-12".', ())
    names: Annotated[
        dict[Key, Annotated[Text, _text("a name", 'it as in "{12: The King}"')]],
        _entries("numbers, each with its name", '"names: {12: The King}"'),
    ] = _key("What to call a room or a roll, by its number.", {})
    emblems: Annotated[
        dict[Key, Annotated[Emblem, Read(fields.emblem, "string", enum=list(EMBLEMS))]],
        _entries("rooms or pots, each with its emblem", '"emblems: {12: crown}"'),
    ] = _key("The picture for a room or a pot on the printed board.", {})
    layout: Annotated[list[Text], Read(fields.grid, "string array")] = _key(
        'The board, a row to a line. "." is a gap, and a repeated number spans cells.', []
    )
    pots: Annotated[list[Text], _texts("the names of pots", '"pots: house", as a pot starts empty', "[,;\n]")] = _key(
        "Named piles of coins off the board.", []
    )
    settings: Numbers = _key("Named numbers that --set changes, and no rule does.", {})
    counters: Numbers = _key("Named numbers that rules change, with their starting values.", {})
    player_counters: Numbers = _key("Counters of which each player has their own.", {})
    choices: Annotated[
        dict[Key, Annotated[Text, _text("when a computer player says yes", '"always", "never" or a condition')]],
        _entries("questions, each with when to say yes", '"choices: {stay in: always}"'),
    ] = _key('Each question, and when a computer player says yes: "always", "never" or a condition.', {})

    rolls: Annotated[Node | None, Read(lambda node: node, "object")] = _key(
        'What each roll does. A key is a total, a list or range of totals, a face, or "otherwise".'
    )
    setup: Script = _key("What happens before the first turn.")
    before_turn: Script = _key("What happens at the start of each turn.")
    after_roll: Script = _key("What happens after the script of each roll.")
    after_turn: Script = _key("What happens at the end of each turn.")
    after_round: Script = _key("What happens once everyone has had a turn.")
    at_end: Script = _key("What happens when the game is over.")
    when_joining: Script = _key("What a newcomer does.")
    when_short: Script = _key('What a player does who cannot pay in full. Usually "leave the game".')
    joining: Annotated[
        Literal["never", "any time"] | Text, Read(fields.joining, "string", examples=["any time", "after 12", "never"])
    ] = _key("When newcomers may sit down. Usually never.", "never")
    ends: Annotated[
        list[Text], _texts("when the game ends", '"after 3 rounds" or "when anyone has no coins"', "\n")
    ] = _key('Such as "after 3 rounds" or "when anyone has no coins". The first that is met ends the game.', [])
    winner: Annotated[Text | None, _text("who wins", '"most coins"', examples=["most coins", "fewest coins"])] = _key(
        '"most coins", "fewest coins", or the same with a player counter.'
    )
    examples: Annotated[list[Example], BeforeValidator(_noting_refusals(_examples))] = _key(
        "Moves and their results, which `gluck validate` tries.", []
    )


def json_schema() -> dict[str, Any]:
    from pydantic.json_schema import GenerateJsonSchema

    class ForEditors(GenerateJsonSchema):
        """A field's default here only marks it as absent, and its title only repeats its key."""

        def default_schema(self, schema: core_schema.WithDefaultSchema) -> dict[str, Any]:
            return self.generate_inner(schema["schema"])

        def field_title_should_be_set(self, schema: Any) -> bool:
            return False

    schema = RulesetFile.model_json_schema(schema_generator=ForEditors)
    return {"$schema": ForEditors.schema_dialect, **schema, "title": "gluck ruleset"}
