# yaml-language-server: $schema=../schemas/formats.schema.json
# Rust: the compiler, Cargo, test runners and panics.

- id: cargo-test-panic
  kind: test
  keywords: [' panicked at ']
  start: '\s*thread ''(?P<test>(?!main''|rustc''|<|tokio-)[^'']+)'' (?:\(\d+\) )?panicked at (?:''(?P<reason>.+)|)'
  until: ['$', 'note: ', 'stack backtrace:']
  reasons: ['(?!\s*(?:left|right):)\s*\S']
  reproduce:
    'thread ''(?P<name>\w+(?:::\w+)*)''': cargo test {name}
  examples:
    - log: |
        thread 'tests::total' (30026) panicked at src/lib.rs:20:5:
        attempt to add with overflow
      line: 2
      test: tests::total
      location: src/lib.rs:20
      reproduce: cargo test tests::total
    - log: "thread 'tests::total' panicked at 'assertion failed: ok', src/lib.rs:20:5"
      test: tests::total
      location: src/lib.rs:20
  counterexamples:
    - "thread 'main' panicked at src/main.rs:4:5:"

- id: nextest-result
  kind: test-name
  keywords: ['FAIL [', 'TMT [', 'TIMEOUT [', 'SIGSEGV [', 'SIGABRT [']
  start: '\s*(?:TRY \d+ )?(?:FAIL|TMT|TIMEOUT|SIGSEGV|SIGABRT) \[ *[\d.]+s\] .*?(?P<test>\S+)$'
  reproduce:
    '\s(?P<name>\w+(?:::\w+)*)$': cargo nextest run {name}
  examples:
    - log: '        FAIL [   0.012s] cart tests::total'
      test: tests::total
      reproduce: cargo nextest run tests::total

- id: nextest-passed-on-retry
  kind: flaky-test
  keywords: [' PASS [']
  start: '\s*TRY \d+ PASS \[ *[\d.]+s\] .*?(?P<test>\S+)$'
  examples:
    - log: '  TRY 2 PASS [   0.020s] (1/4) cart tests::total'
      test: tests::total

# With --nocapture, its panic is printed like that of a failure
- id: cargo-expected-panic
  kind: flaky-test
  keywords: [' - should panic ... ']
  start: 'test (?P<test>\S+) - should panic \.\.\. ok$'
  examples:
    - log: test tests::rejects_text - should panic ... ok
      test: tests::rejects_text
  counterexamples:
    - test tests::rejects_text - should panic ... FAILED

- id: cargo-expected-panic-inline
  kind: aside
  keywords: [' - should panic ...']
  start: 'test \S+ - should panic \.\.\. ?$'
  body: '(?!ok$|FAILED$|test |error: )'
  examples:
    - log: |
        test tests::rejects_text - should panic ...
        thread 'tests::rejects_text' panicked at src/lib.rs:4:39:
        not a number
        ok

- id: rust-stack-overflow
  kind: crash
  keywords: ['has overflowed its stack']
  start: 'thread ''[^'']*'' (?:\(\d+\) )?has overflowed its stack'
  body: 'fatal runtime error: '
  examples:
    - log: |
        thread 'main' (140) has overflowed its stack
        fatal runtime error: stack overflow, aborting
      line: 1

# rustc, deno lint
- id: rustc-error
  kind: diagnostic
  keywords: ['^error']
  start: 'error(?:\[[\w-]+\])?: '
  body: '{gutter}'
  needs: '\s*--> '
  visible: ['error', '\s*(?:= )?(?:note|help)']
  place: '--> {path}:(?P<line>\d+)'
  reproduce:
    'rust-lang\.github\.io/rust-clippy/': cargo clippy --all-targets -- -D warnings
    '^error\[E\d+\]': cargo check --all-targets
  examples:
    - log: |
        error[E0425]: cannot find value `totl` in this scope
         --> src/lib.rs:2:5
      location: src/lib.rs:2
      reproduce: cargo check --all-targets
  counterexamples:
    - 'error: could not compile `cart` (lib) due to 1 previous error'

- id: rustc-warning
  kind: diagnostic
  keywords: ['^warning']
  start: 'warning(?:\[\w+\])?: '
  body: '{gutter}'
  needs: '\s*--> '
  visible: 'warning'
  place: '--> {path}:(?P<line>\d+)'
  level: warning
  examples:
    - log: |
        warning: unused import: `std::collections::HashMap`
         --> src/lib.rs:1:5
      location: src/lib.rs:1
      level: warning

- id: rustfmt-diff
  kind: diagnostic
  keywords: ['^Diff in ']
  start: 'Diff in {path}(?::| at line )(?P<line>\d+)'
  body: '[-+]'
  visible: 'Diff in '
  reproduce:
    '^Diff in ': cargo fmt --check
  examples:
    - log: |
        Diff in /app/src/lib.rs:1:
        -pub fn f()->u8{1}
        +pub fn f() -> u8 {
      location: /app/src/lib.rs:1
      reproduce: cargo fmt --check

# cargo, and any program that uses anyhow
- id: cargo-caused-by
  kind: report
  keywords: ['^error: ', '^Error: ']
  start: '[Ee]rror: '
  until: ['  --- std(?:out|err)$', '(?!Caused by:$)\S']  # a build script's output is read by itself
  needs: 'Caused by:$'
  innermost: '  (?: +\d+: )?(?!--- |[\w:-]+=)(?P<reason>\S.*)'
  examples:
    - log: |
        error: failed to get `serde` as a dependency of package `cart v0.1.0`

        Caused by:
          download of config.json failed

        Caused by:
          [28] Timeout was reached
      line: 7
      message: '[28] Timeout was reached'

- id: rust-panic
  kind: crash
  keywords: [' panicked at ']
  start: '\s*thread ''[^'']*'' (?:\(\d+\) )?panicked at '
  until: ['$', '\s*(?:note: |stack backtrace:)']
  reasons: ['\s*\S']
  examples:
    - log: |
        thread 'main' panicked at src/main.rs:4:5:
        index out of bounds: the len is 0 but the index is 0
      line: 2
      location: src/main.rs:4
