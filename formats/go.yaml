# yaml-language-server: $schema=../schemas/formats.schema.json
# Go: test runners, checkers and module downloads. Panics are read by parsers/go_panics.py.

# go test, gotestsum, testify
- id: go-test-failure
  kind: test
  keywords: ['--- FAIL: ', '=== FAIL: ']
  start: '\s*(?:--- FAIL:|=== FAIL: \S+) (?P<test>\S+)'
  body: '\s*\S+_test\.go:\d+:'
  above: ['\s+(?!\s|--- )', '\S+_test\.go:\d+: ']  # with -v, the reason comes first
  reasons:
    - '\s*Error: +\t?(?P<reason>\S.*)'
    - '\s*\S+\.go:\d+:(?! PASS:)(?: (?P<reason>\S.*))?'
  reproduce:
    'FAIL: (?:\S+ )?(?P<name>(?:Test|Example|Fuzz)\w*)[ /]': go test -count=1 -run ^{name}$ ./...
  examples:
    - log: |
        === FAIL: cart TestTotal (0.00s)
            cart_test.go:12: got 5, want 6
      line: 2
      message: got 5, want 6
      test: TestTotal
      location: cart_test.go:12
      reproduce: go test -count=1 -run '^TestTotal$' ./...
    - log: "--- FAIL: TestTotal (0.00s)\n    cart_test.go:12: \n        \tError Trace:\tcart.go:9\n        \tError:      \tNot equal: "
      line: 4
      test: TestTotal
      location: cart_test.go:12

- id: gotestsum-passed-on-retry
  kind: flaky-test
  keywords: [' (re-run ']
  start: 'PASS \S*?\.(?P<test>Test\S*) \(re-run \d+\)'
  examples:
    - log: PASS cart.TestTotal (re-run 1) (0.00s)
      test: TestTotal

- id: ginkgo-failure
  kind: test
  keywords: ['• [FAILED]', '• [PANICKED]', '• Failure']
  start: '\s*• (?:\[FAILED\]|\[PANICKED\]|Failure)'
  until: '-{20,}'
  reasons: ['\s*\[(?:FAILED|PANICKED)\] (?!in \[)', '{expectation}']
  examples:
    - log: |
        • [FAILED] [1.014 seconds]
        Cart [It] adds up
          [FAILED] Timed out after 1.001s.
          In [It] at: /src/cart_test.go:66 @ 05/07/26
      line: 3
      location: /src/cart_test.go:66

- id: go-module-fetch-error
  kind: report
  keywords: ['git ls-remote -q ']
  start: '.{0,600}? git ls-remote -q .+: exit status \d+:$'
  innermost: '\s+(?P<reason>fatal: .+)'
  category: dependency
  examples:
    - log: |
        go: example.com/lib@v1.2.0: invalid version: git ls-remote -q origin in /go/pkg/mod/cache/vcs/0a1b2c: exit status 128:
            fatal: could not read Username for 'https://example.com': terminal prompts disabled
      line: 2

- id: golangci-lint-finding
  kind: diagnostic
  keywords: ['(typecheck)', '(errcheck)', '(govet)', '(staticcheck)', '(unused)', '(ineffassign)', '(revive)', '(gosec)', '(gocritic)', '(gofmt)', '(gofumpt)', '(goimports)', '(gci)', '(lll)', '(misspell)', '(funlen)']
  start: '(?P<path>\S+\.go):(?P<line>\d+)(?::\d+)?: .+ \((?P<level>[a-z][a-z0-9_]{2,20})\)$'
  levels: {typecheck: fatal}
  visible: '\S+\.go:'
  reproduce:
    '\)$': golangci-lint run
  examples:
    - log: 'cart.go:12:9: Error return value of `f.Close` is not checked (errcheck)'
      location: cart.go:12
      level: error
      reproduce: golangci-lint run
    - log: 'cart.go:7:2: undefined: totl (typecheck)'
      level: fatal
