# Cargo, rustc and rustup.

- id: cargo-lockfile-outdated
  title: Cargo.lock does not match Cargo.toml
  keywords: ['was passed to prevent this']
  pattern: '--(?:locked|frozen) was passed to prevent this'
  category: dependency
  retry_helps: false
  explanation: The manifest, or the package's own version, changed without the lock file.
  fix: Run `cargo update --workspace` and commit Cargo.lock.
  examples:
    - 'error: cannot update the lock file /app/Cargo.lock because --locked was passed to prevent this'
    - 'error: the lock file /app/Cargo.lock needs to be updated but --locked was passed to prevent this'

- id: cargo-no-matching-version
  title: Cargo finds no usable version of {name}
  keywords: ['failed to select a version for', 'no matching package named']
  pattern: '(?:failed to select a version for(?: the requirement)?|no matching package named) `(?P<name>[\w-]+)'
  category: dependency
  retry_helps: false
  explanation: >-
    The version or feature does not exist, was yanked, or clashes with what another crate requires.
  fix: >-
    Compare the requirement with the candidates listed below it, then correct Cargo.toml or run
    `cargo update -p {name}`.
  examples:
    - 'error: failed to select a version for the requirement `lib = "^2"`'
    - 'error: no matching package named `serd` found'

- id: cargo-rust-too-old
  title: The job's Rust toolchain is too old
  keywords: ['is not supported by the following package', 'cannot be built because it requires rustc', 'feature `edition20', 'requires `-Znext-lockfile-bump`']
  category: dependency
  retry_helps: false
  explanation: A crate or the lock file needs a newer compiler or Cargo.
  fix: >-
    Raise the version in the image or in rust-toolchain.toml. To stay on this one, build with
    `--locked` and hold the crate back with `cargo update -p NAME --precise VERSION`.
  examples:
    - 'error: rustc 1.75.0 is not supported by the following package:'
    - 'error: package `clap v4.5.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.70.0'
    - 'feature `edition2024` is required'
    - 'lock file version 4 requires `-Znext-lockfile-bump`'

- id: cargo-toolchain-part-missing
  title: The Rust installation lacks {name}
  keywords: [''' is not installed', 'target may not be installed', 'error: no such command: `']
  pattern: 'toolchain ''(?P<name>[^''\n]+)'' is not installed|''(?P<name>[\w-]+)'' is not installed for the toolchain|the `(?P<name>[\w.-]+)` target may not be installed|error: no such command: `(?P<name>[\w-]+)`'
  category: dependency
  retry_helps: false
  explanation: >-
    The job uses a toolchain, component, target or subcommand that the image does not have.
  fix: >-
    Add it before use with `rustup toolchain install`, `rustup component add` (clippy, rustfmt) or
    `rustup target add`, or list it in rust-toolchain.toml. Other subcommands come from `cargo
    install --locked cargo-NAME`.
  examples:
    - 'error: toolchain ''1.60.0-x86_64-unknown-linux-gnu'' is not installed'
    - '= note: the `wasm32-wasip1` target may not be installed'
    - 'error: no such command: `nextest`'
    - 'error: ''cargo-clippy'' is not installed for the toolchain ''stable-x86_64-unknown-linux-gnu''.'

- id: cargo-system-dependency-missing
  title: The build needs {name} from the system
  keywords: ['` required by crate `', 'error: linker `', 'directory of OpenSSL installation']
  pattern: 'The system library `(?P<name>[^`\n]+)` required by crate `[^`\n]+` was not found|linker `(?P<name>[^`\n]+)` not found|Could not find directory of (?P<name>OpenSSL) installation'
  category: dependency
  retry_helps: false
  explanation: Cargo does not install linkers or C libraries.
  fix: >-
    Install it in the image: `build-essential` for the linker `cc`, or `pkg-config` and the
    library's `-dev` package (`libssl-dev` for OpenSSL). A cross build needs them for the target.
  examples:
    - 'error: linker `cc` not found'
    - 'The system library `alsa` required by crate `alsa-sys` was not found.'
    - 'Could not find directory of OpenSSL installation, and this `-sys` crate cannot'

- id: cargo-unresolved-name
  title: rustc cannot resolve a name or import
  keywords: ['error[E0425]', 'error[E0432]', 'error[E0433]', 'error[E0412]', 'error[E0599]']
  category: code
  retry_helps: false
  explanation: >-
    The item or method is not in scope, or does not exist with the features and target of this
    build.
  fix: >-
    Correct the path, or add the `use` or the dependency that the compiler's `help:` names. If it
    builds on your machine, compare `--features`, the target and any `#[cfg]` on the item.
  examples:
    - 'error[E0425]: cannot find value `config` in this scope'
    - 'error[E0433]: cannot find module or crate `serde` in this scope'
    - 'error[E0599]: no method named `load` found for struct `Config` in the current scope'
    - 'error[E0432]: unresolved import `crate::config`'
    - 'error[E0412]: cannot find type `Config` in this scope'

- id: cargo-type-mismatch
  title: A value has the wrong type or lacks a trait
  keywords: ['error[E0308]', 'error[E0277]']
  category: code
  retry_helps: false
  explanation: The notes under the error show what was expected and what was found.
  fix: >-
    Convert the value, change the signature or implement the trait. If the two types look the same,
    two versions of one crate are in the build: `cargo tree -d` lists them.
  examples:
    - 'error[E0308]: mismatched types'
    - 'error[E0277]: the trait bound `Config: Copy` is not satisfied'

- id: cargo-warnings-denied
  title: A lint is an error under -D warnings
  keywords: ['implied by `-D warnings`']
  category: code
  retry_helps: false
  explanation: The job turns every compiler and Clippy warning into an error.
  fix: >-
    Fix what the lint reports; `cargo clippy --fix` handles many. If the code did not change, a new
    Rust release added the lint: pin the version in rust-toolchain.toml.
  examples:
    - '= note: `-D unused-variables` implied by `-D warnings`'

- id: cargo-process-killed
  title: A process that Cargo started was killed
  keywords: ['(signal: 9, SIGKILL']
  pattern: '\(signal: 9, SIGKILL: kill\)'
  category: resources
  explanation: >-
    SIGKILL during a build or test nearly always comes from the kernel when memory runs out.
  fix: >-
    Give the job more memory or lower `CARGO_BUILD_JOBS`. Less debug information
    (`CARGO_PROFILE_DEV_DEBUG=0`) and thin instead of fat LTO also lower the peak.
  examples:
    - 'process didn''t exit successfully: `rustc --crate-name app src/main.rs` (signal: 9, SIGKILL: kill)'

- id: cargo-audit-vulnerability
  title: A dependency has a security advisory
  keywords: ['vulnerability found!', 'vulnerabilities found!', 'error[vulnerability]']
  pattern: 'error: \d+ vulnerabilit(?:y|ies) found!|error\[vulnerability\]'
  category: dependency
  retry_helps: false
  explanation: >-
    Cargo.lock holds a version listed by RustSec. A new advisory fails the job without any change of
    yours.
  fix: >-
    Follow the advisory's `Solution:` line with `cargo update -p CRATE`; `cargo tree -i CRATE` shows
    what holds it back. Ignore its id only after checking that it does not affect you.
  examples:
    - 'error: 1 vulnerability found!'
    - 'error: 3 vulnerabilities found!'
    - 'error[vulnerability]: Potential segfault in the time crate'
  counterexamples:
    - 'No vulnerabilities found!'

- id: cargo-could-not-compile
  title: cargo could not build a crate
  role: symptom
  keywords: ['ould not compile `', 'aborting due to', 'failed to run custom build command', 'error: linking with']
  pattern: '[Cc]ould not compile `|error: aborting due to|failed to run custom build command|error: linking with `'
  explanation: The reason comes from the compiler, the linker or the crate's build script.
  fix: >-
    Read the first `error` above. For a build script, read `--- stderr` below; for the linker, the
    last `note:`.
  examples:
    - 'error: could not compile `app` (bin "app") due to 5 previous errors'
    - 'error: failed to run custom build command for `gdk-sys v0.18.2`'
    - 'error: aborting due to 2 previous errors'
    - 'error: linking with `cc` failed: exit status: 1'

- id: cargo-tests-failed
  title: cargo reported failing tests
  role: symptom
  keywords: ['test result: FAILED', 'test failed, to rerun', 'error: test run failed']
  category: test
  explanation: This is the closing line of a test binary or of the run.
  fix: >-
    Read the first `panicked at` above, and run that test alone with `cargo test NAME --
    --nocapture`.
  examples:
    - 'test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.14s'
    - 'error: test failed, to rerun pass `--bin app`'
    - 'error: test run failed'

- id: cargo-advice
  title: Cargo's closing advice
  role: noise
  keywords: ['try `rustc --explain', 'Some errors have detailed explanations', 'waiting for other jobs to finish']
  explanation: These lines follow any failed compilation.
  examples:
    - 'For more information about an error, try `rustc --explain E0308`.'
    - 'Some errors have detailed explanations: E0308, E0425, E0432, E0433, E0599.'
    - 'warning: build failed, waiting for other jobs to finish...'

- id: cargo-succeeded
  title: cargo finished without errors
  role: success
  keywords: ['test result: ok.', '] target(s) in ']
  examples:
    - 'test result: ok. 4 passed; 0 failed; 0 ignored; 0 measured; 1 filtered out; finished in 0.00s'
    - 'Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.52s'
  counterexamples:
    - 'test result: FAILED. 3 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.14s'

- id: cargo-assertion-failed
  title: An assertion failed in {test}
  keywords: ['assertion failed', 'right` failed']
  pattern: '(?<=thread ''(?P<test>[^''\n]+)'' [^\n]{0,300}\n?)assertion (?=failed|`left)'
  category: test
  explanation: The code's result differs from what the test expects; `left` and `right` show both.
  fix: >-
    Run it alone with `cargo test {test} -- --nocapture`. If the new behaviour is intended, update
    the expected value; if it passes alone, it shares state with tests that run in parallel.
  examples:
    - |
      thread 'tests::total' panicked at src/lib.rs:20:5:
      assertion `left == right` failed

- id: cargo-compile-error
  title: rustc rejects the code with {code}
  keywords: ['error[E0']
  pattern: 'error(?=\[(?P<code>E\d{4})\])'
  category: code
  retry_helps: false
  explanation: The compiler's `help:` lines below the error often hold the very change.
  fix: >-
    Mend this error first, since later ones may follow from it; `rustc --explain {code}` describes it.
    `cargo check --all-targets` also compiles the tests and benches that a plain build leaves out.
  examples:
    - 'error[E0061]: this function takes 1 argument but 2 arguments were supplied'
