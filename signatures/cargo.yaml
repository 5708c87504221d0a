# Cargo, rustc and rustup.

- id: cargo-lockfile-outdated
  title: Cargo.lock does not match Cargo.toml
  keywords: ['was passed to prevent this']
  pattern: '--(?:locked|frozen) was passed to prevent this'
  category: dependency
  retry_helps: false
  explanation: The manifest, or the package's own version, changed without the lock file.
  fix: Run `cargo update --workspace` and commit Cargo.lock.
  seen_in: Cargo 1.95, the program's own strings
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
    Raise the version in the image or in rust-toolchain.toml. To stay on this one, build or `cargo
    install` with `--locked`, and hold the crate back with `cargo update -p NAME --precise VERSION`.
  seen_in: Cargo 1.95, run
  examples:
    - 'error: rustc 1.75.0 is not supported by the following package:'
    - 'error: package `clap v4.5.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.70.0'
    - 'feature `edition2024` is required'
    - 'lock file version 4 requires `-Znext-lockfile-bump`'
    - |-
      error: rustc 1.95.0 is not supported by the following package:
        app@1.0.0 requires rustc 1.199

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
  seen_in: Cargo 1.95, run
  examples:
    - 'error: toolchain ''1.60.0-x86_64-unknown-linux-gnu'' is not installed'
    - '= note: the `wasm32-wasip1` target may not be installed'
    - 'error: no such command: `nextest`'
    - 'error: ''cargo-clippy'' is not installed for the toolchain ''stable-x86_64-unknown-linux-gnu''.'
    - |-
      error: no such command: `nextest`

      help: a command with a similar name exists: `test`

      help: view all installed commands with `cargo --list`
      help: find a package to install `nextest` with `cargo search cargo-nextest`

- id: cargo-system-dependency-missing
  title: The build needs {name} from the system
  keywords: ['` required by crate `', 'error: linker `', 'directory of OpenSSL installation', 'Could not find `protoc`', 'Unable to find libclang', 'is `cmake` not installed?']
  pattern: 'The system library `(?P<name>[^`\n]+)` required by crate `[^`\n]+` was not found|linker `(?P<name>[^`\n]+)` not found|Could not find directory of (?P<name>OpenSSL) installation|Could not find `(?P<name>protoc)`|Unable to find (?P<name>libclang)|is `(?P<name>cmake)` not installed\?'
  category: dependency
  retry_helps: false
  explanation: Cargo does not install linkers, C libraries or code generators.
  fix: >-
    Install it in the image: `build-essential` for the linker `cc`, `protobuf-compiler`,
    `libclang-dev`, `cmake`, or `pkg-config` and the library's `-dev` package (`libssl-dev` for
    OpenSSL). A cross build needs them for the target.
  examples:
    - 'error: linker `cc` not found'
    - 'The system library `alsa` required by crate `alsa-sys` was not found.'
    - 'Could not find directory of OpenSSL installation, and this `-sys` crate cannot'
    - 'Error: Custom { kind: NotFound, error: "Could not find `protoc`. If `protoc` is installed, try setting the `PROTOC` environment variable to the path of the `protoc` binary." }'
    - 'Unable to find libclang: "couldn''t find any valid shared libraries matching: [''libclang.so'', ''libclang-*.so'']"'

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
  seen_in: Cargo 1.95, run
  examples:
    - 'error[E0425]: cannot find value `config` in this scope'
    - 'error[E0433]: cannot find module or crate `serde` in this scope'
    - 'error[E0599]: no method named `load` found for struct `Config` in the current scope'
    - 'error[E0432]: unresolved import `crate::config`'
    - 'error[E0412]: cannot find type `Config` in this scope'
    - |2-
          Checking app v1.0.0 (/app)
      error[E0425]: cannot find function `config` in this scope
       --> src/main.rs:1:13
        |
      1 | fn main() { config(); }
        |             ^^^^^^ not found in this scope

      For more information about this error, try `rustc --explain E0425`.
      error: could not compile `app` (bin "app") due to 1 previous error

- id: cargo-type-mismatch
  title: A value has the wrong type or lacks a trait
  keywords: ['error[E0308]', 'error[E0277]']
  category: code
  retry_helps: false
  explanation: The notes under the error show what was expected and what was found.
  fix: >-
    Convert the value, change the signature or implement the trait. If the two types look the same,
    two versions of one crate are in the build: `cargo tree -d` lists them.
  seen_in: Cargo 1.95, run
  examples:
    - 'error[E0308]: mismatched types'
    - 'error[E0277]: the trait bound `Config: Copy` is not satisfied'
    - |2-
          Checking app v1.0.0 (/app)
      error[E0308]: mismatched types
       --> src/main.rs:1:26
        |
      1 | fn main() { let _a: u8 = "a"; }
        |                     --   ^^^ expected `u8`, found `&str`
        |                     |
        |                     expected due to this

      For more information about this error, try `rustc --explain E0308`.
      error: could not compile `app` (bin "app") due to 1 previous error

- id: cargo-warnings-denied
  title: A lint is an error under -D warnings
  keywords: ['implied by `-D warnings`']
  category: code
  retry_helps: false
  explanation: The job turns every compiler and Clippy warning into an error.
  fix: >-
    Fix what the lint reports; `cargo clippy --fix` handles many. If the code did not change, a new
    Rust release added the lint: pin the version in rust-toolchain.toml.
  seen_in: Cargo 1.95, run
  examples:
    - '= note: `-D unused-variables` implied by `-D warnings`'
    - |2-
          Checking app v1.0.0 (/app)
      error: unused variable: `a`
       --> src/main.rs:1:15
        |
      1 | fn main(){let a=1;}
        |               ^ help: if this is intentional, prefix it with an underscore: `_a`
        |
        = note: `-D unused-variables` implied by `-D warnings`
        = help: to override `-D warnings` add `#[allow(unused_variables)]`

      error: could not compile `app` (bin "app") due to 1 previous error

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

- id: cargo-registry-unavailable
  title: The crate registry {host} is failing
  keywords: ['failed to get successful HTTP response from']
  pattern: '(?<!spurious network error[^\n]{1,80})failed to get successful HTTP response from `https?://(?P<host>[\w.-]+\.[a-z]{2,})(?![\w.-])[^\n]{0,300}?, got (?:429|50[0234])\b'
  category: network
  retry_helps: true
  explanation: >-
    The server was overloaded or limited the rate, and went on doing so while Cargo retried.
  fix: Retry. If it recurs, raise `CARGO_NET_RETRY` and cache `$CARGO_HOME/registry` between jobs.
  seen_in: Cargo 1.95, run
  examples:
    - |2-
          Updating `internal` index
      warning: spurious network error (1 try remaining): failed to get successful HTTP response from `https://registry.example.com/config.json` (registry.example.com), got 503
      body:

      error: failed to get `lib` as a dependency of package `app v1.0.0 (/app)`

      Caused by:
        download of config.json failed

      Caused by:
        failed to get successful HTTP response from `https://registry.example.com/config.json` (registry.example.com), got 503
        body:
  counterexamples:
    - '  failed to get successful HTTP response from `https://registry.example.com/config.json` (192.0.2.1), got 401'

- id: cargo-manifest-missing
  title: Cargo cannot find a Cargo.toml
  keywords: ['could not find `Cargo.toml` in', 'failed to read `']
  pattern: 'could not find `Cargo\.toml` in|failed to read `[^`\n]+/Cargo\.toml`'
  category: config
  retry_helps: false
  explanation: >-
    The working directory is not in the project, or a workspace member or `path` dependency is
    missing.
  fix: >-
    Change to the project's folder or pass `--manifest-path`. Check out submodules, and in a
    Dockerfile copy every member of the workspace.
  seen_in: Cargo 1.95, run
  examples:
    - 'error: could not find `Cargo.toml` in `/app` or any parent directory'
    - |-
      error: failed to get `lib` as a dependency of package `app v1.0.0 (/app)`

      Caused by:
        failed to load source for dependency `lib`

      Caused by:
        unable to update /app/lib

      Caused by:
        failed to read `/app/lib/Cargo.toml`

      Caused by:
        No such file or directory (os error 2)

- id: cargo-needs-nightly
  title: The code needs a nightly compiler
  keywords: ['error[E0554]', 'only accepted on the nightly']
  category: dependency
  retry_helps: false
  explanation: It uses an unstable feature or option, and the job runs stable Rust.
  fix: >-
    Name a dated nightly in rust-toolchain.toml, or drop the feature; `--all-features` may have
    switched it on. If it is in a dependency, update that and clear the cached `target/`.
  seen_in: Cargo 1.95, run
  examples:
    - |2-
          Checking app v1.0.0 (/app)
      error[E0554]: `#![feature]` may not be used on the stable release channel
       --> src/main.rs:1:1
        |
      1 | #![feature(never_type)]
        | ^^^^^^^^^^^^^^^^^^^^^^^

      For more information about this error, try `rustc --explain E0554`.
      error: could not compile `app` (bin "app") due to 1 previous error

- id: cargo-no-default-toolchain
  title: rustup has no toolchain to run
  keywords: ['rustup could not choose a version of']
  category: config
  retry_helps: false
  explanation: >-
    None is installed, or the job has another `HOME` or `RUSTUP_HOME` than the user who installed
    it.
  fix: Run `rustup default stable`, or point `RUSTUP_HOME` at the installation.
  seen_in: rustup, the program's own strings
  examples:
    - 'error: rustup could not choose a version of cargo to run, because one wasn''t specified explicitly, and no default is configured.'

- id: cargo-publish-dirty
  title: Cargo will not package uncommitted files
  keywords: ['contain changes that were not yet committed into git']
  category: config
  retry_helps: false
  explanation: >-
    The job changed or created the files listed below, often Cargo.lock or a cache inside the
    project.
  fix: >-
    Commit them or add them to .gitignore. If the job sets the version on purpose, pass
    `--allow-dirty`.
  seen_in: Cargo 1.95, run
  examples:
    - |-
      warning: manifest has no description, license, license-file, documentation, homepage or repository
        |
        = note: see https://doc.rust-lang.org/cargo/reference/manifest.html#package-metadata for more info
      error: 2 files in the working directory contain changes that were not yet committed into git:

      Cargo.toml
      src/main.rs

      to proceed despite this and include the uncommitted changes, pass the `--allow-dirty` flag

- id: cargo-version-already-published
  title: This version of the crate is already published
  keywords: ['already exists on crates.io', 'is already uploaded']
  pattern: 'error: crate \S+ already exists on crates\.io|crate version `[^`\n]+` is already uploaded'
  category: config
  retry_helps: false
  explanation: The registry never accepts the same version twice.
  fix: >-
    Raise the version in Cargo.toml. If this is a rerun of a release job, the first run has already
    published it.
  examples:
    - 'error: crate app@1.0.0 already exists on crates.io index'

- id: cargo-could-not-compile
  title: cargo could not build a crate
  role: symptom
  keywords: ['ould not compile `', 'ould not document `', 'aborting due to', 'failed to run custom build command', 'error: linking with']
  pattern: '[Cc]ould not (?:compile|document) `|error: aborting due to|failed to run custom build command|error: linking with `'
  explanation: The reason comes from the compiler, the linker or the crate's build script.
  fix: >-
    Read the first `error` above. For a build script, read `--- stderr` below; for the linker, the
    last `note:`.
  examples:
    - 'error: could not compile `app` (bin "app") due to 5 previous errors'
    - 'error: failed to run custom build command for `gdk-sys v0.18.2`'
    - 'error: could not document `app`'
    - 'error: aborting due to 2 previous errors'
    - 'error: linking with `cc` failed: exit status: 1'

- id: cargo-process-failed
  title: a process that Cargo started failed
  role: symptom
  keywords: ["process didn't exit successfully"]
  pattern: 'process didn''t exit successfully(?!.*\(signal: (?!6,))'
  explanation: Cargo is repeating the exit status of the compiler, a build script or a test binary.
  fix: Read that program's own output above, or under `--- stderr` below.
  examples:
    - "process didn't exit successfully: `target/debug/deps/cart-9ada4187` (exit status: 101)"
  counterexamples:
    - "process didn't exit successfully: `cart-9ada4187` (signal: 11, SIGSEGV: invalid memory reference)"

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
