# yaml-language-server: $schema=../schemas/formats.schema.json
# Terraform, databases, and the checkers of scripts and configuration.

- id: terraform-boxed-error
  kind: report
  keywords: ['│ Error: ']
  start: '\s*│ (?P<reason>Error: .+)'
  until: '(?!\s*│)'
  margin: '\s*│ ?(?P<text>.*)'
  wrapped: true
  place: ' on {path} line (?P<line>\d+)'
  category: config
  examples:
    - log: |
        │ Error: Invalid index
        │
        │   on main.tf line 4, in resource "terraform_data" "b":
      message: 'Error: Invalid index'
      location: main.tf:4

- id: terraform-boxed-warning
  kind: diagnostic
  keywords: ['│ Warning: ']
  start: '\s*│ (?P<reason>Warning: .+)'
  until: '(?!\s*│)'
  visible: '\s*│ Warning: '
  level: warning
  examples:
    - log: |
        │ Warning: Unable to open CLI configuration file
        │
        │ The file does not exist.
      level: warning

- id: tflint-finding
  kind: diagnostic
  keywords: [' (terraform_', ' (aws_', ' (azurerm_', ' (google_']
  start: '(?P<level>Error|Warning|Notice): (?P<reason>.+ \([a-z]+_\w+\))$'
  needs: '\s+on \S+ line \d+'
  place: ' on {path} line (?P<line>\d+)'
  levels: {Error: fatal, Warning: error, Notice: error}
  reproduce:
    '\)$': tflint
  examples:
    - log: |
        Warning: `a` variable has no type (terraform_typed_variables)

          on main.tf line 1:
           1: variable "a" {
      location: main.tf:1
      level: error

- id: terraform-error
  kind: report
  keywords: ['^Error: ']
  start: 'Error: .+'
  until: '(?:ERROR|Warning): '
  lines_below: 30
  needs: '\s+on \S+\.tf\w* line \d+|\w+ acquires a state lock|.*registry\.(?:terraform\.io|opentofu\.org)/'
  wrapped: true
  place: ' on {path} line (?P<line>\d+)'
  category: config
  examples:
    - log: |
        Error: Invalid value for variable

          on main.tf line 1:
      location: main.tf:1
    - log: |
        Error: Error acquiring the state lock

        Error message: Unexpected HTTP response code 404

        Terraform acquires a state lock to protect the state from being written
      message: 'Error: Error acquiring the state lock'

- id: shellcheck-finding
  kind: diagnostic
  keywords: ['^In ']
  start: 'In (?P<path>\S+) line (?P<line>\d+):$'
  until: '$'
  needs: '\s*\^.* SC\d+'
  reasons: ['\s*\^\S* (?P<reason>SC\d+ \((?P<level>error)\).*)', '\s*\^\S* (?P<reason>SC.*)']
  levels: {error: fatal}
  reproduce:
    'In (?P<file>\S+) line': shellcheck {file}
  examples:
    - log: |
        In deploy.sh line 4:
        cp app.tar $target/releases
                   ^-----^ SC2086 (info): Double quote to prevent globbing and word splitting.
      line: 3
      location: deploy.sh:4
      reproduce: shellcheck deploy.sh

- id: terraform-fmt-diff
  kind: diagnostic
  keywords: ['^--- old/']
  start: '--- old/(?P<path>\S+)$'
  body: '[-+@\\]'
  needs: '@@ '
  visible: '--- '
  reproduce:
    '^--- old/': terraform fmt -check -diff -recursive
  examples:
    - log: |
        --- old/main.tf
        +++ new/main.tf
        @@ -1 +1 @@
        - error_message="The region is invalid."
        +  error_message = "The region is invalid."
      location: main.tf
      reproduce: terraform fmt -check -diff -recursive

- id: hadolint-finding
  kind: diagnostic
  keywords: [' DL1', ' DL3', ' DL4', ' SC1', ' SC2', ' SC3']
  start: '(?P<path>[^\s:]+):(?P<line>\d+) (?P<reason>(?:DL|SC)\d{4} (?:(?P<level>error|warning|info|style): )?.+)'
  lines_below: 0
  levels: {error: fatal, warning: error, info: warning, style: warning}
  reproduce:
    '^(?P<file>[^\s:]+):\d': hadolint {file}
  examples:
    - log: 'Dockerfile:4 DL3020 error: Use COPY instead of ADD for files and folders'
      location: Dockerfile:4
      level: fatal
      reproduce: hadolint Dockerfile
    - log: 'Dockerfile:2 DL3009 info: Delete the apt-get lists after installing'
      level: warning

- id: psql-script-error
  kind: report
  keywords: ['^psql:']
  start: 'psql:(?P<path>\S[^:]*):(?P<line>\d+): (?P<reason>(?:ERROR|FATAL): .+)'
  body: '(?:LINE \d+|DETAIL|HINT|CONTEXT|QUERY): '
  visible: '(?:DETAIL|HINT): '
  examples:
    - log: |
        psql:db/schema.sql:12: ERROR:  syntax error at or near "NOT"
        LINE 1: CREATE SCHEMA IF NOT EXISTS shop;
      message: 'ERROR:  syntax error at or near "NOT"'
      location: db/schema.sql:12
  counterexamples:
    - 'psql:db/schema.sql:3: NOTICE:  table "carts" does not exist, skipping'

- id: sqlfluff-finding
  kind: diagnostic
  keywords: [' | P: ']
  start: 'L: *(?P<line>\d+) \| P: *\d+ \| +(?P<reason>\w+ \| (?P<level>WARNING)?.+)'
  heading: '== \[(?P<path>.+)\] \w+$'
  margin: '\s+\| (?P<text>.*)'
  wrapped: true
  reproduce:
    '^== \[(?P<file>.+)\] ': sqlfluff lint {file}
  examples:
    - log: |
        == [q.sql] FAIL
        L:   1 | P:  12 | CP01 | Keywords must be consistently upper case.
                               | [capitalisation.keywords]
      message: CP01 | Keywords must be consistently upper case. [capitalisation.keywords]
      location: q.sql:1
      reproduce: sqlfluff lint q.sql

- id: bazel-test-result
  kind: test-name
  keywords: [' FAILED in ', ' TIMEOUT in ']
  start: '(?P<test>@*[\w.+~-]*//\S+) +(?:FAILED|TIMEOUT) in \d'
  reproduce:
    '^(?P<target>\S+) ': bazel test --test_output=errors {target}
  examples:
    - log: '//cart:total_test                  FAILED in 0.1s'
      test: //cart:total_test
      reproduce: bazel test --test_output=errors //cart:total_test

- id: ansible-lint-finding
  kind: diagnostic
  keywords: [' Task/Handler: ']
  start: '{path}:(?P<line>\d+)(?::\d+)? Task/Handler: '
  above: '[a-z][\w-]*(?:\[[\w-]+\])?: '
  lines_above: 1
  needs: '[a-z][\w-]*(?:\[[\w-]+\])?: '
  reasons: ['.+ \((?P<level>warning)\)$', '\S']
  examples:
    - log: |
        risky-shell-pipe: Shells that use pipes should set the pipefail option.
        site.yml:5 Task/Handler: Count failed units
      line: 1
      level: error
      location: site.yml:5
    - log: |
        name[casing]: All names should start with an uppercase letter. (warning)
        site.yml:3:13 Task/Handler: install packages
      level: warning
