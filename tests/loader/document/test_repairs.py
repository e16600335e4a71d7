"""Each repair gives the clean file's game, and warns only where it had to guess."""

import json
from textwrap import indent

import pytest
import yaml
from loader.document.sample import CLEAN, NAMES, as_json, findings, names_shown, played, put, sub, swap

from gluck.loader.schema.keys import RULE_KEYS

LISTED = put("12", "\n    - take all from the board\n    - do nothing")
NESTED = put("4", "\n    - second roll:\n        2-12:\n          - if room 7 is empty:\n              - do nothing")
EXAMPLE = "examples:\n  - name: The wedding\n    players: 2\n    moves: 7\n    expect:\n      - room 7 has 1 coin\n"
ROWS = "\n  . 12 .\n  11 7 3\n  . 10 .\n  6 9 5\n  . 8 .\n  2 2 2\n"
IGNORED, GUESSED = "ignored-text", "guessed-encoding"


def case(name, data, warns=None, names=NAMES, base=CLEAN):
    return pytest.param(data, warns, names, base, id=name)


def named(name, typed, read=None):
    return case(name, put("name", typed), names=[read or typed])


CASES = [
    *(case(code, CLEAN.encode(code)) for code in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "utf-32")),
    case("cp1252", CLEAN.encode("cp1252"), GUESSED),
    case("utf-32-be-bom", ("\ufeff" + CLEAN).encode("utf-32-be")),
    case("utf-16-crlf", swap({"\n": "\r\n"}).encode("utf-16")),
    case("utf-16-after-a-chinese-comment", ("# 幸运之家\n" + CLEAN).encode("utf-16-be")),
    case("cp1252-punctuation", swap({"König": "“König”", "- ": "• "}).encode("cp1252"), GUESSED),
    case("two-boms", "\ufeff\ufeff" + CLEAN),
    case("doubled-cr", swap({"\n": "\r\r\n"})),
    case("line-separators", swap({"\n": "\u2028"})),
    case("soft-line-breaks", swap({"\n  ": "\x0b  "})),
    case("form-feeds", swap({"rolls": "\x0c\n\x0crolls"})),
    case("ctrl-z", CLEAN + "\x1a"),
    case("padded-with-zeros", CLEAN + "\0" * 500),
    case("html-spaces", swap({"  ": "&nbsp;&nbsp;"})),
    case("thin-spaces", swap({"pay 1": "pay\u20091", "coins: ": "coins\u202f: "})),
    case("ideographic-spaces", swap({"  ": "\u3000"})),
    case("soft-hyphens", swap({"players": "play\xaders", "nothing": "noth\xading"})),
    case("direction-marks", swap({"\n": "\u200e\n\u200e", "pay": "p\u200day"})),
    case("full-width-colons", swap({": ": "：", ":\n": "：\n"})),
    named("emoji-with-joiners", "👨\u200d👩\u200d👧 🏳\ufe0f\u200d🌈 ❤\ufe0f\u200d🔥"),
    named("persian-non-joiner", "خانه\u200cی بخت"),
    named("escaped-control-codes", r'"a\x1bb\ud800c"', "a b c"),
    # Tabs.
    case("tabs-nested", swap({"  ": "\t"}, NESTED), base=NESTED),
    case("tabs-for-four-spaces", swap({"    ": "\t"}, NESTED), "mixed-tabs", base=NESTED),
    case("tabs-after-dashes", swap({"- ": "-\t"})),
    case("tabs-in-an-example", swap({"  ": "\t"}, CLEAN + EXAMPLE)),
    case("tabs-then-spaces", CLEAN + sub("^  ", "\t", EXAMPLE)),
    case("one-tab-among-spaces", swap({"  4:": "\t4:"}), "mixed-tabs"),
    case("tab-before-a-comment", put("coins", "10\t# each")),
    # Lists and keys.
    *(case(f"bullet-{ord(mark):x}", swap({"- ": f"{mark} "}, LISTED)) for mark in "+◦▪‣·–—−●\uf0b7"),
    case("bullet-without-space", swap({"- ": "•"}, LISTED)),
    case("bullets-from-word", swap({"- if": "•\tif", "- else": "o\telse"})),
    case("numbered-steps", swap({"- if": "1. if", "- else": "2. else", "- take": "1) take", "- do": "2) do"}, LISTED)),
    case("dashes-under-their-key", swap({"    - ": "  - "}, LISTED)),
    case("no-space-after-any-colon", swap({": ": ":"})),
    case("space-before-colons", swap({": ": " : "})),
    case("curly-keys", swap({"coins:": "“coins”:", "  7:": "  ‘7’:"})),
    case("german-and-french-quotes", swap({"König": "„König“", "2d6": "«2d6»", "do nothing": '"do nothing”'})),
    case("wrapped-sentence", put("2", "take all from\n    every room except 7")),
    case("wrapped-if", put("4", "\n    - if room 7\n        is empty then do nothing")),
    case("value-on-the-next-line", put("coins", "\n  10", put("7", "\n    pay 1 to room 7"))),
    case("brackets-over-lines", put("names", "{\n  2: Glücksschwein,  # the pig\n  12: König,\n}")),
    case("comment-inside-a-block", put("7", "|\n    pay 1 to room 7\n# roll again\n    do nothing")),
    case("layout-without-its-bar", CLEAN + "layout:" + ROWS),
    case("layout-after-a-blank-line", CLEAN + "layout: |-\n      " + ROWS),
    case("remarks", swap({"coins: 10": "coins: 10  #20 was too many", "to this room": "to this room # 1 each"})),
    case("number-sign-after-a-sentence", put("7", "pay 1 to room 7 #1 rule"), "hash-comment"),
    # Free text.
    case("number-sign-in-a-name", put("name", "Game #2"), "hash-comment", ["Game"]),
    named("name-ending-in-a-colon", "Ann's game:"),
    named("name-that-starts-with-a-quotation", '"Lucky" house'),
    named("name-that-starts-with-brackets", "[Draft] Our game"),
    named("name-with-two-curly-quotations", "“Hog” and “King”"),
    named("name-with-marks", "@home: 100% luck"),
    named("name-in-curly-quotes", "‘Ann’s game: the best’", "Ann’s game: the best"),
    named("apostrophe-in-single-quotes", "'Ann's game'", "Ann's game"),
    named("name-below-its-key", "\n  Tavern: our way", "Tavern: our way"),
    case("address", CLEAN + "source: See: https://example.org/a#b\n", names=["See: https://example.org/a#b"]),
    case("wrapped-free-text", CLEAN + "about: Old.\n  Note: it's long.\n", names=["Old. Note: it's long."]),
    case("colon-in-a-room-name", put("names", "\n  7: Hochzeit: the feast"), names=["Hochzeit: the feast"]),
    case("question-in-brackets", put("names", "{7: Who pays?}"), names=["Who pays?"]),
    case("colon-in-an-example-name", CLEAN + swap({"The wedding": "Seven: the wedding"}, EXAMPLE)),
    case(
        "blocks-are-left-alone",
        CLEAN + "about: |\n  • a:b #7\n  > name: “x”\n  ```\n  ---\n  ```\n",
        names=["• a:b #7\n> name: “x”\n```\n---\n```"],
    ),
    # What comes along with a paste.
    case("chat", f"Sure! Here it is:\n\n```yaml\n{CLEAN}```\n\nNote: try it with\n```\ngluck run\n```\n", IGNORED),
    case("fence-on-the-same-lines", f"```{CLEAN.rstrip()}```"),
    case("fence-after-an-indented-line", f"```\n{swap({'when short: leave the game': ''}).rstrip()}```"),
    case("fence-never-closed", f"```yml\n{CLEAN}"),
    case("fence-never-opened", f"{CLEAN}```\n"),
    case("fence-of-tildes", f"~~~\n{CLEAN}~~~\n"),
    case("fence-in-a-list", "1. Save this:\n" + indent(f"```\n{CLEAN}```\n", "   "), IGNORED),
    case("forum-code", f"[code]{CLEAN}[/code]\n"),
    case("quoted-twice", indent(CLEAN, "> > ")),
    case("quoted-tightly", indent(CLEAN, ">>")),
    case("quoted-with-blank-lines", indent(swap({"rolls": "\nrolls"}), "> ", lambda line: True).replace("> \n", ">\n")),
    case("quoted-fence", indent(f"```\n{CLEAN}```\n", "> ")),
    case("quoted-tabs", indent(swap({"  ": "\t"}), "> ")),
    case("reply", f"Thanks!\n\nOn Monday at 10:15, Ann wrote:\n{indent(CLEAN, '> ')}\nBen\n", IGNORED),
    case("mail", f"From: Ann\nSubject: Re: rules\n\nHi Ben,\n\n{CLEAN}\n-- \nAnn\ntel: 123\n", IGNORED),
    case("underlined-title", f"Dice games of Bavaria\n=====\n{CLEAN}", IGNORED),
    case("title-over-dashes", f"Our rules\n---\n{CLEAN}", IGNORED),
    case("title-with-a-colon", f"Glückshaus: our way\n\n{CLEAN}", IGNORED),
    case("title-between-dashes", f"- Our rules -\nGame 2\nHouse rule: a quiet four\n{CLEAN}", IGNORED),
    case("title-in-bold", f"**Our rules**\n[draft]\n{CLEAN}", IGNORED),
    case("title-over-indented-rules", f"Our rules:\n{indent(CLEAN, '    ')}", IGNORED),
    case("sign-off", f"{CLEAN}\nHave fun!\n\nSent from my phone\n", IGNORED),
    case("ruled-off", swap({"rolls": "--------\nrolls"})),
    case("directive", f"%YAML 1.2\n--- # rules\n{CLEAN}"),
    case("indented-markers", indent(f"---\n{CLEAN}...\n", "  ")),
    case("first-line-not-indented", indent(CLEAN, "    ").lstrip()),
    case("first-line-indented", " " + CLEAN),
    # Written by a program.
    case("json-minified", as_json(separators=(",", ":"))),
    case("json-with-tabs", as_json(indent="\t")),
    case("json-with-no-indentation", as_json(indent=0)),
    case("json-with-emoji", as_json({"name": "Pig 🐖 a/b"}).replace("/", "\\/"), names=["Pig 🐖 a/b"]),
    case("json-with-comments", swap({'"coins": 10,': '"coins": 10, // each'}, as_json(indent=2))),
    case("json-with-curly-quotes", sub('"(.*?)"', r"“\1”", as_json(indent=2, ensure_ascii=False))),
    case("json-under-a-title", f"Our rules\n{as_json(indent=2)}", IGNORED),
    case("json-in-a-fence", f"```json\n{as_json(indent=2)}\n```"),
    *(
        case(f"dumped-{number}", yaml.safe_dump(json.loads(as_json()), width=20, **style))
        for number, style in enumerate([{}, {"default_flow_style": True}])
    ),
    case("explicit-key", swap({"  4: ": "  ? 4\n  : "})),
]


@pytest.mark.parametrize(("data", "warns", "names", "base"), CASES)
def test_plays_as_the_clean_file(tmp_path, data, warns, names, base):
    assert {finding.code for finding in findings(tmp_path, data)} == {warns} - {None}
    assert played(tmp_path, data) == played(tmp_path, base)
    assert set(names) <= {name.strip() for name in names_shown(tmp_path, data) if name}


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_key_tells_rules_from_the_talk_round_them(tmp_path, key):
    quoted = {finding.code for finding in findings(tmp_path, f"Hello all\n\n> {key}: x\n")}
    assert "ignored-text" in quoted and "mail-quoting" not in quoted
    assert [finding.code for finding in findings(tmp_path, f"```\n{CLEAN}```\n{key}: x\n")] == ["two-rulesets"]


def test_talk_may_begin_like_a_key(tmp_path):
    mail = f"Scoring: see below\n\n```\nabout: Ours, with odd\n  scoring: see below\n{CLEAN}```\nLoser buys the beer\n"
    assert played(tmp_path, mail) == played(tmp_path, CLEAN)
