# pip and the builds that it starts.

- id: pip-no-matching-version
  title: pip finds no release for {requirement}
  keywords: ['satisfies the requirement', 'No matching distribution']
  pattern: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<requirement>(?P<name>[\w.-]+)[^\s;]*)'
  category: dependency
  explanation: No release on the index fits the requirement, this Python version and this platform.
  fix: >-
    If versions are listed, choose one, or use the Python version that the wanted release supports.
    With `from versions: none`, check the spelling of `{name}`, the index URL and its credentials,
    and any connection warnings above. `pip index versions {name}` shows what the job can see.
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement lib==3 (from versions: 1.0, 2.0)'
    - 'ERROR: No matching distribution found for lib==3'

- id: pip-dependency-conflict
  title: The requirements contradict each other
  keywords: ['have conflicting dependencies', 'The conflict is caused by']
  pattern: 'Cannot install .{1,400}? because these package versions have conflicting dependencies|The conflict is caused by:'
  category: dependency
  retry_helps: false
  explanation: Two requirements need versions of one package that do not overlap.
  fix: >-
    The lines under "The conflict is caused by" name both sides. Loosen your own pin, or upgrade the
    package that holds the other back, then regenerate any compiled requirements file.
  examples:
    - 'ERROR: Cannot install app==1.0 and lib==2 because these package versions have conflicting dependencies.'
    - 'The conflict is caused by:'

- id: pip-requires-other-python
  title: '{name} needs Python {wanted}, not {version}'
  keywords: ['requires a different Python']
  pattern: 'Package ''(?P<name>[^''\n]+)'' requires a different Python: (?P<version>\S+) not in ''(?P<wanted>[^''\n]+)'''
  category: dependency
  retry_helps: false
  explanation: The package's `requires-python` excludes the job's interpreter.
  fix: Use an image with Python `{wanted}`, or pin `{name}` to a release that supports {version}.
  examples:
    - 'ERROR: Package ''app'' requires a different Python: 3.11.7 not in ''>=3.13'''

- id: pip-externally-managed
  title: pip refuses to install into the system Python
  keywords: ['externally-managed-environment']
  category: config
  retry_helps: false
  explanation: The distribution reserves this interpreter for its own package manager (PEP 668).
  fix: >-
    Install into a virtual environment with `python3 -m venv .venv && . .venv/bin/activate`, or use
    a `python:` image. In a throwaway container `PIP_BREAK_SYSTEM_PACKAGES=1` works too, at the risk
    of breaking system tools written in Python.
  examples:
    - 'error: externally-managed-environment'

- id: pip-hash-mismatch
  title: A download does not match its pinned hash
  keywords: ['DO NOT MATCH THE HASHES']
  category: dependency
  explanation: >-
    The file differs from the one that was locked: the pin was edited, the download was cut short,
    or the index serves another file.
  fix: >-
    If the version was changed, regenerate the hashes with `pip-compile --generate-hashes`.
    Otherwise try once with `--no-cache-dir`; if it still differs, find out why before accepting the
    new hash.
  examples:
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. If you have updated the package versions, please update the hashes.'

- id: pip-requirements-file-missing
  title: pip cannot find {path}
  keywords: ['Could not open requirements file']
  pattern: 'Could not open requirements file: \[Errno 2\] No such file or directory: ''(?P<path>[^''\n]+)'''
  category: config
  retry_helps: false
  explanation: The path given to `-r` or `-c` does not exist in the working directory.
  fix: >-
    Correct the path or `cd` first. In a Dockerfile, `COPY` `{path}` before the `RUN` and check
    `.dockerignore`.
  examples:
    - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''

- id: pip-build-tool-missing
  title: Building a Python package needs {tool}, which is not installed
  keywords: ['pg_config executable not found', ''' failed: No such file']
  pattern: '(?P<tool>pg_config) executable not found|error: command ''(?P<tool>[^''\n]+)'' failed: No such file or directory'
  category: dependency
  retry_helps: false
  explanation: >-
    No wheel fits this Python and platform, so the package is being compiled from source.
  fix: >-
    Prefer a release or variant that has a wheel (`psycopg2-binary` for psycopg2). Otherwise install
    `build-essential` (Debian) or `build-base` (Alpine) first; `pg_config` comes with `libpq-dev`.
  examples:
    - 'Error: pg_config executable not found.'
    - 'error: command ''gcc'' failed: No such file or directory'

- id: pip-install-failed
  title: pip could not build or resolve a package
  role: symptom
  keywords: ['subprocess-exited-with-error', 'did not run successfully', 'Failed building wheel', 'Could not build wheels', 'metadata-generation-failed', 'ERROR: ResolutionImpossible', 'Command errored out']
  category: dependency
  explanation: pip is reporting the failure of a package's build or of its resolver.
  fix: >-
    Read the output just above for the first error. A package that is suddenly built from source
    usually has no wheel for this Python version: upgrade it or pin the image's Python.
  examples:
    - 'error: subprocess-exited-with-error'
    - '× Getting requirements to build wheel did not run successfully.'
    - 'ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts'
    - 'ERROR: Failed building wheel for psycopg2'
    - 'ERROR: Could not build wheels for psycopg2, which is required to install pyproject.toml-based projects'
    - 'error: metadata-generation-failed'
    - 'ERROR: Command errored out with exit status 1:'

- id: pip-advice
  title: pip's notices and advice
  role: noise
  keywords: ['Running pip as the ''root''', 'dependency resolver does not currently', 'This error originates from a subprocess', 'DEPRECATION: ', 'You are using pip version']
  explanation: >-
    None of these notices changes pip's exit status, even the one about the resolver that starts
    with ERROR.
  examples:
    - 'note: This error originates from a subprocess, and is likely not a problem with pip.'
    - 'WARNING: Running pip as the ''root'' user can result in broken permissions and conflicting behaviour with the system package manager.'
    - 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed.'
    - 'DEPRECATION: Python 2.7 reached the end of its life on January 1st, 2020.'
    - 'WARNING: You are using pip version 21.2.4; however, version 23.0 is available.'
