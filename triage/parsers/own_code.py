"""Tells the user's own files from those of libraries and runtimes."""

from collections.abc import Iterable, Mapping

from triage.model.report import Location
from triage.parsers.page import Line
from triage.patterns import Pattern

_FOREIGN = Pattern(
    r"^(?:<|node:|internal/(?:modules|process|timers)|/rustc/|/usr/include/|_testmain\.go)"
    r"|(?:^|[/\\])(?:(?:site|dist)-packages|node_modules|vendor|gems|\.cargo|\.rustup"
    r"|pkg/mod|go/src/(?:runtime|testing|reflect|net|sync)|[Ll]ib(?:64)?[/\\](?:python|ruby)[\d.]*"
    r"|Python\d+[/\\][Ll]ib|hostedtoolcache|usr/local/go)[/\\]"
)
_FOREIGN_CLASS = Pattern(
    r"(?:[\w.@-]+/+)?(?:javax?|jakarta|jdk|sun|com\.sun|kotlinx?|scala|groovy|junit|hudson|io\.netty"
    r"|org\.(?:junit|testng|assertj|opentest4j|hamcrest|mockito|apache|springframework|gradle"
    r"|codehaus|eclipse|hibernate|jenkinsci|scalatest))\."
)


def own_locations(places: Iterable[Mapping[str, str]]) -> list[Location]:
    """From the groups `path` and `line` of matches, and `owner` where a class is named."""
    return [_location(place) for place in places if _is_own(place)]


def places_in(lines: Iterable[Line], pattern: Pattern) -> list[Location]:
    matches = (pattern.match(line.text) for line in lines)
    return own_locations(match.groupdict() for match in matches if match)


def _is_own(place: Mapping[str, str]) -> bool:
    path, owner = place.get("path"), place.get("owner") or ""
    return bool(path and not _FOREIGN.search(path) and not _FOREIGN_CLASS.match(owner))


def _location(place: Mapping[str, str]) -> Location:
    line = place.get("line")
    return Location(place["path"].removeprefix("file://"), int(line[:9]) if line else None)
