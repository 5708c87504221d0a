# yaml-language-server: $schema=../schemas/formats.schema.json
# Ruby: test runners, RuboCop and exceptions.

- id: minitest-failure
  kind: test
  keywords: ['#test_']
  start: '(?P<test>[\w:]+#test_.*?)(?: \[(?P<path>\S+):(?P<line>\d+)\])?:$'
  until: '$'
  above: '\s*(?:\d+\) )?(?:Failure|Error):$'
  needs: '\s*(?:\d+\) )?(?:Failure|Error):$'
  reasons: ['(?!\s*(?:\d+\) )?(?:Failure|Error):$)\s*\S']
  examples:
    - log: |
        Failure:
        CartTest#test_total [test/cart_test.rb:9]:
        Expected: 6
      line: 3
      test: CartTest#test_total
      location: test/cart_test.rb:9

- id: test-unit-failure
  kind: test
  keywords: ['^Failure: test', '^Error: test']
  start: '(?:Failure|Error): (?P<test>test.*?\([A-Z][\w:]*\))(?:: (?P<reason>.+)|:)?$'
  until: '={20}'
  lines_below: 60
  visible: '(?! +(?:=> )?\d+: )'
  examples:
    - log: |
        Failure: test_total(CartTest)
        test/cart_test.rb:6:in `test_total'
        <6> expected but was
        <5>
      test: test_total(CartTest)
      location: test/cart_test.rb:6

- id: cucumber-undefined-step
  kind: test
  keywords: ['(Cucumber::Undefined)']
  start: '\s*(?P<reason>Undefined step: .+) \(Cucumber::Undefined\)$'
  body: '\s*\S+\.feature:\d+'
  examples:
    - log: 'Undefined step: "I pay" (Cucumber::Undefined)'
      message: 'Undefined step: "I pay"'

- id: rspec-outside-example
  kind: test
  keywords: ['^An error occurred ']
  start: 'An error occurred (?:while loading|in an? `)'
  until: ['Finished in', 'No examples found']
  lines_below: 80
  reasons: ['{exception}']
  examples:
    - log: |
        An error occurred while loading ./spec/cart_spec.rb.
        Failure/Error: include Helpers::Money

        NameError:
          uninitialized constant Helpers
        # ./spec/cart_spec.rb:4:in `<top (required)>'
      line: 4
      message: "NameError:\nuninitialized constant Helpers"
      location: ./spec/cart_spec.rb:4

- id: rspec-pending
  kind: aside
  keywords: ['^Pending:']
  start: 'Pending:(?: \(Failures listed|$)'
  ends: ['Failures:', 'Finished in ']
  examples:
    - log: |
        Pending: (Failures listed here are expected and do not affect your suite's status)

          1) Cart adds up
             Failure/Error: expect(total).to eq 6

- id: ruby-exception
  kind: crash
  keywords: [':in `', ":in '"]
  start: '\S+:\d+:in [`''].*?'': (?P<reason>.+)'
  examples:
    - log: |
        app.rb:3:in `total': undefined method `sum' for nil (NoMethodError)
            from app.rb:9:in `<main>'
      message: undefined method `sum' for nil (NoMethodError)
      location: app.rb:3

- id: rubocop-offence
  kind: diagnostic
  keywords: [': C: ', ': R: ', ': W: ', ': E: ', ': F: ']
  start: '(?P<path>[^\s:]+):(?P<line>\d+):\d+: (?P<level>[CRWEF]): '
  until: '$'
  lines_below: 2
  visible: '\S+:\d+:\d+: '
  levels: {C: error, R: error, W: error, E: fatal, F: fatal}
  reproduce:
    '^(?P<file>[^\s:]+):\d+:\d+: ': bundle exec rubocop {file}
  examples:
    - log: |
        Gemfile:3:8: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings.
        source "https://rubygems.org"
               ^^^^^^^^^^^^^^^^^^^^^^
      location: Gemfile:3
      level: error
      reproduce: bundle exec rubocop Gemfile
