"""How test runners report a failed test. Where a report gives no reason, only the name counts."""

from functools import partial

from triage.model.events import Kind
from triage.model.report import Category
from triage.parsers.layouts.layout import PATH, Layout
from triage.reading.scanner import Shape

_failure = partial(Layout, Kind.TEST, category=Category.TEST)
_name = partial(Layout, Kind.TEST_NAME, category=Category.TEST, until="")

_THROWN = r"\s*(?:\*\* \(|[\w.:$]*(?:Error|Exception|Failure)\b(?!/)(?! (?:Trace|Message):))"
_EXPECTED = r"\s*(?i:expected|assert|failed asserting)"
_ANY = r"\s*\S"
_CAUSED_BY = r"\s*Caused by: "
_JVM_PLACE = rf"at (?:(?P<owner>[\w$./@-]+) ?\()?{PATH}:(?P<line>\d+)"
_NUMBERS = (Shape(r"\n *\d+\)"),)
_PYTEST_ERROR = r"E {2,}(?P<reason>\S.*)|E (?=\w)"

LAYOUTS = (
    # pytest:  ____ test_total ____ / E   assert 220 == 180 / tests/test_calc.py:12: AssertionError
    _failure(
        keywords=("\n__", "\n_ "),
        start=r"_+ (?:ERROR (?:at \w+ of|collecting) )?(?P<test>[^_ ].*?|_\w.*?) _+$",
        until=r"={3,}|-{3,} (?:Captured|generated|coverage)",
        needs=r"E |\d+ .*>>> |Failed example|\S+\.py:\d+|Traceback ",
        reasons=(_PYTEST_ERROR, _THROWN, _EXPECTED),
        spoken=_PYTEST_ERROR,
        place=r'^(?:\s*File ")?(?P<path>\S+\.py)(?::|", line )(?P<line>\d+)',
        last_place=True,
    ),
    _name(
        keywords=("\nFAILED ", "\nERROR "),
        start=r"(?:FAILED|ERROR) (?P<test>(?P<path>\S+\.py)(?:::.+?)?)(?: - (?P<reason>.+))?$",
    ),
    # Jest:  ● adds up / Expected: 6 / Received: 5
    _failure(
        keywords=("● ",),
        start=r"\s*● (?!Console$|Validation Warning|Deprecation)(?P<test>.+)",
        until=r"\s*(?:● |PASS |FAIL |Test Suites: |Summary of all|-{5,}\|)",
        reasons=(r"\s*(?:- )?Expected\b", _ANY),
        spoken=r"(?!\s*>? ?\d* \|)",
    ),
    # Vitest:  FAIL  cart.test.ts > adds up / AssertionError: expected 5 to be 6
    _failure(
        keywords=("FAIL ",),
        start=r"\s*FAIL +(?P<test>(?:\|?\w+\|? +)?\S+ (?:> .+|\[ .+ \]))$",
        until=r"\s*(?:⎯|Test Files )",
        reasons=(_THROWN,),
    ),
    # PHPUnit:  1) CartTest::testTotal / Failed asserting that 5 is identical to 6.
    _failure(
        keywords=_NUMBERS,
        start=r"\d+\) (?P<test>[\w\\]+::\w+)",
        until=r"FAILURES!|ERRORS!|OK, but|--$|There w(?:as|ere) \d+|Tests: ",
        needs=r"Failed |\S+: |\S+\.php:\d",
        reasons=(_ANY,),
    ),
    # minitest:  Failure: / CartTest#test_total [test/cart_test.rb:9]: / Expected: 6
    _failure(
        keywords=("#test_",),
        start=r"(?P<test>[\w:]+#test_.*?)(?: \[(?P<path>\S+):(?P<line>\d+)\])?:$",
        until=r"$",
        above=r"\s*(?:\d+\) )?(?:Failure|Error):$",
        needs=r"\s*(?:\d+\) )?(?:Failure|Error):$",
        reasons=(r"(?!\s*(?:\d+\) )?(?:Failure|Error):$)\s*\S",),
    ),
    # Mocha, RSpec, ExUnit, Jasmine, Playwright:  1) cart adds up / AssertionError: ...
    _failure(
        keywords=_NUMBERS,
        start=r"\s*\d+\)(?: (?!(?:Failure|Error|Skipped):$)(?P<test>.+))?$",
        until=r"\s*(?:[✓✔]|\d+ (?:passing|failing|examples?|tests?|specs?|failed)\b|Finished in"
        r"|# (?!\S+:\d)|Failures:|FAILURES!|npm |error |\.+$)",
        most=80,
        subtitle=r"\s*(?!\w*Error|Message|Stack)(?P<test>[^:]+):$",
        needs=rf"{_THROWN}|{_EXPECTED}|\s*Failure/Error:|\s*match \(=\) failed",
        reasons=(_THROWN, _EXPECTED, r"\s*(?:Failure/Error:|match \(=\))"),
    ),
    # RSpec, outside an example:  An error occurred while loading ./spec/cart_spec.rb. / NameError:
    _failure(
        keywords=("\nAn error occurred ",),
        start=r"An error occurred (?:while loading|in an? `)",
        until=r"Finished in|No examples found",
        most=80,
        reasons=(_THROWN,),
    ),
    # go test, gotestsum:  --- FAIL: TestTotal / cart_test.go:12: got 5, want 6  (above, with -v)
    _failure(
        keywords=("--- FAIL: ", "=== FAIL: "),
        start=r"\s*(?:--- FAIL:|=== FAIL: \S+) (?P<test>\S+)",
        body=r"\s*\S+_test\.go:\d+:",
        above=r"\s+(?!\s|--- )|\S+_test\.go:\d+: ",
        reasons=(r"\s*Error: +\t?(?P<reason>\S.*)", r"\s*\S+\.go:\d+:(?: (?P<reason>\S.*))?"),
    ),
    # Ginkgo:  • [FAILED] [1.014 seconds] / [FAILED] Timed out after 1.001s.
    _failure(
        keywords=("• [FAILED]", "• [PANICKED]", "• Failure"),
        start=r"\s*• (?:\[FAILED\]|\[PANICKED\]|Failure)",
        until=r"-{20,}",
        reasons=(r"\s*\[(?:FAILED|PANICKED)\] (?!in \[)", _EXPECTED),
    ),
    # cargo test:  thread 'tests::total' panicked at src/lib.rs:20:5: / assertion failed
    _failure(
        keywords=(" panicked at ",),
        start=r"\s*thread '(?P<test>(?!main'|rustc'|<|tokio-)[^']+)' (?:\(\d+\) )?panicked at "
        r"(?:'(?P<reason>.+)|)",
        until=r"$|note: |stack backtrace:",
        reasons=(r"(?!\s*(?:left|right):)\s*\S",),
    ),
    # Surefire:  total(CartTest)  Time elapsed: 0.02 s  <<< FAILURE! / java.lang.AssertionError: ...
    _failure(
        keywords=("<<< FAILURE!", "<<< ERROR!"),
        start=r"(?!Tests run:)(?P<test>\S.*?)(?: --)? +Time elapsed: .*<<< (?:FAILURE|ERROR)!",
        until=r"Running |Tests run:|Results ?:|.* Time elapsed: ",
        innermost=_CAUSED_BY,
        reasons=(_ANY,),
        place=_JVM_PLACE,
    ),
    # Surefire's summary:  [ERROR]   CartTest.total:22 expected: <3> but was: <4>
    _name(
        keywords=("[ERROR]   ",),
        start=r"  (?P<test>[A-Z][\w$]*[.>][\w.$>-]+)(?::\d+)?(?:->\S+)? (?P<reason>.+)",
        place=_JVM_PLACE,
    ),
    # Gradle:  CartTest > total() FAILED / org.opentest4j.AssertionFailedError at CartTest.java:12
    # Karma:  Chrome 120 (Linux) cart adds up FAILED / Expected 5 to be 6.
    _failure(
        keywords=(" FAILED",),
        start=r"(?P<test>[^\s>].* > .+|\w[\w ]* [\d.]+ \([^)]+\) .+) FAILED$",
        innermost=_CAUSED_BY,
        reasons=(_ANY,),
        place=_JVM_PLACE,
    ),
    # TAP:  not ok 3 - adds up / error: 'Expected values to be strictly equal'
    _failure(
        keywords=("not ok ",),
        start=r"\s*not ok \d+ (?:- )?(?!.*# (?i:todo|skip))(?P<test>.*)",
        body=r"\s*#(?! Subtest| Starting| tests )",
        reasons=(r"\s*(?:error|message): (?![|>])", _THROWN, _EXPECTED, r"\s*# +\S"),
    ),
    # Test::More:  #   Failed test 'adds up' / #   at t/cart.t line 3. / #   got: '5'
    _failure(
        keywords=(" Failed test",),
        start=r"\s*# +(?P<reason>Failed test(?: '(?P<test>.*)')?.*)",
        until=r"(?!\s*# )|\s*# Looks like",
    ),
    # clojure.test:  FAIL in (adds-up) (cart_test.clj:7) / expected: (= 6 (total))
    _failure(
        keywords=("\nFAIL in (", "\nERROR in ("),
        start=r"(?:FAIL|ERROR) in \((?P<test>[^)]+)\)",
        until=r"$",
        reasons=(_EXPECTED,),
    ),
    # GoogleTest:  cart_test.cc:12: Failure / Expected equality of these values:
    _failure(
        keywords=(": Failure",),
        start=rf"{PATH}:(?P<line>\d+): Failure$",
        until=r"\[ +(?:FAILED|RUN|OK) +\]",
        heading=r"\[ +RUN +\] (?P<test>\S+)",
        reasons=(_ANY,),
    ),
    # tasty, and others that end a line with the result:  tables:   FAIL (0.06s) / the details
    _failure(
        keywords=(" FAIL",),
        start=r"\s+(?P<test>\S.*?): +FAIL(?: \([\d.]+s\))?$",
        reasons=(r"\s*(?!-+$)\S",),
    ),
    # dotnet test:  Failed Cart.Total [12 ms] / Error Message: / Assert.Equal() Failure
    _failure(
        keywords=("  Failed ",),
        start=r"\s+Failed (?P<test>\S.*) \[[<\d][^]]*s\]$",
        body=r"\s+(?:Error Message|Stack Trace):",
        reasons=(r"(?!\s*Error Message:)\s*\S",),
    ),
    # ScalaTest:  - adds up *** FAILED *** / 5 did not equal 6 (CartSpec.scala:12)
    _failure(
        keywords=("*** FAILED ***",),
        start=r"\s*- (?P<test>.+) \*\*\* FAILED \*\*\*",
        reasons=(_ANY,),
    ),
    # testthat:  ── Failure (test-cart.R:9:3): adds up ── / total() not equal to 6.
    _failure(
        keywords=("── Failure", "── Error", ". Failure: ", ". Error: "),
        start=r"\s*(?:──|--) (?:\d+\. )?(?:Failure|Error)\b(?: \(.*?\))?: (?P<test>[^─]+)",
        until=r"\s*(?:$|══|Backtrace)",
        reasons=(_ANY,),
    ),
    # Pester:  [-] adds up 12ms / Expected 6, but got 5.
    _failure(
        keywords=("[-] ",),
        start=r"\s*\[-\] (?P<test>.+?)(?: [\d.]+m?s(?: \(.*\))?)?$",
        body=r"\s*(?:Expected|Actual|But was|at )",
        needs=r"\s*(?:Expected|at )|.*Exception: ",
        reasons=(_ANY,),
    ),
    # ctest:  2/3 Test #2: total .....***Failed  0.01 sec
    _name(
        keywords=("***Failed", "***Exception", "***Timeout"),
        start=r"\s*\d+/\d+ Test +#\d+: (?P<test>\S+) .*\*\*\*",
    ),
    # cargo-nextest:  FAIL [   0.01s] cart tests::total
    _name(keywords=("FAIL [",), start=r"\s*FAIL \[ *[\d.]+s\] .*?(?P<test>\S+)$"),
    # One line in a list of results: pytest -v, cargo, unittest, GoogleTest
    _name(
        keywords=(" FAILED", "... FAIL", "... ERROR"),
        start=r"(?:test (?=\S+ \.\.\.)|\[ +FAILED +\] (?=\S+\.\S))?"
        r"(?P<test>\S+::\S+(?= FAILED)|\S.*(?= \.\.\. (?:FAIL|ERROR))"
        r"|(?<=\] )\S+)",
    ),
    # Jest, Vitest and node --test:  ✕ adds up (10 ms)
    _name(
        keywords=("✕ ", "× ", "✖ "),
        start=r"\s*(?:[✕×]|✖(?=.*ms\)$)) (?P<test>.+?)(?: \(?[\d.]+ ?ms\)?)?$",
    ),
)
