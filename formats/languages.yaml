# yaml-language-server: $schema=../schemas/formats.schema.json
# Languages that have few formats each.

- id: test-more-failure
  kind: test
  keywords: [' Failed test']
  start: '\s*# +(?P<reason>Failed test(?: ''(?P<test>.*)'')?.*)'
  until: ['(?!\s*# )', '\s*# Looks like']
  examples:
    - log: |
        #   Failed test 'adds up'
        #   at t/cart.t line 3.
      message: Failed test 'adds up'
      test: adds up
      location: t/cart.t:3

- id: perl-compile-error
  kind: diagnostic
  keywords: ['^Compilation failed in require', 'aborted due to compilation errors', ' had compilation errors']
  start: 'Compilation failed in require|Execution of \S+ aborted due to compilation|\S+ had compilation errors'
  above: '(?!BEGIN failed|Compilation failed).+ at \S+ line \d+[.,]'
  lines_above: 10
  body: 'BEGIN failed--|Compilation failed in '
  needs: '(?!BEGIN failed|Compilation failed).+ at \S+ line \d+[.,]'
  reasons: ['\S']
  place: ' at {path} line (?P<line>\d+)'
  examples:
    - log: |
        Global symbol "$total" requires explicit package name at lib/Cart.pm line 17.
        Compilation failed in require at t/cart.t line 5.
      line: 1
      location: lib/Cart.pm:17

# tasty, and others that end a line with the result
- id: tasty-failure
  kind: test
  keywords: [' FAIL']
  start: '\s+(?P<test>\S.*?): +FAIL(?: \([\d.]+s\))?$'
  reasons: ['\s*(?!-+$)\S']
  examples:
    - log: |
        Cart
          tables:     FAIL (0.06s)
            expected: 6
      line: 3
      test: tables

- id: testthat-failure
  kind: test
  keywords: ['── Failure', '── Error', '. Failure: ', '. Error: ']
  start: '\s*(?:──|--) (?:\d+\. )?(?:Failure|Error)\b(?: \(.*?\))?: (?P<test>[^─]+)'
  until: '\s*(?:$|══|Backtrace)'
  reasons: ['\s*\S']
  examples:
    - log: |
        ── Failure (test-cart.R:9:3): adds up ──
        total() not equal to 6.
      line: 2
      test: adds up
      location: test-cart.R:9

- id: dart-error
  kind: diagnostic
  keywords: ['error • ']
  start: '\s*error • (?P<reason>.+) • {path}:(?P<line>\d+)'
  examples:
    - log: "  error • Undefined name 'totl' • lib/cart.dart:3:7 • undefined_identifier"
      message: Undefined name 'totl'
      location: lib/cart.dart:3

- id: tex-error
  kind: diagnostic
  keywords: ['^! ']
  start: '! [A-Z]'
  until: '$'
  lines_below: 12
  needs: ['l\.\d+ ', '<\*>']
  examples:
    - log: |
        ! Undefined control sequence.
        l.12 \totl
      message: '! Undefined control sequence.'

- id: elixir-exception
  kind: crash
  keywords: ['** (']
  start: '\*\* \([\w.]+\) '
  innermost: '\s+\*\* \((?!EXIT\))[\w.]+\) '
  examples:
    - log: |
        ** (ArgumentError) argument error
            lib/cart.ex:9: Cart.total/1
      location: lib/cart.ex:9
    - log: |
        ** (Mix) Could not start application shop: failed to start child: Shop.Till
            ** (EXIT) an exception was raised:
                ** (System.EnvError) could not fetch environment variable "TILL"
      line: 3

- id: lua-traceback
  kind: crash
  keywords: ['stack traceback:']
  start: '\s*stack traceback:$'
  above: '\s*\S'
  lines_above: 1
  reasons: ['\s*\S']
  examples:
    - log: |
        lua: cart.lua:9: attempt to index a nil value
        stack traceback:
            [C]: in ?
      line: 1
      location: cart.lua:9

- id: ghc-error
  kind: diagnostic
  keywords: ['.hs:']
  start: '(?P<path>\S+\.hs):\(?(?P<line>\d+)[\d:,()-]*: error:(?: \[[^]]+\])*$'
  body: '\d+ \|'
  reasons: ['\s+(?:[•*] )?(?P<reason>[^\s|].*)']
  visible: '(?!\s*\d* \|)'
  examples:
    - log: |
        src/Cart.hs:18:11: error: [GHC-83865]
            • Couldn't match type ‘Text’ with ‘Double’
      line: 2
      message: Couldn't match type ‘Text’ with ‘Double’
      location: src/Cart.hs:18

- id: dart-test-failure
  kind: test
  keywords: [' [E]']
  start: '\d+:\d\d \+\d+(?: ~\d+)? -\d+: (?:\S+\.dart: )?(?P<test>.+) \[E\]$'
  reasons: ['\s+(?!Test failed\. See exception|The test description was)\S']
  place: '^\s+(?P<path>test/\S+\.dart) (?P<line>\d+):\d'
  examples:
    - log: |
        00:00 +1 -1: test/cart_test.dart: adds up [E]
          Expected: <6>
            Actual: <5>

          package:matcher           expect
          test/cart_test.dart 5:24  main.<fn>
        00:00 +1 -1: Some tests failed.
      line: 2
      test: adds up
      location: test/cart_test.dart:5

- id: flutter-test-exception
  kind: test
  keywords: ['EXCEPTION CAUGHT BY FLUTTER TEST']
  start: '═+╡ EXCEPTION CAUGHT BY FLUTTER TEST'
  until: '═{20}'
  reasons: ['(?!The following )\S']
  place: 'file://(?P<path>\S+\.dart):(?P<line>\d+)'
  examples:
    - log: |
        ══╡ EXCEPTION CAUGHT BY FLUTTER TEST FRAMEWORK ╞════════════════════
        The following TestFailure was thrown running a test:
        Expected: not null
          Actual: <null>
      line: 3
      message: "Expected: not null\nActual: <null>"

- id: foundry-failure
  kind: test
  keywords: ['^[FAIL']
  start: '\[FAIL(?:\. Reason)?: (?P<reason>.+)\] (?P<test>\w+\([^)]*\))'
  reproduce:
    '\] (?P<name>\w+)\(': forge test --match-test {name} -vvv
  examples:
    - log: '[FAIL: assertion failed: 5 != 6] test_Total() (gas: 41517)'
      message: 'assertion failed: 5 != 6'
      test: test_Total()
      reproduce: forge test --match-test test_Total -vvv

- id: eunit-failure
  kind: test
  keywords: ['*failed*']
  start: '\s*(?P<test>\S.*?)\.\.\. ?\*failed\*$'
  until: '$'
  lines_below: 60
  reasons: ['\*\*(?P<reason>(?:error|exit|throw):.*)']
  place: '\({path}, line (?P<line>\d+)\)'
  examples:
    - log: |
        cart_tests: total_test...*failed*
        in function cart:total/1 (src/cart.erl, line 3)
        **error:function_clause
      line: 3
      test: 'cart_tests: total_test'
      location: src/cart.erl:3

- id: common-test-failure
  kind: test
  keywords: [' failed on line ']
  start: '(?P<test>\w+:\w+) failed on line \d+$'
  body: 'Reason: '
  reasons: ['Reason: ']
  examples:
    - log: |
        cart_SUITE:total failed on line 69
        Reason: case_clause
      line: 2
      test: cart_SUITE:total

# What `die` prints. A warning looks the same, so this counts only where the script ends with it
- id: perl-test-died
  kind: crash
  keywords: ['^# Looks like your test exited with']
  start: '# Looks like your test exited with \d+'
  above: '.+ at \S+ line \d+(?:, <\S*> line \d+)?\.$'
  lines_above: 1
  needs: '.+ at \S+ line \d+'
  reasons: ['\S']
  place: ' at {path} line (?P<line>\d+)'
  examples:
    - log: |
        SPOOL_DIR must be a folder at t/store.t line 3.
        # Looks like your test exited with 255 just after 2.
      line: 1
      location: t/store.t:3

- id: test2-expected-failure
  kind: aside
  keywords: ['Failed test (with amnesty)', 'Failed (TODO) test']
  start: '\s*# +Failed (?:test \(with amnesty\)|\(TODO\) test)'
  body: '\s*#'
  examples:
    - log: |
        # Failed test (with amnesty) 'rounds down'
        # at t/cart.t line 4.

- id: ert-failure
  kind: test-name
  keywords: ['^   FAILED  ']
  start: '   FAILED  +(?:\d+/\d+ +)?(?P<test>[a-z]\S*)(?: \([\d.]+ sec\).*)?$'
  examples:
    - log: '   FAILED  3/7  cart-total (0.002644 sec)'
      test: cart-total

- id: ert-condition
  kind: test
  keywords: [' condition:']
  start: 'Test (?P<test>\S+) condition:$'
  until: ['   (?:FAILED|failed|passed|SKIPPED)  ', 'Test ']
  reasons: ['\s+\(\(should', '\s+\(']
  examples:
    - log: |
        Test cart-total condition:
            (ert-test-failed
             ((should (= (cart-total) 6))
      line: 3
      test: cart-total

- id: nim-unittest-failure
  kind: test
  keywords: ['[FAILED] ']
  start: ' *\[FAILED\] (?P<test>.+)'
  above: '\s{4}(?!\[)\S'
  lines_below: 0
  needs: '\s+\S+\.nim\('
  reasons: ['\s*\S+\.nim\(\d+, \d+\): (?P<reason>.+)']
  place: '{path}\((?P<line>\d+),'
  examples:
    - log: "[Suite] cart\n    tcart.nim(7, 23): Check failed: total() == 6\n  [FAILED] adds up"
      line: 2
      test: adds up
      location: tcart.nim:7

- id: vader-failure
  kind: test
  keywords: ['] (X) ']
  start: '\s*\( *\d+/\d+\) \[ *[A-Z]+\] \(X\) (?P<reason>.*)'
  examples:
    - log: '    (3/4) [EXECUTE] (X) 5 should be equal to 6'
      message: 5 should be equal to 6
