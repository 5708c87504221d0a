# Formatters, linters, checks of generated files and coverage thresholds.

- id: linters-python-format
  title: Python files are not formatted
  keywords: ['ould reformat', 'File would be reformatted']
  pattern: '[Ww]ould reformat:? \S+|File would be reformatted'
  category: code
  retry_helps: false
  explanation: Black or `ruff format` would change them.
  fix: >-
    Run the job's formatter without `--check` (`black .` or `ruff format .`) and commit. If nothing
    changes, install the same version as the job.
  seen_in: Black 26 and Ruff 0.17, run
  examples:
    - 'would reformat app/main.py'
    - 'unformatted: File would be reformatted'
    - 'Would reformat: app/main.py'
    - |-
      would reformat /app/a.py

      Oh no! 💥 💔 💥
      1 file would be reformatted.
    - |-
      unformatted: File would be reformatted
       --> a.py:1:3
        |
        - a  = 1
      1 + a = 1
        |

      1 file would be reformatted

- id: linters-import-order
  title: Python imports are not sorted
  keywords: ['Imports are incorrectly sorted', 'Import block is un-sorted']
  category: code
  retry_helps: false
  explanation: isort, or Ruff's rule I001, would order them differently.
  fix: >-
    Run `isort .` or `ruff check --select I --fix` and commit. If only the job objects, set
    `known-first-party` (isort: `known_first_party`) so that both sides group your packages alike.
  seen_in: Ruff 0.17, run
  examples:
    - 'ERROR: /app/main.py Imports are incorrectly sorted and/or formatted.'
    - 'main.py:1:1: I001 [*] Import block is un-sorted or un-formatted'
    - |-
      I001 [*] Import block is un-sorted or un-formatted
       --> a.py:1:1
        |
      1 | / import sys
      2 | | import os
        | |_________^
      3 |   print(os, sys)
        |
      help: Organize imports
        |
      1 + import os
      2 | import sys
        - import os
      3 +
      4 | print(os, sys)
        |

      Found 1 error.
      [*] 1 fixable with `--fix`.

- id: linters-prettier
  title: Files are not formatted as Prettier wants
  keywords: ['Code style issues found in', 'prettier/prettier']
  pattern: 'Code style issues found in|(?:error|Error:) .{1,300}?prettier/prettier'
  category: code
  retry_helps: false
  explanation: Prettier would change the files listed.
  fix: >-
    Run `npx prettier --write .` after `npm ci` and commit. If every file is listed, check the line
    endings.
  seen_in: Prettier 3.10, run
  examples:
    - '[warn] Code style issues found in the above file. Run Prettier with --write to fix.'
    - '3:14  error  Insert `;`  prettier/prettier'
    - |-
      Checking formatting...
      [warn] a.js
      [warn] Code style issues found in the above file. Run Prettier with --write to fix.

- id: linters-gofmt
  title: Go files are not formatted
  keywords: ['File is not `', 'File is not properly formatted', '.go.orig ']
  pattern: 'File is not (?:`\w+`-ed|properly formatted)|diff (?:-u )?\S+\.go\.orig \S+'
  category: code
  retry_helps: false
  explanation: gofmt, or a stricter formatter named in the message, would change them.
  fix: >-
    Run `gofmt -s -w .`, or `golangci-lint run --fix` for goimports, gofumpt and gci, and commit.
  examples:
    - 'diff main.go.orig main.go'
    - 'main.go:16: File is not `gofmt`-ed with `-s` (gofmt)'
    - 'main.go:16:1: File is not properly formatted (gofmt)'

- id: linters-rustfmt
  title: '{path} is not formatted'
  keywords: ['Diff in ']
  pattern: 'Diff in (?P<path>\S+\.rs)(?::| at line )\d+'
  category: code
  retry_helps: false
  explanation: rustfmt would change the file as the diff shows.
  fix: >-
    Run `cargo fmt --all` with the job's toolchain and commit; stable ignores the nightly-only
    options of rustfmt.toml.
  seen_in: rustfmt of Rust 1.95, run
  examples:
    - 'Diff in /app/src/main.rs:1:'
    - 'Diff in /app/src/main.rs at line 12:'
    - |-
      Diff in /app/src/main.rs:1:
      -fn main(){}
      +fn main() {}

- id: linters-clang-format
  title: C or C++ files are not formatted
  keywords: ['code should be clang-formatted']
  category: code
  retry_helps: false
  explanation: clang-format would change the code at this position.
  fix: Run `clang-format -i` on the files, with the same major version as the job, and commit.
  examples:
    - 'main.c:1:4: error: code should be clang-formatted [-Wclang-format-violations]'

- id: linters-spotless
  title: Files are not formatted as Spotless wants
  keywords: ['The following files had format violations']
  category: code
  retry_helps: false
  explanation: The diff below the message shows what Spotless would change.
  fix: Run `./gradlew spotlessApply` or `mvn spotless:apply` and commit.
  examples:
    - '> The following files had format violations:'

- id: linters-checkstyle
  title: Checkstyle reported violations
  role: symptom
  refines: maven-build-failed
  keywords: ['Checkstyle violation', 'Checkstyle rule violations were found']
  pattern: 'You have \d+ Checkstyle violations?|Checkstyle rule violations were found'
  category: code
  retry_helps: false
  explanation: >-
    This is the tally; each finding names its file, line and rule.
  fix: >-
    Mend the findings listed above, and check with `mvn checkstyle:check` or `./gradlew
    checkstyleMain`. If none is listed, Maven has them in `target/checkstyle-result.xml`.
  examples:
    - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-checkstyle-plugin:3.6.0:check (default-cli) on project app: You have 3 Checkstyle violations. -> [Help 1]'

- id: linters-pre-commit-modified
  title: A pre-commit hook changed files
  keywords: ['files were modified by this hook']
  category: code
  retry_helps: false
  explanation: >-
    A hook that corrects files counts as failed, and the job's corrections are thrown away.
  fix: >-
    Run `pre-commit run --all-files` and commit the result; `pre-commit install` runs the hooks
    before each commit.
  examples:
    - '- files were modified by this hook'

- id: linters-generated-files-stale
  title: Generated files are out of date
  keywords: ['out of date. Please run', 'files are out of date', 'code is out of date']
  pattern: 'is out of date\. Please run \S*(?:update|gen)|[Gg]enerated (?:files are|code is) out of date'
  category: code
  retry_helps: false
  explanation: The job generated them again and got something other than what is committed.
  fix: >-
    Run the project's generator (often `make generate`) with the job's tool versions and commit the
    result.
  examples:
    - 'pkg/client is out of date. Please run hack/update-codegen.sh'
    - 'ERROR: Generated files are out of date. Run ''just generate'' and commit.'
    - 'generated code is out of date'

- id: linters-undefined-name
  title: '{name} is used but not defined'
  keywords: ['F821 ', 'no-undef']
  pattern: 'F821 [Uu]ndefined name [`''](?P<name>[^`''\n]+)|error +''(?P<name>[^''\n]+)'' is not defined\.? +no-undef'
  category: code
  retry_helps: false
  explanation: >-
    The linter sees no import or definition of the name, so the line is likely to fail when it runs.
  fix: >-
    Import or define `{name}`, or correct its spelling. If the runtime provides it, declare it in
    ESLint's `globals` or Ruff's `builtins`.
  seen_in: Ruff 0.17, run
  examples:
    - 'main.py:3:5: F821 Undefined name `settings`'
    - 'main.py:3:5: F821 undefined name ''settings'''
    - '1:7  error  ''process'' is not defined                      no-undef'
    - |-
      F821 Undefined name `settings`
       --> a.py:1:7
        |
      1 | print(settings)
        |       ^^^^^^^^

      Found 1 error.

- id: linters-unused-name
  title: '{name} is never used'
  keywords: ['F401 ', 'F841 ', 'no-unused-vars']
  pattern: 'F(?:401|841) (?:\[\*\] )?(?:[Ll]ocal variable )?[`''](?P<name>[^`''\n]+)|(?:error|Error:) +''(?P<name>[^''\n]+)'' is (?:defined|assigned a value) but never used'
  category: code
  retry_helps: false
  explanation: The project's lint rules reject unused imports and variables.
  fix: >-
    Remove `{name}`; `ruff check --fix` does so for Python imports. If it is a deliberate re-export,
    list it in `__all__`.
  seen_in: Ruff 0.17, run
  examples:
    - 'main.py:1:8: F401 [*] `sys` imported but unused'
    - 'main.py:3:3: F841 local variable ''count'' is assigned to but never used'
    - '1:5  error  ''count'' is assigned a value but never used  no-unused-vars'
    - |-
      F401 [*] `sys` imported but unused
       --> a.py:1:8
        |
      1 | import sys
        |        ^^^
      help: Remove unused import: `sys`
        |
        - import sys
        |

      Found 1 error.
      [*] 1 fixable with `--fix`.
  counterexamples:
    - '1:5  warning  ''count'' is assigned a value but never used  no-unused-vars'

- id: linters-line-too-long
  title: A line is longer than {limit} characters
  keywords: ['E501 ']
  pattern: 'E501 [Ll]ine too long \(\d+ > (?P<limit>\d+)'
  category: code
  retry_helps: false
  explanation: >-
    Formatters do not split long strings or comments.
  fix: >-
    Break the line. If the formatter wrote it, give the linter the same limit: Black's is 88, and
    flake8's `max-line-length` is 79 unless set.
  seen_in: Ruff 0.17, run
  examples:
    - 'app/main.py:3:80: E501 line too long (88 > 79 characters)'
    - |-
      E501 Line too long (118 > 88)
       --> b.py:1:89
        |
      1 | x = "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000" + " " + "a"
        |                                                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

      Found 1 error.

- id: linters-coverage-below-threshold
  title: Test coverage is below the required {required}
  keywords: ['FAIL Required test coverage', 'Coverage failure: total', 'threshold for ', 'does not meet global threshold', 'but expected minimum is', 'does not meet "global" threshold', 'does not meet threshold', 'Coverage is below']
  pattern: 'Required test coverage of (?P<required>[\d.]+%) not reached|is less than fail-under=(?P<required>[\d.]+)|threshold for \w+ \((?P<required>[\d.]+%)\) not met|Failure\. Coverage is below (?P<required>[\d.]+%)|does not meet (?:global )?threshold \((?P<required>[\d.]+%)|but expected minimum is (?P<required>\d+(?:\.\d+)?)|does not meet "global" threshold \((?P<required>[\d.]+%)'
  category: test
  retry_helps: false
  explanation: The job fails on the coverage figure even when every test passes.
  fix: >-
    Add tests for the uncovered lines in the report. After a sudden large drop, check that all tests
    ran and that the results of parallel jobs were combined.
  seen_in: Jest 30 and pytest-cov, run
  examples:
    - 'FAIL Required test coverage of 90% not reached. Total coverage: 71.43%'
    - 'Failure. Coverage is below 85%.'
    - 'ERROR: Coverage for branches (40%) does not meet threshold (80%) for src/cart.js'
    - 'Coverage failure: total of 71 is less than fail-under=90'
    - 'Jest: "global" coverage threshold for statements (80%) not met: 75%'
    - 'ERROR: Coverage for lines (50%) does not meet global threshold (80%)'
    - '[WARNING] Rule violated for bundle app: lines covered ratio is 0.46, but expected minimum is 0.55'
    - 'Jest: Coverage for lines (50%) does not meet "global" threshold (90%)'
  counterexamples:
    - 'Required test coverage of 90% reached. Total coverage: 93.10%'

- id: linters-eslint-config-missing
  title: ESLint finds no configuration that it can read
  keywords: ['ESLint couldn''t find an eslint.config', 'ESLint couldn''t find a configuration file']
  category: config
  retry_helps: false
  explanation: >-
    ESLint 9 and later look for `eslint.config.js`, not `.eslintrc`. `npx` fetches the newest
    version when none is installed.
  fix: >-
    Run `npm ci` first, so that the project's own version runs. To upgrade, convert the file with
    `npx @eslint/migrate-config .eslintrc.json`.
  seen_in: ESLint 10, run
  links: ['https://eslint.org/docs/latest/use/configure/migration-guide']
  examples:
    - |-
      Oops! Something went wrong! :(

      ESLint: 10.17.0

      ESLint couldn't find an eslint.config.* file.

      From ESLint v9.0.0, the default configuration file is now eslint.config.*.
      If you are using a .eslintrc.* file, please follow the migration guide
      to update your configuration file to the new format:

      https://eslint.org/docs/latest/use/configure/migration-guide

      If you still have problems after following the migration guide, please stop by
      https://eslint.org/chat/help to chat with the team.

- id: linters-eslint-plugin-missing
  title: ESLint cannot load {name}
  keywords: ['ESLint couldn''t find the plugin', 'ESLint couldn''t find the config']
  pattern: 'ESLint couldn''t find the (?:plugin|config) "(?P<name>[^"\n]+)"'
  category: dependency
  retry_helps: false
  explanation: >-
    The configuration names a plugin or shared configuration that is not installed in this job.
  fix: >-
    Add its package to devDependencies and run `npm ci --include=dev` before the linter. If a
    configuration of a parent folder names it, set `root: true` in yours.
  seen_in: ESLint 8, messages/plugin-missing.js
  examples:
    - |-
      Oops! Something went wrong! :(

      ESLint: 8.57.0

      ESLint couldn't find the plugin "eslint-plugin-react".

      (The package "eslint-plugin-react" was not found when loaded as a Node module from the directory "/app".)

- id: linters-eslint-too-many-warnings
  title: ESLint found more warnings than are allowed
  keywords: ['ESLint found too many warnings']
  category: code
  retry_helps: false
  explanation: >-
    `--max-warnings` makes warnings fail the job.
  fix: Mend the warnings listed above; `npx eslint --fix .` handles many.
  seen_in: ESLint 10, run
  examples:
    - |-
      /app/a.js
        1:1  warning  Unexpected var, use let or const instead  no-var

      ✖ 1 problem (0 errors, 1 warning)
        0 errors and 1 warning potentially fixable with the `--fix` option.

      ESLint found too many warnings (maximum: 0).

- id: linters-mypy-stubs-missing
  title: mypy has no types for {module}
  keywords: ['[import-untyped]', '[import-not-found]']
  pattern: 'error: (?:Library stubs not installed for|Skipping analyzing|Cannot find implementation or library stub for module named) "(?P<module>[\w.]+)"'
  category: dependency
  retry_helps: false
  explanation: The package or its stubs are not in mypy's environment, or it ships no types.
  fix: >-
    Install it, or the `types-` package that the hint names, in this job; under pre-commit, list it
    in `additional_dependencies`. If there is none, set `ignore_missing_imports` for `{module}`.
  seen_in: mypy 2.5, run
  examples:
    - |-
      a.py:1: error: Library stubs not installed for "yaml"  [import-untyped]
      a.py:1: note: Hint: "python3 -m pip install types-PyYAML"
      a.py:1: note: (or run "mypy --install-types" to install all missing stub packages)
      a.py:1: note: See https://mypy.readthedocs.io/en/stable/running_mypy.html#missing-imports
      Found 1 error in 1 file (checked 1 source file)

- id: linters-mypy-duplicate-module
  title: mypy finds one module name in two places
  keywords: ['error: Duplicate module named', 'Source file found twice under different module names']
  category: config
  retry_helps: false
  explanation: Without `__init__.py` files it cannot tell the packages apart.
  fix: Add them, pass `--explicit-package-bases`, or `--exclude` copies such as `build/`.
  seen_in: mypy 2.5, run
  examples:
    - |-
      b/conftest.py: error: Duplicate module named "conftest" (also at "a/conftest.py")
      b/conftest.py: note: See https://mypy.readthedocs.io/en/stable/running_mypy.html#mapping-file-paths-to-modules for more info
      b/conftest.py: note: Common resolutions include:
      b/conftest.py: note:     a) using `--exclude` to avoid checking one of them,
      b/conftest.py: note:     b) adding `__init__.py` somewhere,
      b/conftest.py: note:     c) using `--explicit-package-bases` or adjusting `MYPYPATH`
      Found 1 error in 1 file (errors prevented further checking)

- id: linters-golangci-too-old
  title: golangci-lint was built with an older Go than the project uses
  keywords: ['used to build golangci-lint is lower than']
  category: dependency
  retry_helps: false
  explanation: It can analyse only language versions up to its own.
  fix: >-
    Upgrade golangci-lint in the job (recent Go versions need its version 2), or lower the `go` and
    `toolchain` lines of go.mod.
  seen_in: golangci-lint 2.13, pkg/goutil/version.go
  examples:
    - 'Error: can''t load config: the Go language version (go1.23) used to build golangci-lint is lower than the targeted Go version (1.24.0)'

- id: linters-golangci-config-version
  title: The golangci-lint configuration is for another major version
  keywords: ['unsupported version of the configuration', 'configuration file for golangci-lint v2 with']
  category: config
  retry_helps: false
  explanation: >-
    Version 2 has a new format, marked `version: "2"`.
  fix: >-
    Convert the file with `golangci-lint migrate`, or pin the job to the major version that the file
    was written for.
  seen_in: golangci-lint 2.13, pkg/config/loader.go
  examples:
    - 'Error: can''t load config: unsupported version of the configuration: "" See https://golangci-lint.run/docs/product/migration-guide for migration instructions'

- id: linters-golangci-timeout
  title: golangci-lint ran out of time
  keywords: ['try increasing it by passing --timeout']
  category: timeout
  explanation: With an empty cache it first downloads and compiles every dependency.
  fix: >-
    Pass `--timeout 10m`, run `go mod download` first, and cache `GOCACHE` and
    `GOLANGCI_LINT_CACHE`.
  seen_in: golangci-lint 2.13, pkg/commands/run.go
  examples:
    - 'level=error msg="Timeout exceeded: try increasing it by passing --timeout option"'

- id: linters-commit-message
  title: A commit message breaks the rule {rule}
  keywords: ['[subject-empty]', '[type-empty]', '[type-enum]', '[subject-case]', '[header-max-length]', '[body-max-line-length]']
  pattern: '✖ [^\n]{1,300}\[(?P<rule>(?:subject|type|header|body)-[a-z-]+)\]'
  category: code
  retry_helps: false
  explanation: >-
    commitlint expects the form `type(scope): subject`.
  fix: >-
    Reword the commit with `git commit --amend` or `git rebase -i`, and push again with
    `--force-with-lease`.
  examples:
    - |-
      ✖   subject may not be empty [subject-empty]
      ✖   type may not be empty [type-empty]

      ✖   found 2 problems, 0 warnings

- id: linters-problems-found
  title: a linter or type checker reported problems
  role: symptom
  keywords: [' problems (', ' problem (', 'would be reformatted', 'offenses detected', 'offense detected', ' error.', ' errors.', ' error in ', ' errors in ', ' remaining)']
  pattern: 'Found [1-9]\d* errors?(?:\.| in | \(\d+ fixed, [1-9])|\b\d+ problems? \([1-9]\d* errors?|\b\d+ files? would be reformatted|\b[1-9]\d* offenses? detected'
  category: code
  retry_helps: false
  explanation: This is the summary of Ruff, mypy, tsc, ESLint, RuboCop or a formatter.
  fix: >-
    Correct the findings listed next to it, starting with the first. Run the same command and
    version on your machine; many linters take `--fix`.
  examples:
    - 'Found 4 errors.'
    - 'Found 7 errors in the same file, starting at: src/app.ts:1'
    - '✖ 2 problems (2 errors, 0 warnings)'
    - '✖ 1 problem (1 error, 0 warnings)'
    - '1 file would be reformatted.'
    - '12 files inspected, 3 offenses detected'
    - '12 files inspected, 1 offense detected'
    - 'Found 3 errors (1 fixed, 2 remaining).'
    - 'Found 1 error in 1 file (checked 3 source files)'
  counterexamples:
    - 'Found 0 errors. Watching for file changes.'
    - '✖ 2 problems (0 errors, 2 warnings)'
    - 'Found 3 errors (3 fixed, 0 remaining).'

- id: linters-passed
  title: the linter found nothing
  role: success
  keywords: ['All checks passed!', 'Success: no issues found', 'All matched files use Prettier']
  examples:
    - 'Success: no issues found in 1 source file'
    - 'All checks passed!'
    - 'All matched files use Prettier code style!'
  counterexamples:
    - 'Found 4 errors.'

- id: linters-eslint-rule
  title: The code breaks the ESLint rule {rule}
  keywords: ['  error  ']
  pattern: '(?<=\d:\d{1,4} +)error(?=  [^\n]{1,400}  (?P<rule>[@a-z][\w/@-]+)(?:\n|\Z))'
  category: code
  retry_helps: false
  explanation: The project's ESLint configuration makes `{rule}` an error.
  fix: >-
    Run `npx eslint --fix .` and mend by hand what remains. Where the rule is wrong for one line, put
    `// eslint-disable-next-line {rule}` above it, with the reason.
  examples:
    - '  38:35  error  Expected { after ''if'' condition  curly'
