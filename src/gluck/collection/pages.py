"""The pages of a site that need no script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from jinja2 import ChoiceLoader, PackageLoader

from gluck.api.loading import own_credit
from gluck.collection.differences import differences
from gluck.collection.entries import Entry
from gluck.model.messages import authored, plural
from gluck.model.ruleset import Ruleset
from gluck.render.odds import numbers, words
from gluck.render.paper import board_svg, sheet_html
from gluck.render.paper.sheet import set_out
from gluck.render.paper.templating import TEMPLATES
from gluck.render.words.language import ENGLISH, Language, language_codes
from gluck.render.words.rulebook import computer_choices, credits, equipment
from gluck.render.words.translator import locale_of

_TEMPLATES = TEMPLATES.overlay(loader=ChoiceLoader([PackageLoader(__package__), PackageLoader("gluck.render.paper")]))

# What the index can be filtered by.
_FILTERS = {"TABLE_SIZES": (1, 2, 3, 4, 5, 6, 8), "LENGTHS": (5, 15, 30, 60)}


@dataclass(frozen=True)
class Site:
    """`url` is where it will stand, if that is known, and ends with a slash. Its pages and paths are in `language`."""

    title: str
    entries: Sequence[Entry]
    url: str | None
    has_workbench: bool
    language: Language = ENGLISH

    def files(self) -> Iterator[tuple[str, str]]:
        """Each by its path. There is a page of each kind in each language."""
        for name in "site.css", "search.js", "icon.svg":
            yield name, _TEMPLATES.get_template(name).render(_FILTERS)
        for entry in self.entries:
            yield f"files/{entry.file}", entry.rules.origin.game.text
        for code in language_codes():
            yield from replace(self, language=Language(code))._pages()

    def _pages(self) -> Iterator[tuple[str, str]]:
        yield self.named("index.html"), self._page("index.html", root="")
        for entry in self.entries:
            rules, table, language = entry.rules, entry.table, self.language
            page = self._page(
                "game.html",
                root="../../",
                entry=entry,
                sheet=set_out(rules, table, language),
                about=credits.about(entry.credit, rules, table, language),
                computer=computer_choices(rules, table, language),
                changes=differences(entry.beneath, rules, language) if entry.beneath else [],
            )
            at_a_table = self.workbench(entry, "play") if self.has_workbench else self.path(entry, "index.html")
            link = self.url and self.url + at_a_table
            yield self.path(entry, "index.html"), page
            yield self.path(entry, "sheet.html"), sheet_html(rules, table, language, link=link)
            yield self.path(entry, "board.svg"), board_svg(rules, language=language)

    def named(self, file: str, code: str | None = None) -> str:
        code = code or self.language.code
        return file if code == "en" else file.replace(".", f"-{code}.")

    def path(self, entry: Entry, file: str) -> str:
        return f"games/{entry.slug}/{self.named(file)}"

    def workbench(self, entry: Entry, tab: str) -> str:
        language = {} if self.language.code == "en" else {"language": self.language.code}
        return f"workbench/?{urlencode({'game': entry.reference, **language}, quote_via=quote)}#{tab}"

    def languages(self) -> dict[str, str]:
        return {code: locale_of(code).get_display_name() or code for code in language_codes()}

    def entry_for(self, rules: Ruleset) -> Entry | None:
        return next((each for each in self.entries if each.credit.file.text == own_credit(rules).file.text), None)

    def name_of(self, rules: Ruleset) -> str:
        return self.language.say(authored(rules.name))

    def motto(self, entry: Entry) -> str:
        return credits.motto(entry.rules, entry.table, self.language)

    def players(self, entry: Entry) -> str:
        return self.language.say(equipment.table_sizes(entry.rules.players))

    def length(self, entry: Entry) -> str:
        if not entry.odds or entry.odds.minutes is None:
            return ""
        minutes = max(round(entry.odds.minutes), 1)
        if entry.odds.unfinished:
            return self.language.say(plural("over a minute", "over {n} minutes", minutes))
        return self.language.say(plural("about a minute", "about {n} minutes", minutes))

    def figure(self, text: str) -> str:
        """English figures, with this language's marks."""
        marks = locale_of(self.language.code).number_symbols["latn"]
        return text.translate({ord("."): marks["decimal"], ord(","): marks["group"]})

    def _page(self, template: str, **values: object) -> str:
        shared = {"site": self, "say": self.language.say, "numbers": numbers, "words": words}
        return _TEMPLATES.get_template(template).render(_FILTERS, **shared, **values) + "\n"
