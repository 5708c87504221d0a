# yaml-language-server: $schema=../schemas/formats.schema.json
# Layouts that many tools share. They are tried last, and in this order.

- id: usage-text
  kind: aside
  keywords: ['^Usage:', '^usage: ', '^USAGE:']
  start: '(?:Usage|usage|USAGE):'
  body:
    - '$'
    - '(?i:(?:\w+ ){0,2}(?:options|flags|commands|arguments|args|examples|aliases)):$'
    - '\s*(?:--?\w|\[[-<])'
    - '\s+[\w<\[][^:]*?(?:  \S|[\]>]$)'  # a name beside what it is for, or a synopsis
    - ' {10,}(?!at )\w'  # the rest of a description
  examples:
    - log: |
        Usage:
          ship [flags]

        Flags:
              --strict   Fail with an error if a price cannot be found
  counterexamples:
    - |
      usage: ship [-h] --to TO
      ship: error: the following arguments are required: --to

# What a step prints to annotate a file on GitHub
- id: workflow-annotation
  kind: diagnostic
  keywords: ['^::error ', '^::warning ']
  start: '::(?P<level>error|warning) (?=[^:]*\bfile=(?P<path>[^,:]+))(?=(?:[^:]*\bline=(?P<line>\d+))?).*?::(?P<reason>.+)'
  lines_below: 0
  examples:
    - log: '::error file=a.yaml,line=2,col=1::2:1 [key-duplicates] duplication of key "a" in mapping'
      message: 2:1 [key-duplicates] duplication of key "a" in mapping
      location: a.yaml:2

# Mocha, RSpec, ExUnit, Jasmine, Playwright, Hspec
- id: numbered-failure
  kind: test
  keyword_patterns: ['^ *\d+\)']
  start: '\s*\d+\)(?: (?!(?:Failure|Error|Skipped):$)(?P<test>.+))?$'
  until:
    - '\s*[✓✔]'
    - '\s*\d+ (?:passing|failing|examples?|tests?|specs?|failed)\b'
    - '\s*(?:Finished in|Failures:|FAILURES!|npm |error )'
    - '\s*# (?!\S+:\d)'  # a comment, but not a frame of RSpec's backtrace
    - '\s*\.+$'  # dots of progress
  lines_below: 80
  subtitle: '\s*(?!\w*Error|Message|Stack)(?P<test>[^:]+):$'
  needs: ['{exception}', '{expectation}', '\s*Failure/Error:', '\s*match \(=\) failed', '\s*uncaught exception: ']
  reasons: ['{exception}', '{expectation}', '\s*(?:Failure/Error:|match \(=\)|uncaught exception: )']
  reproduce:
    '^\s*# (?P<place>\./\S+_spec\.rb:\d+):in ': bundle exec rspec {place}
    '^\s*(?P<place>\S+_test\.exs:\d+)$': mix test {place}
  examples:
    - log: |
        1) cart
             adds up:

            AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
      line: 4
      test: cart adds up
    - log: |
        1) test adds up (CartTest)
           test/cart_test.exs:39
           ** (ArgumentError) argument error
      line: 3
      test: test adds up (CartTest)
      location: test/cart_test.exs:39
      reproduce: mix test test/cart_test.exs:39
    - log: |
        1) Cart adds up
           Failure/Error: expect(total).to eq 6
           # ./spec/cart_spec.rb:4:in `block (2 levels) in <top (required)>'
      reproduce: bundle exec rspec ./spec/cart_spec.rb:4
  counterexamples:
    - |
      1) open the page
      2) press Save

- id: tap-failure
  kind: test
  keywords: ['not ok ']
  start: '\s*not ok \d+ (?:- )?(?!.*# (?i:todo|skip))(?P<test>.*)'
  body: '\s*#(?! Subtest| Starting| tests )'
  reasons: ['\s*(?:error|message): (?![|>])', '{exception}', '{expectation}', '\s*# +\S']
  examples:
    - log: |
        not ok 3 - adds up
          error: 'Expected values to be strictly equal'
      line: 2
      test: adds up
  counterexamples:
    - 'not ok 4 - rounds down # TODO'

# uv, pnpm and others that use miette
- id: arrow-chain
  kind: report
  keywords: ['× ']
  start: '\s*× '
  until: '(?!\s*(?:[├╰]─▶ |│)|\s{6}\S)'
  needs: '\s*╰─▶ '
  reasons: ['\s*╰─▶ (?P<reason>.+)']
  examples:
    - log: |
        × Failed to download `lib==2.6.0`
        ├─▶ Failed to extract archive
        ╰─▶ the archive is cut short
      line: 3
      message: the archive is cut short

# One line in a list of results
- id: listed-result
  kind: test-name
  keywords: [' FAILED', '... FAIL', '... ERROR']
  start:
    - '(?P<test>\S+::\S+) FAILED'  # pytest -v
    - '\[ +FAILED +\] (?P<test>\S+\.\S+)'  # GoogleTest
    - '(?:test (?=\S+ \.\.\.))?(?P<test>\S.*) \.\.\. (?:FAIL|ERROR)'  # cargo, unittest
  examples:
    - log: tests/test_calc.py::test_total FAILED                [ 90%]
      test: tests/test_calc.py::test_total
    - log: '[  FAILED  ] Cart.Total (0 ms)'
      test: Cart.Total
    - log: test tests::total ... FAILED
      test: tests::total

# Jest, Vitest, node --test
- id: crossed-result
  kind: test-name
  keywords: ['✕ ', '× ', '✖ ']
  start: '\s*(?:✕|(?<= )×|✖(?=.*ms\)$)) (?P<test>.+?)(?: \(?[\d.]+ ?ms\)?)?$'
  examples:
    - log: '    ✕ adds up (10 ms)'
      test: adds up
  counterexamples:
    - ✖ 3 problems (3 errors, 0 warnings)
    - × Unable to fetch the wheel

# gcc, clang, javac, mypy, GHC, swiftc
- id: gcc-error
  kind: diagnostic
  keywords: [': error', ': Error', ': fatal error']
  start: '\s*{path}:(?P<line>\d+)(?::[\d-]+)?: (?:fatal )?[Ee]rror\b(?=:| \[)'
  heading: '{path}:(?P<line>\d+):\d+: +required from here'
  body: '\S+:\d+(?::\d+)?: note: '
  reproduce:
    '^(?P<file>\S+\.pyi?):[\d:]+ error: .*  \[[a-z-]+\]$': mypy {file}
    '^(?P<file>\S+?):[\d:]+ error: code should be clang-formatted': clang-format --dry-run -Werror {file}
  examples:
    - log: 'cart.py:5: error: Name "totl" is not defined  [name-defined]'
      reproduce: mypy cart.py
    - log: "src/main.c:5:20: error: no member named 'valeu' in 'struct reading'"
      location: src/main.c:5
      level: error
    - log: '    [javac] /src/App.java:7: error: cannot find symbol'
      location: /src/App.java:7

# and the milder findings of cppcheck
- id: gcc-warning
  kind: diagnostic
  keywords: [': warning', ': Warning', ' - warning', ': style: ', ': performance: ', ': portability: ']
  start: '\s*{path}:(?P<line>\d+)(?::[\d-]+)?(?::| -) (?:[Ww]arning\b|(?:style|performance|portability): )'
  body: '\S+:\d+(?::\d+)?: note: '
  level: warning
  examples:
    - log: "src/main.c:1:33: warning: unused variable 'unused' [-Wunused-variable]"
      location: src/main.c:1
      level: warning

- id: tsc-msbuild-error
  kind: diagnostic
  keywords: ['): error ', ' - error', '): fatal error ']
  start: '\s*(?:\d+>)?{path}[(:](?P<line>\d+)[,:\d]*(?:\):| -) (?:fatal )?(?P<reason>error\b.+)'
  body: '\d+ '
  reproduce:
    '\berror TS\d+: ': npx tsc --noEmit
  examples:
    - log: "src/cart.ts(2,74): error TS2304: Cannot find name 'totl'."
      message: "error TS2304: Cannot find name 'totl'."
      location: src/cart.ts:2
      reproduce: npx tsc --noEmit
    - log: "src/cart.ts:2:74 - error TS2304: Cannot find name 'totl'."
      location: src/cart.ts:2

# go, go vet, flake8, yamllint, xcpretty
- id: path-line-column
  kind: diagnostic
  keyword_patterns: ['\.[a-z]+:\d+:\d']
  start: '(?:vet: |\W{1,2} +)?{path}:(?P<line>\d+):\d+:? (?!(?i:(?:\[|- )?(?:warning|note|info))\b|(?:- )?(?:style|performance|portability|information): |in | *required (?:from|by) )\S'
  examples:
    - log: './cart.go:164:3: undefined: total'
      location: ./cart.go:164
    - log: "❌  /src/Cart.swift:97:2: cannot find 'totl' in scope"
      location: /src/Cart.swift:97
  counterexamples:
    - "src/main.c:2:5: note: declared here"

# buf, protoc plugins
- id: path-line-column-tight
  kind: diagnostic
  keywords: ['.proto:']
  start: '(?P<path>\S+\.proto):(?P<line>\d+):\d+:[A-Z]'
  examples:
    - log: 'cart.proto:5:3:Field "1" on message "Cart" changed type from "string" to "int64".'
      location: cart.proto:5

# ruby -c, bison, erlc
- id: syntax-error
  kind: diagnostic
  keywords: [': syntax error']
  start: '\s*{path}:(?P<line>\d+): syntax error'
  examples:
    - log: 'spec/cart_spec.rb:35: syntax error, unexpected end-of-input'
      location: spec/cart_spec.rb:35

# gofmt -d, git diff --exit-code
- id: unified-diff
  kind: diagnostic
  keywords: ['^diff ']
  start: 'diff (?:--git a/|-u )?(?P<path>\S+?)(?:\.orig)? \S+$'
  body: ['[-+@\\]', 'index ', '(?:new|deleted) file']
  needs: '@@ '
  visible: 'diff '
  level: warning
  examples:
    - log: |
        diff --git a/api.yaml b/api.yaml
        --- a/api.yaml
        +++ b/api.yaml
        @@ -1 +1 @@
        -version: 1
        +version: 2
      location: api.yaml
      level: warning

# diff -u, and gates that print what they would change
- id: plain-diff
  kind: diagnostic
  keywords: ['^--- ']
  start: '--- (?!(?:FAIL|PASS|SKIP):)(?:a/)?(?:(?P<path>[\w./-]*\w\.\w+)(?:\s|$))?'
  body: '[-+@\\]'
  needs: '@@ -\d'
  reasons: ['(?!\+\+\+ )[-+].*\w']
  visible: '--- '
  level: warning
  examples:
    - log: |
        --- symbols.txt
        +++ -
        @@ -1,2 +1 @@
        -cart_close
         cart_open
      line: 4
      location: symbols.txt
  counterexamples:
    - '--- running the linters'

# linkinator, lychee, markdown-link-check
- id: broken-link
  kind: diagnostic
  keywords: ['[404]', '[410]', '] http', '→ Status: ']
  start:
    - '\s*(?:✗ )?\[4(?:04|10)\] [^\s/]+/\S*(?:$| \| | \(at )'
    - '\s*(?:✗ )?\[[45]\d\d\] http\S+ (?:\(at \S+\) )?\| '
    - '\s*\[✖\] \S+ → Status: '
  lines_below: 0
  examples:
    - log: '[404] site/upgrading/'
    - log: '  [✖] https://example.com/gone → Status: 404'
  counterexamples:
    - '[404] is what an unknown route returns'
    - '[404] /favicon.ico'
