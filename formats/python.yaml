# yaml-language-server: $schema=../schemas/formats.schema.json
# Python: test runners, linters and the boxes of Rich.

- id: pytest-failure
  kind: test
  keywords: ['^__', '^_ ']
  start: '_+ (?:ERROR (?:at \w+ of|collecting) )?(?P<test>[^_ ].*?|_\w.*?) _+$'
  until: ['={3,}', '-{3,} (?:Captured|generated|coverage)']
  needs: ['E ', '\d+ .*>>> ', 'Failed example', '\S+\.py:\d+', 'Traceback ', 'import file mismatch:']
  reasons: ['E {2,}(?P<reason>\S.*)|E (?=\w)', '{exception}', '{expectation}', 'import file mismatch:']
  visible:
    - 'E {2,}(?P<reason>\S.*)'
    - 'E (?=\w)'
    - '>.*\benviron\[|(?:<frozen os>|\S*[/\\]os\.py):\d+'  # tells a variable from any other key
  place: '^(?:\s*File ")?(?P<path>\S+\.py)(?::|", line )(?P<line>\d+)'
  last_place: true
  reproduce:
    'ERROR collecting (?P<file>\S+\.py) ': pytest {file}
    '^_+ (?:ERROR at \w+ of )?(?:\w+\.)*(?P<name>test\w*)[ \[]': pytest -k {name}
  examples:
    - log: |
        __________ test_total __________
        >       assert total(cart) == 180
        E       assert 220 == 180

        tests/test_calc.py:12: AssertionError
      line: 3
      message: assert 220 == 180
      test: test_total
      location: tests/test_calc.py:12
      reproduce: pytest -k test_total
  counterexamples:
    - '__________ summary __________'

- id: pytest-summary
  kind: test-name
  keywords: ['^FAILED ', '^ERROR ']
  start: '(?:FAILED|ERROR) (?P<test>(?P<path>\S+\.py)(?:::.+?)?)(?: - (?P<reason>.+))?$'
  reproduce:
    '^\w+ (?P<node>\S+?\.py(?:::\w+)*)(?:[ \[]|$)': pytest {node}
  examples:
    - log: FAILED tests/test_calc.py::test_total - assert 220 == 180
      message: assert 220 == 180
      test: tests/test_calc.py::test_total
      location: tests/test_calc.py
      reproduce: pytest tests/test_calc.py::test_total

- id: pytest-warnings
  kind: aside
  keywords: ['= warnings summary']
  start: '=+ warnings summary'
  ends: ['-- Docs: ', '====']
  examples:
    - log: |
        =========== warnings summary ===========
        tests/test_cart.py::test_total
          /app/cart.py:9: UserWarning: could not load the price list

- id: ruff-full
  kind: diagnostic
  keywords: ['--> ']
  start: '\s*--> {path}:(?P<line>\d+)'
  above: ['[A-Z]+\d+ ', '[a-z-]+: ']
  lines_above: 1
  body: '{gutter}'
  needs: ['[A-Z]+\d+ ', 'invalid-syntax: ', 'unformatted: ']
  reasons: ['[A-Z]+\d+ |[a-z-]+: ']
  visible: ['[A-Z]+\d+ ', '[a-z-]+: ']
  reproduce:
    '^unformatted: ': ruff format --check
    '^\s*--> (?P<file>\S+\.(?:pyi?|ipynb)):': ruff check {file}
  examples:
    - log: |
        F821 Undefined name `tax_rate`
         --> app/util.py:6:18
      message: F821 Undefined name `tax_rate`
      location: app/util.py:6
      reproduce: ruff check app/util.py

# black, ruff format
- id: would-reformat
  kind: diagnostic
  keywords: ['^would reformat', '^Would reformat']
  start: '[Ww]ould reformat:? {path}'
  reproduce:
    '^would reformat (?P<file>.+)': black --check --diff {file}
    '^Would reformat: (?P<file>.+)': ruff format --diff {file}
  examples:
    - log: would reformat app/util.py
      location: app/util.py
      reproduce: black --check --diff app/util.py

- id: isort-finding
  kind: diagnostic
  keywords: ['Imports are incorrectly sorted']
  start: 'ERROR: {path} Imports are incorrectly sorted'
  lines_below: 0
  reproduce:
    '^ERROR: (?P<file>\S+) ': isort --check --diff {file}
  examples:
    - log: 'ERROR: /app/cart.py Imports are incorrectly sorted and/or formatted.'
      location: /app/cart.py
      reproduce: isort --check --diff /app/cart.py

# Any message fails pylint unless it is told otherwise, so the mild ones are errors too.
- id: pylint-message
  kind: diagnostic
  keywords: [': C0', ': C1', ': C2', ': R0', ': R1', ': W0', ': W1', ': E0', ': E1', ': F0']
  start: '{path}:(?P<line>\d+):\d+: (?P<level>[CRWEF])\d{4}: '
  levels: {C: error, R: error, W: error, E: fatal, F: fatal}
  reproduce:
    '^(?P<file>\S+\.py):': pylint {file}
  examples:
    - log: "cart.py:5:11: E0602: Undefined variable 'totl' (undefined-variable)"
      location: cart.py:5
      level: fatal
      reproduce: pylint cart.py
    - log: 'cart.py:1:0: C0114: Missing module docstring (missing-module-docstring)'
      level: error

- id: behave-failure
  kind: test
  keywords: ['  ASSERT FAILED: ', '  Assertion Failed: ']
  start: '\s+(?P<reason>(?:ASSERT FAILED|Assertion Failed): .*)'
  heading: '\s*Scenario(?: Outline)?: (?P<test>.+?) +# (?P<path>\S+):(?P<line>\d+)$'
  reproduce:
    ' # (?P<place>\S+\.feature:\d+)$': behave {place}
  examples:
    - log: |
        Scenario: adds up     # features/cart.feature:2
          Then the total is 6 # features/steps/s.py:4
            ASSERT FAILED: total is 5
      line: 3
      test: adds up
      location: features/cart.feature:2
      reproduce: behave features/cart.feature:2

# With `--format plain`. Any program may print these words, so the failed step must stand above.
- id: behave-plain-failure
  kind: test
  keywords: [' ... failed in ']
  start: '\s+\S.* \.\.\. failed in [\d.]+s$'
  body: '(?:ASSERT FAILED|Assertion Failed): '
  needs: '(?:ASSERT FAILED|Assertion Failed): '
  reasons: ['(?:ASSERT FAILED|Assertion Failed): ']
  heading: '\s*Scenario(?: Outline)?: (?P<test>.+)'
  examples:
    - log: |2
          Scenario: adds up
            Then the total is 6 ... failed in 0.000s
        ASSERT FAILED: total is 5
      line: 3
      test: adds up

- id: doctest-failure
  kind: test
  keywords: ['^File "']
  start: 'File "(?P<path>[^"]+)", line (?P<line>\d+), in (?P<test>\S+)$'
  body: ['Failed example:$', 'Expected(?::| nothing)$', 'Got(?::| nothing)$', 'Exception raised:$', 'Differences \(']
  needs: 'Failed example:$'
  reasons: ['\s+\w[\w.]*(?:Error|Exception)\b(?::|$)', 'Expected', 'Differences']
  examples:
    - log: |
        File "/app/units.py", line 3, in units.half
        Failed example:
            half(3)
        Expected:
            1.5
        Got:
            1
      line: 4
      test: units.half
      location: /app/units.py:3
    - log: |
        File "/app/units.py", line 5, in units.half
        Failed example:
            half(None)
        Exception raised:
            Traceback (most recent call last):
              File "/app/units.py", line 9, in half
                return n // 2
            TypeError: unsupported operand type(s) for //: 'NoneType' and 'int'
      line: 8
  counterexamples:
    - 'File "/app/units.py", line 9, in half'

# Typer, rich-click
- id: rich-error-box
  kind: report
  keywords: ['╭─ Error ']
  start: '╭─ Error ─'
  body: '[│╰]'
  margin: ['│ (?P<text>.*?) *│$', '╰']
  reasons: ['\S']
  wrapped: true
  examples:
    - log: |
        ╭─ Error ─────────────────────────────────────────────╮
        │ Invalid value for '--n': Input should be a valid    │
        │ integer                                             │
        ╰─────────────────────────────────────────────────────╯
      line: 2
      message: "Invalid value for '--n': Input should be a valid integer"

- id: rich-traceback
  kind: crash
  keywords: ['─ Traceback (most recent']
  start: '╭─+ Traceback \(most recent call last\) ─'
  body: ['[│╰]', '[\w.]+(?:Error|Exception|Exit)\b', '[A-Z][a-z]+[A-Z]\w+: ']
  reasons: ['\w']
  visible: '\w'
  place: '^│ {path}:(?P<line>\d+) in '
  last_place: true
  examples:
    - log: |
        ╭───── Traceback (most recent call last) ──────╮
        │ /app/cart.py:5 in total                      │
        │ ❱ 5 │   prices["tea"]                        │
        ╰──────────────────────────────────────────────╯
        KeyError: 'tea'
      line: 5
      location: /app/cart.py:5

# twine gives the index's reason below the status, and breaks it to the terminal's width.
- id: twine-http-error
  kind: report
  keywords: ['^ERROR    HTTPError: ']
  start: 'ERROR {4}HTTPError: (?P<reason>\d{3} .* from\b.*)'
  wrapped: true
  examples:
    - log: |
        ERROR    HTTPError: 400 Bad Request from https://upload.pypi.org/legacy/
                 Binary wheel 'shopping_cart-1.2.0-cp312-cp312-linux_x86_64.whl' has an
                 unsupported platform tag 'linux_x86_64'.
      line: 1
      message: >-
        400 Bad Request from https://upload.pypi.org/legacy/ Binary wheel
        'shopping_cart-1.2.0-cp312-cp312-linux_x86_64.whl' has an unsupported platform tag
        'linux_x86_64'.

- id: robot-failure
  kind: test
  keywords: ['| FAIL |']
  start: '(?P<test>\S.*?) *\| FAIL \|$'
  until: '[-=]{20}'
  lines_below: 20
  needs: '(?!\d+ (?:critical )?tests?(?: total)?, |.*\| FAIL \|$)\S'
  reasons: ['\S']
  examples:
    - log: |
        Voucher Reduces Total                                                 | FAIL |
        30 != 35
      line: 2
      test: Voucher Reduces Total
  counterexamples:
    - |
      Shop.Cart                                                             | FAIL |
      5 tests, 4 passed, 1 failed

# papermill, nbconvert
- id: notebook-traceback
  kind: crash
  keywords: ['   Traceback (most recent call last)']
  start: '\w+ {3,}Traceback \(most recent call last\)$'
  body: ['Cell In', 'File ', '-+> \d', '{exception}']
  innermost: '{exception}'
  visible: '{exception}'
  examples:
    - log: |
        KeyError                                  Traceback (most recent call last)
        Cell In[3], line 1
        ----> 1 total = row["price"]

        KeyError: 'price'
      line: 5

- id: django-check-warnings
  kind: aside
  keywords: ['^WARNINGS:']
  start: 'WARNINGS:$'
  body: ['\S+: \(\w+\.W\d+\) ', '\tHINT: ']
  examples:
    - log: |
        WARNINGS:
        ?: (urls.W002) Your URL pattern is invalid: remove its leading slash.
