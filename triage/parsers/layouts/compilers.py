"""How compilers, linkers, linters and formatters report a fault in the code."""

from functools import partial

from triage.model.events import Kind, Level
from triage.model.report import Category
from triage.parsers.layouts.layout import PATH, Layout
from triage.reading.scanner import Shape

_diagnostic = partial(Layout, Kind.DIAGNOSTIC, category=Category.CODE)

_GUTTER = r"\s*(?:\d+ +)?\||\s*-->|\s*= |\.\.\.|(?:help|note): |\d+ +[-+~] "
_ARROW = rf"--> {PATH}:(?P<line>\d+)"

LAYOUTS = (
    # gcc, clang, javac, mypy, GHC, swiftc:  src/main.c:5:20: error: no member named 'valeu'
    _diagnostic(
        keywords=(": error", ": Error", ": fatal error"),
        start=rf"\s*{PATH}:(?P<line>\d+)(?::[\d-]+)?: (?:fatal )?[Ee]rror\b(?=:| \[)",
        heading=rf"{PATH}:(?P<line>\d+):\d+: +required from here",
    ),
    _diagnostic(
        keywords=(": warning", ": Warning"),
        start=rf"\s*{PATH}:(?P<line>\d+)(?::[\d-]+)?: [Ww]arning\b",
        level=Level.WARNING,
    ),
    # javac under Maven:  [ERROR] /src/App.java:[27,12] incompatible types
    _diagnostic(
        keywords=(".java:[", ".kt:["), start=rf"{PATH}:\[(?P<line>\d+),\d+\] (?P<reason>.+)"
    ),
    # tsc, MSBuild:  src/cart.ts(2,74): error TS2339: ...   src/cart.ts:2:74 - error TS2339: ...
    _diagnostic(
        keywords=("): error ", " - error", "): fatal error "),
        start=rf"\s*(?:\d+>)?{PATH}[(:](?P<line>\d+)[,:\d]*(?:\):| -) "
        r"(?:fatal )?(?P<reason>error\b.+)",
        body=r"\d+ ",
    ),
    # esbuild:  ✘ [ERROR] Could not resolve "./format" / src/index.js:1:20:
    _diagnostic(keywords=("✘ [ERROR] ",), start=r"✘ \[ERROR\] (?P<reason>.+)", spoken="✘"),
    # webpack:  ERROR in ./src/index.js 1:0-31 / Module not found: ...
    _diagnostic(
        keywords=("\nERROR in ", "\nERROR["),
        start=rf"ERROR(?:\[\w+\])? in {PATH}(?:[ :](?P<line>\d+):[\d-]+)?$",
        until="$",
        reasons=(r"\w*Error: ", r"\s*\S"),
    ),
    # Biome:  src/cart.ts:3:7 lint/style/useConst ━━━ / This let is never reassigned
    _diagnostic(
        keywords=(" ━━━",),
        start=rf"{PATH}(?::(?P<line>\d+):\d+)? \S.* ━+$",
        needs=r"\s+[×✖] ",
        reasons=(r"\s+[×✖] (?P<reason>.+)",),
        spoken=r"\s+[×✖] ",
    ),
    # Flow:  Error ------ src/cart.js:3:7 / Cannot call `total` because ...
    _diagnostic(
        keywords=("\nError -", "\nError ┈"),
        start=rf"Error [-┈]+ {PATH}:(?P<line>\d+)",
        until=r"Found \d+",
        most=30,
        reasons=(r"\S",),
    ),
    # Dart:  error • Undefined name 'totl' • lib/cart.dart:3:7 • undefined_identifier
    _diagnostic(keywords=("error • ",), start=rf"\s*error • (?P<reason>.+) • {PATH}:(?P<line>\d+)"),
    # TeX:  ! Undefined control sequence. / l.12 \totl
    _diagnostic(keywords=("\n! ",), start=r"! [A-Z]", until="$", most=12, needs=r"l\.\d+ |<\*>"),
    # Next.js:  ./src/app/page.tsx:12:7 / Type error: Property 'foo' does not exist
    _diagnostic(
        keywords=("\nType error: ",), start="Type error: ", heading=rf"{PATH}:(?P<line>\d+):\d+$"
    ),
    # kotlinc:  e: file:///src/App.kt:12:5 Unresolved reference: totl
    _diagnostic(
        keywords=("\ne: ",),
        start=rf"e: (?:file://)?{PATH}(?::|: \()(?P<line>\d+)[:, \d)]+(?P<reason>.+)",
    ),
    # rustc:  error[E0061]: this function takes 1 argument / --> src/lib.rs:132:15
    _diagnostic(
        keywords=("\nerror",),
        start=r"error(?:\[\w+\])?: ",
        body=_GUTTER,
        needs=r"\s*--> ",
        spoken=r"error|\s*(?:= )?(?:note|help)",
        place=_ARROW,
    ),
    _diagnostic(
        keywords=("\nwarning",),
        start=r"warning(?:\[\w+\])?: ",
        body=_GUTTER,
        needs=r"\s*--> ",
        spoken=r"warning",
        place=_ARROW,
        level=Level.WARNING,
    ),
    # Ruff:  F821 Undefined name `totl` / --> billing/report.py:2:22
    _diagnostic(
        keywords=("--> ",),
        start=rf"\s*{_ARROW}",
        above=r"[A-Z]+\d+ |[a-z-]+: ",
        above_most=1,
        body=_GUTTER,
        needs=r"[A-Z]+\d+ |invalid-syntax: |unformatted: ",
        reasons=(r"[A-Z]+\d+ |[a-z-]+: ",),
        spoken=r"[A-Z]+\d+ |[a-z-]+: ",
    ),
    # ESLint, stylelint:  /src/cart.js / 19:14  error  'x' is not defined  no-undef
    _diagnostic(
        keywords=("  error ", "  Error: ", " ✖ ", Shape(r"\d:\d+ error ")),
        start=r"\s*(?P<line>\d+):\d+ +(?:[Ee]rror:?|✖) +(?P<reason>.+)",
        until="",
        heading=rf"\s*{PATH}$",
    ),
    # go, go vet, flake8, pylint, RuboCop, yamllint:  ./cart.go:164:3: undefined: total
    _diagnostic(
        keywords=(Shape(r"\.[a-z]+:\d+:\d"),),
        start=rf"(?:vet: |\W{{1,2}} +)?{PATH}:(?P<line>\d+):\d+:? "
        r"(?!(?i:\[?warning|note|info)\b|in | *required (?:from|by) )\S",
    ),
    # ruby -c, bison, erlc:  spec/cart_spec.rb:35: syntax error, unexpected end-of-input
    _diagnostic(keywords=(": syntax error",), start=rf"\s*{PATH}:(?P<line>\d+): syntax error"),
    # PHPStan:  Line   src/Cart.php / ------ / 12   Method total() invoked with 1 parameter
    _diagnostic(
        keywords=(" Line  ",),
        start=rf"\s+Line +{PATH}$",
        until="$",
        reasons=(r"\s+\d+ +(?P<reason>\S.*)",),
    ),
    # ShellCheck:  In deploy.sh line 3: / ^-- SC2086: Double quote to prevent globbing
    _diagnostic(
        keywords=("\nIn ",),
        start=r"In (?P<path>\S+) line (?P<line>\d+):$",
        until="$",
        needs=r"\s*\^.* SC\d+",
        reasons=(r"\s*\^\S* (?P<reason>SC.*)",),
    ),
    # GNU ld, lld, Apple's ld:  main.c:(.text+0x23): undefined reference to `sqrt'
    _diagnostic(
        keywords=("undefined reference to", "multiple definition of", "ndefined symbol"),
        start=r".*(?:: (?:undefined reference to|multiple definition of)|error: undefined symbol)"
        r"|Undefined symbols for architecture",
        body=">>> ",
    ),
    # rustfmt, black, ruff format, Prettier
    _diagnostic(
        keywords=("\nDiff in ",),
        start=rf"Diff in {PATH}(?::| at line )(?P<line>\d+)",
        body=r"[-+]",
        spoken="Diff in ",
    ),
    _diagnostic(
        keywords=("\nwould reformat", "\nWould reformat"), start=rf"[Ww]ould reformat:? {PATH}"
    ),
    # gofmt -d, git diff --exit-code
    _diagnostic(
        keywords=("\ndiff ",),
        start=r"diff (?:--git a/|-u )?(?P<path>\S+?)(?:\.orig)? \S+$",
        body=r"[-+@\\]|index |(?:new|deleted) file",
        needs="@@ ",
        spoken="diff ",
        level=Level.WARNING,
    ),
)
