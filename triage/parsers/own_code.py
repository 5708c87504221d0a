"""Tells the user's own files from those of libraries and runtimes."""

from collections.abc import Iterable

from triage.model.report import Location
from triage.patterns import Match, Pattern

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


def own_locations(places: Iterable[Match | None]) -> list[Location]:
    """From matches with the groups `path` and `line`, and `owner` where a class is named."""
    return [
        location_of(place)
        for place in places
        if place
        and not _FOREIGN.search(place["path"])
        and not _FOREIGN_CLASS.match(place.groupdict().get("owner") or "")
    ]


def location_of(place: Match) -> Location:
    line = place.groupdict().get("line")
    return Location(place["path"].removeprefix("file://"), int(line[:9]) if line else None)
