"""How build tools and interpreters say, over several lines, why they stopped."""

from functools import partial

from triage.model.events import Kind
from triage.model.report import Category
from triage.parsers.layouts.layout import PATH, Layout

_report = partial(Layout, Kind.REPORT)
_crash = partial(Layout, Kind.CRASH, category=Category.CODE)

LAYOUTS = (
    # Terraform:  │ Error: Unsupported argument / │   on main.tf line 4, in resource ...
    _report(
        keywords=("│ Error: ",),
        start=r"\s*│ (?P<reason>Error: .+)",
        until=r"(?!\s*│)",
        place=rf" on {PATH} line (?P<line>\d+)",
        category=Category.CONFIG,
    ),
    _report(
        keywords=("\nError: ",),
        start=r"Error: .+",
        needs=r"\s+on \S+\.tf\w* line \d+",
        place=rf" on {PATH} line (?P<line>\d+)",
        category=Category.CONFIG,
    ),
    # Gradle:  * What went wrong: / Execution failed for task ':check'. / > Could not resolve ...
    _report(
        keywords=("* What went wrong:",),
        start=r"\* What went wrong:",
        until=r"\* (?:Try|Exception is):|BUILD FAILED|={10}",
        reasons=(r" {6,}> (?P<reason>.+)", r" +> (?P<reason>.+)", r"> (?P<reason>.+)", r"\S"),
    ),
    # cargo, anyhow:  error: failed to get `serde` / Caused by: / SSL error: received early EOF
    _report(
        keywords=("\nerror: ", "\nError: "),
        start=r"[Ee]rror: ",
        body=r"Caused by:$",
        needs=r"Caused by:$",
        innermost=r"  (?: +\d+: )?(?!--- |[\w:-]+=)(?P<reason>\S.*)",
    ),
    # CMake Error at CMakeLists.txt:7 (find_package): / Could not find a package configuration file
    _report(
        keywords=("CMake Error",),
        start=r"CMake Error (?:at (?P<path>\S+):(?P<line>\d+) |in ).*:$",
        reasons=(r"\s+\S",),
        category=Category.CONFIG,
    ),
    # Rust:  thread 'main' panicked at src/main.rs:4:5: / index out of bounds
    _crash(
        keywords=(" panicked at ",),
        start=r"\s*thread '[^']*' (?:\(\d+\) )?panicked at ",
        until=r"$|\s*(?:note: |stack backtrace:)",
        reasons=(r"\s*\S",),
    ),
    # C:  cart: /src/cart.c:4: main: Assertion `used == 1' failed.
    _crash(
        keywords=(": Assertion `",),
        start=rf"\S+: {PATH}:(?P<line>\d+): .*: (?P<reason>Assertion `.*)",
    ),
    # Ruby:  app.rb:3:in `total': undefined method `sum' for nil (NoMethodError) / from app.rb:9
    _crash(keywords=(":in `", ":in '"), start=r"\S+:\d+:in [`'].*?': (?P<reason>.+)"),
    # Elixir:  ** (ArgumentError) argument error / lib/cart.ex:9: Cart.total/1
    _crash(keywords=("** (",), start=r"\*\* \([\w.]+\) "),
    # PHP Fatal error:  Uncaught TypeError: ... in /app/cart.php:9
    _crash(
        keywords=("Fatal error: ", "Parse error: "),
        start=r"(?:PHP )?(?:Fatal|Parse) error: .* in "
        r"(?P<path>\S+\.php)(?::| on line )(?P<line>\d+)",
        body=r"Stack trace:|#\d+ ",
    ),
    # Lua:  lua: cart.lua:9: attempt to index a nil value / stack traceback:
    _crash(
        keywords=("stack traceback:",),
        start=r"\s*stack traceback:$",
        above=r"\s*\S",
        above_most=1,
        reasons=(r"\s*\S",),
    ),
    # PowerShell:  the message / At C:\build.ps1:20 char:17 / + CategoryInfo : ObjectNotFound: ...
    _crash(
        keywords=(" char:",),
        start=r"At (?:(?P<path>.+\.ps\w+):|line:)(?P<line>\d+) char:\d+$",
        above=r"\S",
        above_most=1,
        body=r"\+ ",
        reasons=(r"\S",),
    ),
)
