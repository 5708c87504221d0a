# The go command, its compiler, vet and tests.

- id: go-mod-not-tidy
  title: go.mod or go.sum is incomplete
  keywords: ['missing go.sum entry', 'updates to go.mod needed', 'no required module provides package']
  category: dependency
  retry_helps: false
  explanation: >-
    The code imports something that the module files do not record, and a build does not update
    them.
  fix: >-
    Run `go mod tidy` and commit go.mod and go.sum. If the package named is your own, its folder is
    missing: check that it is committed, generated and copied into the image.
  examples:
    - 'main.go:1:21: missing go.sum entry for module providing package example.com/lib (imported by example.com/app); to add:'
    - 'main.go:1:21: no required module provides package example.com/lib; to add it:'
    - 'go: updates to go.mod needed; to update it:'

- id: go-mod-not-found
  title: go ran outside a module
  keywords: ['go.mod file not found in current directory']
  category: config
  retry_helps: false
  explanation: There is no go.mod in the working directory or above it.
  fix: >-
    Change to the module's folder or use `go -C DIR`; in a Dockerfile, copy go.mod first. To install
    a tool, use `go install PATH@VERSION`.
  examples:
    - 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''

- id: go-inconsistent-vendoring
  title: The vendor folder does not match go.mod
  keywords: ['inconsistent vendoring in']
  category: dependency
  retry_helps: false
  explanation: go.mod was changed without refreshing the vendored copies.
  fix: Run `go mod vendor` and commit the vendor folder with go.mod.
  examples:
    - 'go: inconsistent vendoring in /app:'

- id: go-toolchain-too-old
  title: The module needs Go {wanted}
  keywords: ['requires go >=', 'note: module requires Go', 'invalid go version']
  pattern: 'requires go >= (?P<wanted>[\w.]+) \(running go|note: module requires Go (?P<wanted>[\d.]+)|invalid go version ''(?P<wanted>\d+\.\d+\.\d+)'''
  category: dependency
  retry_helps: false
  explanation: The `go` line of this module or of a dependency is newer than the job's toolchain.
  fix: >-
    Use an image with Go {wanted} or later. From Go 1.21, `GOTOOLCHAIN=auto` downloads it. If `go
    install ...@latest` caused this, pin the tool's version.
  examples:
    - 'go: go.mod requires go >= 1.24 (running go 1.22.3; GOTOOLCHAIN=local)'
    - 'note: module requires Go 1.21'
    - 'go.mod:3: invalid go version ''1.21.0'': must match format 1.23'

- id: go-unknown-revision
  title: Go cannot find the revision {revision}
  keywords: [': unknown revision ']
  pattern: ': unknown revision (?P<revision>\S+)'
  category: dependency
  explanation: >-
    The tag or commit is not in the module's repository, or the job may not read that repository.
  fix: >-
    Check with `git ls-remote` that `{revision}` was pushed. For a private module, set `GOPRIVATE`
    and give git credentials, for example in `~/.netrc`.
  examples:
    - 'go: example.com/lib@v1.0.3: invalid version: unknown revision v1.0.3'

- id: go-undefined
  title: '{name} is not defined in this build'
  keywords: [': undefined: ', 'has no field or method']
  pattern: '\.go:\d+(?::\d+)?: undefined: (?P<name>[\w.]+)|has no field or method (?P<name>\w+)'
  category: code
  retry_helps: false
  explanation: No file that takes part in the build declares it.
  fix: >-
    Correct the name, or check that the file declaring `{name}` is committed, generated and not
    excluded by build tags or `CGO_ENABLED=0`. If it belongs to a dependency or the standard
    library, the version in go.mod or the job's Go does not have it.
  examples:
    - './main.go:1:59: undefined: loadConfig'
    - './main.go:1:69: c.Close undefined (type Client has no field or method Close)'

- id: go-unused
  title: An import or variable is not used
  keywords: ['imported and not used', 'declared and not used', 'declared but not used']
  category: code
  retry_helps: false
  explanation: Go treats unused imports and local variables as compile errors.
  fix: Remove it or use it; `goimports -w .` removes unused imports.
  examples:
    - './main.go:1:21: "os" imported and not used'
    - './main.go:1:54: declared and not used: x'
    - './main.go:7:2: x declared but not used'

- id: go-vet-printf
  title: A format string does not fit its arguments
  keywords: [' of wrong type ', 'non-constant format string', 'possible formatting directive', 'possible Printf formatting', ', but call has ']
  pattern: 'format %\S+ has arg .{1,200}? of wrong type|non-constant format string in call|call has possible (?:Printf )?formatting directive|format %\S+ reads arg #\d+, but call has'
  category: code
  retry_helps: false
  explanation: >-
    `go vet` found it, and `go test` runs this check before any test.
  fix: >-
    Use the verb for the argument's type (`%v` fits any), and print a variable with `"%s"` rather
    than as the format. A verb needs the `f` form of the call, such as `Printf`. `go vet ./...` lists all cases.
  examples:
    - 'main.go:7:2: fmt.Println call has possible Printf formatting directive %s'
    - 'main.go:1:51: fmt.Printf format %d has arg "s" of wrong type string'
    - 'main.go:9:13: non-constant format string in call to fmt.Errorf'
    - 'main.go:7:2: fmt.Printf format %d reads arg #1, but call has 0 args'

- id: go-nil-dereference
  title: The program dereferenced a nil pointer
  keywords: ['invalid memory address or nil pointer dereference']
  category: code
  explanation: A nil pointer or interface was used as if it held a value.
  fix: >-
    Go to the first frame of the stack that is outside the runtime and `testing`. Look there for a
    result used before its `err` was checked, or an optional field that was never set.
  examples:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'

- id: go-test-timeout
  title: The tests of a package ran longer than {limit}
  keywords: ['test timed out after']
  pattern: 'panic: test timed out after (?P<limit>\w+(?:\.\w+)?)'
  category: timeout
  explanation: The limit of `go test` covers all the tests of one package together.
  fix: >-
    See `running tests:` and that test's goroutine for what it waits on, often a channel, lock or
    connection. If the package is merely slow, raise `-timeout`.
  examples:
    - 'panic: test timed out after 10m0s'

- id: go-data-race
  title: The race detector found a data race
  keywords: ['WARNING: DATA RACE', 'race detected during execution of test']
  category: code
  explanation: >-
    Two goroutines used the same memory without synchronisation, and at least one wrote to it. A
    retry may pass, but the race remains.
  fix: >-
    The report's first two stacks are the two accesses: guard them with a mutex, a channel or an
    atomic. Reproduce it with `go test -race -count=20 -run NAME`.
  examples:
    - 'WARNING: DATA RACE'
    - 'testing.go:1465: race detected during execution of test'

- id: go-package-failed
  title: go test failed for {package}
  role: symptom
  keywords: ["FAIL\t", '[build failed]', '[setup failed]']
  pattern: 'FAIL[\t ]+(?P<package>\S+)[\t ]+(?:\d+\.\d+s|\[(?:build|setup) failed\])'
  explanation: This is the closing line for the package.
  fix: >-
    Read the first `--- FAIL`, panic or compiler message above it, and run `go test -v {package}`.
  examples:
    - "FAIL\texample.com/app\t0.107s"
    - "FAIL\texample.com/app [build failed]"
    - 'FAIL    example.com/app [setup failed]'

- id: go-exit-status
  title: a program ended with exit status {code}
  role: symptom
  keywords: ['exit status ']
  pattern: '(?<!\S|\S )exit status (?P<code>[1-9]\d*)(?![\d:])'
  explanation: Go prints this for a child process that failed, without that process's reason.
  fix: Read the program's own output above this line.
  examples:
    - 'exit status 2'
  counterexamples:
    - 'exit status 0'
    - 'deploy_test.go:31: unexpected error: exit status 1'

- id: go-assertion-failed
  title: An assertion failed in {test}
  keywords: ['--- FAIL: ']
  pattern: '(?<=_test\.go:\d+: )(?=[^\n]{0,300}?\b(?:[Ww]ant|[Ee]xpected|[Gg]ot)\b)\S(?:(?<=--- FAIL: (?P<test>\S+) [\s\S]{0,2000}?)|(?=[\s\S]{0,2000}?--- FAIL: (?P<test>\S+)))'
  category: test
  explanation: The code's result differs from what the test expects.
  fix: >-
    Run it alone with `go test -count=1 -v -run '{test}' ./...`. If the new behaviour is intended,
    update the expected value; if it fails only now and then, look for map order, shared state or
    timing with `-race -count=20`.
  examples:
    - |-
      --- FAIL: TestTotal (0.00s)
          cart_test.go:12: got 5, want 6
    - |-
      === RUN   TestTotal
          cart_test.go:12: Total() = 5, want 6
      --- FAIL: TestTotal (0.00s)
  counterexamples:
    - |-
      === RUN   TestTotal
          cart_test.go:12: got 6 as expected
      --- PASS: TestTotal (0.00s)
    - |-
      --- FAIL: TestLoad (0.00s)
          load_test.go:9: unexpected error: no such user

- id: go-testify-failed
  title: A testify assertion failed
  keywords: ['Not equal:', 'Should be true', 'Should be false', 'An error is expected but', 'Expected nil, but got']
  pattern: 'Error(?=:[ \t]+(?:Not equal:|Should be (?:true|false)|An error is expected but got nil|Expected nil, but got))'
  category: test
  explanation: The code's result differs from what the test expects.
  fix: >-
    `Error Trace` above gives the line and `Test` below the name; run it alone with `go test
    -count=1 -v -run NAME ./...`. If the new behaviour is intended, update the expected value.
  examples:
    - |-
      --- FAIL: TestTotal (0.00s)
          cart_test.go:12:
              Error Trace:  /app/cart_test.go:12
              Error:        Not equal:
    - '        Error:        Should be true'
  counterexamples:
    - 'Should be true for every order'

- id: go-package-passed
  title: A package's tests passed
  role: success
  keywords: ["ok  \t"]
  explanation: What its tests logged is no failure.
  examples:
    - "ok  \texample.com/app/cart\t0.012s"
