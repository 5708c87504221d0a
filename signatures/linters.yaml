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
  examples:
    - 'would reformat app/main.py'
    - 'unformatted: File would be reformatted'
    - 'Would reformat: app/main.py'

- id: linters-import-order
  title: Python imports are not sorted
  keywords: ['Imports are incorrectly sorted', 'Import block is un-sorted']
  category: code
  retry_helps: false
  explanation: isort, or Ruff's rule I001, would order them differently.
  fix: >-
    Run `isort .` or `ruff check --select I --fix` and commit. If only the job objects, set
    `known-first-party` (isort: `known_first_party`) so that both sides group your packages alike.
  examples:
    - 'ERROR: /app/main.py Imports are incorrectly sorted and/or formatted.'
    - 'main.py:1:1: I001 [*] Import block is un-sorted or un-formatted'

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
  examples:
    - '[warn] Code style issues found in the above file. Run Prettier with --write to fix.'
    - '3:14  error  Insert `;`  prettier/prettier'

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
  examples:
    - 'Diff in /app/src/main.rs:1:'
    - 'Diff in /app/src/main.rs at line 12:'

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
  examples:
    - 'main.py:3:5: F821 Undefined name `settings`'
    - 'main.py:3:5: F821 undefined name ''settings'''
    - '1:7  error  ''process'' is not defined                      no-undef'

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
  examples:
    - 'main.py:1:8: F401 [*] `sys` imported but unused'
    - 'main.py:3:3: F841 local variable ''count'' is assigned to but never used'
    - '1:5  error  ''count'' is assigned a value but never used  no-unused-vars'
  counterexamples:
    - '1:5  warning  ''count'' is assigned a value but never used  no-unused-vars'

- id: linters-coverage-below-threshold
  title: Test coverage is below the required {required}
  keywords: ['FAIL Required test coverage', 'Coverage failure: total', 'threshold for ', 'does not meet global threshold', 'but expected minimum is']
  pattern: 'Required test coverage of (?P<required>[\d.]+%) not reached|is less than fail-under=(?P<required>[\d.]+)|threshold for \w+ \((?P<required>[\d.]+%)\) not met|does not meet global threshold \((?P<required>[\d.]+%)|but expected minimum is (?P<required>\d+(?:\.\d+)?)'
  category: test
  retry_helps: false
  explanation: The job fails on the coverage figure even when every test passes.
  fix: >-
    Add tests for the uncovered lines in the report. After a sudden large drop, check that all tests
    ran and that the results of parallel jobs were combined.
  examples:
    - 'FAIL Required test coverage of 90% not reached. Total coverage: 71.43%'
    - 'Coverage failure: total of 71 is less than fail-under=90'
    - 'Jest: "global" coverage threshold for statements (80%) not met: 75%'
    - 'ERROR: Coverage for lines (50%) does not meet global threshold (80%)'
    - '[WARNING] Rule violated for bundle app: lines covered ratio is 0.46, but expected minimum is 0.55'
  counterexamples:
    - 'Required test coverage of 90% reached. Total coverage: 93.10%'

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
