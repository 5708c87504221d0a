# pip, the builds that it starts, Pipenv, and uploads with twine.

- id: pip-no-matching-version
  title: pip finds no release for {requirement}
  keywords: ['satisfies the requirement', 'No matching distribution']
  pattern: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<requirement>(?P<name>[\w.-]+)[^\s;]*)'
  category: dependency
  general: true
  explanation: No release on the index fits the requirement, this Python version and this platform.
  fix: >-
    If versions are listed, choose one, or use the Python version that the wanted release supports:
    a line above that starts "Ignored the following versions" names it. With `from versions: none`,
    check the spelling of `{name}`, whether it has wheels for this Python and platform (Alpine and
    Arm often have none), and the index URL and its credentials. pip says the same when the index is
    down; `pip index versions -vv {name}` shows what it answered.
  seen_in: pip 26, run
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement lib==3 (from versions: 1.0, 2.0)'
    - 'ERROR: No matching distribution found for lib==3'
    - |-
      ERROR: Could not find a version that satisfies the requirement lib==3 (from versions: none)
      ERROR: No matching distribution found for lib==3

- id: pip-index-unreachable
  title: pip got no answer from an index when it looked for {name}
  refines: pip-no-matching-version
  keywords: ['satisfies the requirement', 'No matching distribution']
  requires: ['Retrying (Retry(total=0, ', '(from versions: none)']
  pattern: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<name>[\w.-]+)'
  category: network
  general: true
  explanation: >-
    Every attempt to connect failed, and pip then reports the package as missing.
  fix: >-
    Read the end of the `Retrying` warnings above. For a name that does not resolve, check the index
    URL and DNS; for a refusal or timeout, `HTTPS_PROXY` and the firewall; for a certificate, point
    `PIP_CERT` at your CA bundle. If it fails only now and then, retry.
  seen_in: pip 26, run
  examples:
    - |-
      WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPSConnectionPool(host='registry.example.com', port=443): Read timed out. (read timeout=15)")': /simple/lib/
      ERROR: Could not find a version that satisfies the requirement lib (from versions: none)
      ERROR: No matching distribution found for lib
  counterexamples:
    - 'ERROR: Could not find a version that satisfies the requirement lib (from versions: none)'

- id: pip-pypi-timed-out
  title: PyPI did not answer when pip looked for {name}
  refines: pip-index-unreachable
  keywords: ['satisfies the requirement', 'No matching distribution']
  requires: ['Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by ''ReadTimeoutError("HTTPSConnectionPool(host=''pypi.org''', '(from versions: none)']
  pattern: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<name>[\w.-]+)'
  category: network
  retry_helps: true
  explanation: >-
    Every attempt timed out, and pip then reports the package as missing.
  fix: >-
    Retry. If it recurs, set `PIP_DEFAULT_TIMEOUT=100`. If it fails every time under dind, start the
    service with a lower `--mtu`.
  seen_in: pip 26, run
  examples:
    - |-
      WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPSConnectionPool(host='pypi.org', port=443): Read timed out. (read timeout=15)")': /simple/lib/
      ERROR: Could not find a version that satisfies the requirement lib (from versions: none)
      ERROR: No matching distribution found for lib
  counterexamples:
    - |-
      WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPSConnectionPool(host='localhost', port=8443): Read timed out. (read timeout=15)")': /simple/lib/
      ERROR: Could not find a version that satisfies the requirement lib (from versions: none)
      ERROR: No matching distribution found for lib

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
  seen_in: pip 26, run
  examples:
    - 'ERROR: Cannot install app==1.0 and lib==2 because these package versions have conflicting dependencies.'
    - 'The conflict is caused by:'
    - |-
      ERROR: Cannot install six==1.15.0 and six==1.16.0 because these package versions have conflicting dependencies.
      ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts

- id: pip-requires-other-python
  title: '{name} needs Python {wanted}, not {version}'
  keywords: ['requires a different Python']
  pattern: 'Package ''(?P<name>[^''\n]+)'' requires a different Python: (?P<version>\S+) not in ''(?P<wanted>[^''\n]+)'''
  category: dependency
  retry_helps: false
  explanation: The package's `requires-python` excludes the job's interpreter.
  fix: Use an image with Python `{wanted}`, or pin `{name}` to a release that supports {version}.
  seen_in: pip 26, run
  examples:
    - 'ERROR: Package ''app'' requires a different Python: 3.11.7 not in ''>=3.13'''

- id: pip-externally-managed
  title: pip refuses to install into the system Python
  keywords: ['externally-managed-environment', 'is externally managed']
  pattern: 'externally-managed-environment|(?:This environment|The interpreter at \S+) is externally managed'
  category: config
  retry_helps: false
  explanation: The distribution reserves this interpreter for its own package manager (PEP 668).
  fix: >-
    Install into a virtual environment with `python3 -m venv .venv && . .venv/bin/activate`, or use
    a `python:` image. In a throwaway container `PIP_BREAK_SYSTEM_PACKAGES=1` works too, at the risk
    of breaking system tools written in Python.
  seen_in: pip of Debian 12, run
  examples:
    - 'error: externally-managed-environment'
    - 'error: The interpreter at /usr is externally managed, and indicates the following:'
    - |-
      error: externally-managed-environment

      × This environment is externally managed
      ╰─> To install Python packages system-wide, try apt install
          python3-xyz, where xyz is the package you are trying to
          install.

          If you wish to install a non-Debian-packaged Python package,
          create a virtual environment using python3 -m venv path/to/venv.
          Then use path/to/venv/bin/python and path/to/venv/bin/pip. Make
          sure you have python3-full installed.

          If you wish to install a non-Debian packaged Python application,
          it may be easiest to use pipx install xyz, which will manage a
          virtual environment for you. Make sure you have pipx installed.

          See /usr/share/doc/python3.11/README.venv for more information.

      note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
      hint: See PEP 668 for the detailed specification.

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
  seen_in: pip 26, run
  examples:
    - |-
      Collecting six==1.16.0 (from -r r.txt (line 1))
        Downloading six-1.16.0-py2.py3-none-any.whl (11 kB)
      ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. If you have updated the package versions, please update the hashes. Otherwise, examine the package contents carefully; someone may have tampered with them.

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
  seen_in: pip 26, run
  examples:
    - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''

- id: pip-build-tool-missing
  title: Building a Python package needs {tool} or its files, which are not installed
  keywords: ['pg_config executable not found', ''' failed: No such file', 't find Rust compiler', 'Microsoft Visual C++ 14', 'Can not find valid pkg-config name', 'mysql_config not found', 'unable to execute ''']
  pattern: '(?P<tool>pg_config) executable not found|error: command ''(?P<tool>[^''\n]+)'' failed: No such file or directory|error: can''t find (?P<tool>Rust) compiler|(?P<tool>Microsoft Visual C\+\+) 14\.\d or greater is required|Can not find valid (?P<tool>pkg-config) name|(?P<tool>mysql_config) not found|unable to execute ''(?P<tool>[\w+-]+)'': No such file or directory'
  category: dependency
  retry_helps: false
  explanation: >-
    No wheel fits this Python and platform, so the package is being compiled from source.
  fix: >-
    Prefer a release that has a wheel for this Python, the previous Python version, or a variant
    such as `psycopg2-binary`. Otherwise install `build-essential` (Debian) or `build-base` (Alpine)
    first; psycopg2 also needs `libpq-dev`, mysqlclient `pkg-config default-libmysqlclient-dev`, and
    Rust packages `cargo`.
  examples:
    - 'Error: pg_config executable not found.'
    - 'error: command ''gcc'' failed: No such file or directory'
    - 'error: can''t find Rust compiler'
    - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools": https://visualstudio.microsoft.com/visual-cpp-build-tools/'
    - |-
      Exception: Can not find valid pkg-config name.
      Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS env vars manually

- id: pip-index-refused
  title: A package index refused pip's credentials
  refines: python-no-input
  keywords: ['401 Error, Credentials not correct', 'EOFError: EOF when reading a line', 'HTTP error 401 while getting']
  pattern: '401 Error, Credentials not correct for|EOFError: EOF when reading a line(?<=in _prompt_for_password[\s\S]{1,800})|HTTP error 401 while getting'
  category: auth
  retry_helps: false
  explanation: The index answered 401, and a job cannot type a password at pip's prompt.
  fix: >-
    Put a current token in the index URL or in `~/.netrc`; for GitLab's registry that is
    `https://gitlab-ci-token:$CI_JOB_TOKEN@HOST/...`, with this project on the other one's job token
    allowlist. Percent-encode special characters, and check that the variable reaches this branch.
  seen_in: pip 26, run
  examples:
    - |-
      User for registry.example.com: ERROR: Exception:
      Traceback (most recent call last):
        File "/usr/local/lib/python3.11/site-packages/pip/_internal/network/auth.py", line 479, in _prompt_for_password
          username = ask_input(f"User for {netloc}: ") if self.prompting else None
        File "/usr/local/lib/python3.11/site-packages/pip/_internal/utils/misc.py", line 283, in ask_input
          return input(message)
      EOFError: EOF when reading a line
    - 'ERROR: HTTP error 401 while getting https://registry.example.com/lib-1.0-py3-none-any.whl'
  counterexamples:
    - |-
      Continue? Traceback (most recent call last):
        File "/app/run.py", line 1, in <module>
          input("Continue? ")
      EOFError: EOF when reading a line

- id: pip-index-unavailable
  title: The package index {host} is failing
  keywords: ['error responses', 'while getting http', 'pythonhosted.org'', port']
  pattern: 'HTTPS?ConnectionPool\(host=''(?P<host>[\w.-]+\.[a-z]{2,})(?![\w.-])''[^\n]{0,400}?\.(?:whl|tar\.gz|metadata) \(Caused by ResponseError\(''too many (?:429|50[0234]) error responses|HTTP error (?:429|50[234]) while getting https?://(?P<host>[\w.-]+\.[a-z]{2,})(?![\w.-])|ReadTimeoutError: HTTPSConnectionPool\(host=''(?P<host>files\.pythonhosted\.org)'', port=443\): Read timed out'
  category: network
  retry_helps: true
  explanation: pip found the package, but the server failed or stalled while sending the file.
  fix: >-
    Retry. If it recurs, set `PIP_DEFAULT_TIMEOUT=100` and `PIP_RETRIES=10`, and cache
    `PIP_CACHE_DIR` between jobs.
  seen_in: pip 26, run
  examples:
    - 'ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host=''registry.example.com'', port=443): Max retries exceeded with url: /lib-1.0-py3-none-any.whl (Caused by ResponseError(''too many 503 error responses''))'
    - 'pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host=''files.pythonhosted.org'', port=443): Read timed out.'
  counterexamples:
    - 'ERROR: HTTP error 404 while getting https://registry.example.com/lib-1.0-py3-none-any.whl'
    - 'ERROR: HTTP error 503 while getting http://localhost:8080/lib-1.0-py3-none-any.whl'

- id: pip-hash-missing
  title: A requirement has no pin or no hash
  keywords: ['--require-hashes mode']
  pattern: 'Hashes are required in --require-hashes mode|In --require-hashes mode, all requirements must have their versions pinned'
  category: dependency
  retry_helps: false
  explanation: >-
    Once one requirement has a hash, pip wants an exact version and a hash for every package that it
    installs.
  fix: >-
    Compile the file again with the job's Python version and platform, since they decide what else
    is needed: `pip-compile --generate-hashes --allow-unsafe`, or `uv pip compile --universal
    --generate-hashes`.
  seen_in: pip 26, run
  examples:
    - |-
      Collecting six==1.16.0 (from -r r.txt (line 1))
        Downloading six-1.16.0-py2.py3-none-any.whl (11 kB)
      ERROR: Hashes are required in --require-hashes mode, but they are missing from some requirements. Here is a list of those requirements along with the hashes their downloaded archives actually had. Add lines like these to your requirements files to prevent tampering. (If you did not enable --require-hashes manually, note that it turns on automatically when any package has a hash.)
          six==1.16.0 --hash=sha256:8abb2f1d86890a2dfb989f9a77cfcfd3e47c2a354b01111771326f8aa26e0254

- id: pip-not-a-project
  title: pip finds no pyproject.toml or setup.py
  keywords: ['Neither ''setup.py'' nor ''pyproject.toml'' found', 'neither ''setup.py'' nor ''pyproject.toml'' found']
  category: config
  retry_helps: false
  explanation: The folder that pip was asked to install is not a Python project.
  fix: >-
    Change to the project's folder, or add `#subdirectory=PATH` to a Git URL. In a Dockerfile, copy
    the project before installing it, or take `-e .` out of requirements.txt. A submodule is empty
    until it is checked out.
  seen_in: pip 26, run
  examples:
    - 'ERROR: Directory ''.'' is not installable. Neither ''setup.py'' nor ''pyproject.toml'' found.'

- id: pip-invalid-requirement
  title: pip cannot read the requirement {requirement}
  keywords: ['ERROR: Invalid requirement: ']
  pattern: 'ERROR: Invalid requirement: [''"](?P<requirement>[^''"\n]{1,100})'
  category: config
  retry_helps: false
  explanation: The line is not of the form `name==version`.
  fix: >-
    Correct it: a pin needs `==`, and a file needs `-r` before it. A list that conda exported is not
    a requirements file; write one with `pip list --format=freeze`.
  seen_in: pip 26, run
  examples:
    - |-
      ERROR: Invalid requirement: 'requests=2.31.0': Expected semicolon (after name with no version specifier) or end
          requests=2.31.0
                  ^ (from line 1 of requirements.txt)
      Hint: = is not a valid operator. Did you mean == ?

- id: pip-wheel-for-other-platform
  title: '{wheel} was built for another Python or platform'
  keywords: ['is not a supported wheel on this platform']
  pattern: '(?P<wheel>[\w.+-]{1,200}\.whl) is not a supported wheel on this platform'
  category: dependency
  retry_helps: false
  explanation: >-
    The tags in the file's name (`cp312`, `manylinux`, `x86_64`) do not fit the job's interpreter.
  fix: >-
    Use the wheel whose tags `pip debug --verbose` lists, or the Python and architecture in its
    name. Alpine needs `musllinux` wheels, and an old pip does not know newer tags.
  seen_in: pip 26, run
  examples:
    - 'ERROR: lib-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.'

- id: pip-cannot-uninstall
  title: pip cannot replace {name}, which the system installed
  keywords: ['Cannot uninstall ']
  pattern: 'Cannot uninstall ''?(?P<name>\w[\w.-]*\w)(?:''?\. It is a distutils| \d[\w.]*)'
  category: dependency
  retry_helps: false
  explanation: The package came from apt, dnf or distutils, which leave pip no list of its files.
  fix: >-
    Install into a virtual environment. In a throwaway container, `pip install --ignore-installed
    {name}` beforehand also works; if it is pip or wheel itself, drop the upgrade.
  seen_in: pip 26, source
  examples:
    - |-
      error: uninstall-no-record-file

      × Cannot uninstall wheel 0.42.0
      ╰─> The package's contents are unknown: no RECORD file was found for wheel.
    - 'ERROR: Cannot uninstall ''PyYAML''. It is a distutils installed project and thus we cannot accurately determine which files belong to it which would lead to only a partial uninstall.'

- id: pip-build-breaks-on-cython-3
  title: An old PyYAML does not build with Cython 3
  keywords: ['cython_sources']
  pattern: 'AttributeError: (?:''build_ext'' object has no attribute '')?cython_sources'
  category: dependency
  retry_helps: false
  explanation: >-
    PyYAML 5.4 to 6.0 has no wheel for this Python, and its source cannot be built with the Cython
    that pip fetches.
  fix: >-
    Use PyYAML 6.0.1 or later, and upgrade what holds it back (awscli 1, or docker-compose 1: use
    `docker compose`). To keep the version, run `pip install 'cython<3' setuptools wheel` and
    install it with `--no-build-isolation`.
  seen_in: pip 26 and PyYAML 5.4.1, run
  examples:
    - |2-
        × Getting requirements to build wheel did not run successfully.
        │ exit code: 1
        ╰─> [4 lines of output]
            Traceback (most recent call last):
              File "<string>", line 201, in get_source_files
            AttributeError: 'build_ext' object has no attribute 'cython_sources'
            [end of output]

- id: pip-build-breaks-on-setuptools
  title: An old package does not build with the current setuptools
  keywords: ['use_2to3 is invalid', 'Invalid dash-separated', 'setuptools.command.test', 'extras_require'' must be a dictionary']
  pattern: 'use_2to3 is invalid|Invalid dash-separated (?:key|options)|ModuleNotFoundError: No module named ''setuptools\.command\.test''|''extras_require'' must be a dictionary whose values'
  category: dependency
  retry_helps: false
  explanation: >-
    Each build fetches the newest setuptools, whatever the job has installed, and it has dropped
    something that this package uses.
  fix: >-
    Upgrade or replace the package named in the last `Collecting` line above. Until then install an
    older setuptools and wheel (`setuptools<58` for `use_2to3`, `<66` for `extras_require`), and
    then the package with `--no-build-isolation`.
  seen_in: setuptools 84, dist.py
  examples:
    - 'error in anyjson setup command: use_2to3 is invalid.'

- id: pip-build-needs-pkg-resources
  title: A package's build imports pkg_resources, which setuptools has dropped
  refines: python-stdlib-module-removed
  keywords: ['No module named ''pkg_resources''']
  pattern: 'ModuleNotFoundError: No module named ''pkg_resources''(?<=(?:build_meta\.py|"<string>")[\s\S]{1,1500})'
  category: dependency
  retry_helps: false
  explanation: >-
    Each build fetches the newest setuptools, whatever the job has installed, and version 82 removed
    pkg_resources.
  fix: >-
    Upgrade the package that is being built to a release with a wheel for this Python. Or write
    `setuptools<82` into a file and pass it with `--build-constraint` (pip 25.3 or later, and uv; an
    older pip reads `PIP_CONSTRAINT`). Pinning setuptools in the job helps only with
    `--no-build-isolation`.
  examples:
    - |-
      Traceback (most recent call last):
        File "/tmp/pip-build-env-a1b2c3/overlay/lib/python3.12/site-packages/setuptools/build_meta.py", line 317, in run_setup
          exec(code, locals())
        File "<string>", line 11, in <module>
      ModuleNotFoundError: No module named 'pkg_resources'
  counterexamples:
    - |-
      Traceback (most recent call last):
        File "/app/run.py", line 1, in <module>
          import pkg_resources
      ModuleNotFoundError: No module named 'pkg_resources'

- id: pip-wheel-command-missing
  title: setuptools cannot build wheels here
  keywords: ['invalid command ''bdist_wheel''']
  category: dependency
  retry_helps: false
  explanation: Before version 70.1, setuptools needs the separate `wheel` package.
  fix: Run `pip install -U setuptools wheel` first, or build with `python -m build`.
  examples:
    - 'error: invalid command ''bdist_wheel'''

- id: pip-package-layout-unclear
  title: The build cannot tell which folders are the package
  keywords: ['Multiple top-level packages discovered', 'Multiple top-level modules discovered', 'Unable to determine which files to ship']
  category: config
  retry_helps: false
  explanation: >-
    setuptools and Hatchling guess only when there is a `src/` layout or one obvious package.
  fix: >-
    Name them in pyproject.toml: `include` under `[tool.setuptools.packages.find]`, or `packages`
    under `[tool.hatch.build.targets.wheel]`. If it builds on your machine, the job has an extra
    folder, or the Dockerfile has not copied the sources yet (uv: `--no-install-project`).
  seen_in: setuptools and Hatchling under pip 26 and uv 0.13, run
  examples:
    - |-
      Processing ./.
        Installing build dependencies: started
        Installing build dependencies: finished with status 'done'
        Getting requirements to build wheel: started
        Getting requirements to build wheel: finished with status 'error'
        error: subprocess-exited-with-error

        × Getting requirements to build wheel did not run successfully.
        │ exit code: 1
        ╰─> [14 lines of output]
            error: Multiple top-level packages discovered in a flat-layout: ['api', 'worker'].

            To avoid accidental inclusion of unwanted files or directories,
            setuptools will not proceed with this build.

            If you are trying to create a single distribution with multiple packages
            on purpose, you should not rely on automatic discovery.
            Instead, consider the following options:

            1. set up custom discovery (`find` directive with `include` or `exclude`)
            2. use a `src-layout`
            3. explicitly set `py_modules` or `packages` with a list of names

            To find more information, look for "package discovery" on setuptools docs.
            [end of output]

        note: This error originates from a subprocess, and is likely not a problem with pip.
      ERROR: Failed to build 'file:///app' when getting requirements to build wheel

- id: pip-version-needs-git
  title: The package's version cannot be read from Git
  keywords: ['setuptools-scm was unable to detect version']
  category: config
  retry_helps: false
  explanation: >-
    setuptools-scm and hatch-vcs take the version from tags, and the build has no `.git` folder or
    no `git` program.
  fix: >-
    Install git and fetch the history (`GIT_DEPTH: 0`, `fetch-depth: 0`). In a Docker build, pass
    the version in as `SETUPTOOLS_SCM_PRETEND_VERSION`.
  seen_in: setuptools-scm under uv 0.13, run
  examples:
    - 'LookupError: setuptools-scm was unable to detect version for /app.'

- id: pip-sklearn-renamed
  title: The requirement sklearn should be scikit-learn
  keywords: ['''sklearn'' PyPI package is deprecated']
  category: dependency
  retry_helps: false
  explanation: >-
    `sklearn` is only the name to import; the package of that name refuses to install.
  fix: >-
    Require `scikit-learn` instead. If a dependency asks for it, upgrade that, or set
    `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`.
  examples:
    - 'The ''sklearn'' PyPI package is deprecated, use ''scikit-learn'''

- id: pip-git-missing
  title: A requirement comes from Git, which is not installed
  keywords: ['Cannot find command ''git''', 'Git executable not found']
  category: dependency
  retry_helps: false
  explanation: pip and uv run `git` for every `git+https://` requirement, and slim images lack it.
  fix: Install `git` in the image first, or require a released version or an archive URL.
  examples:
    - 'ERROR: Cannot find command ''git'' - do you have ''git'' installed and in your PATH?'

- id: pip-venv-module-missing
  title: This Python cannot create virtual environments
  keywords: ['created successfully because ensurepip is not']
  category: dependency
  retry_helps: false
  explanation: Debian and Ubuntu ship that part of Python separately.
  fix: Run `apt-get update && apt-get install -y python3-venv` first, or use a `python:` image.
  examples:
    - |-
      The virtual environment was not created successfully because ensurepip is not
      available.  On Debian/Ubuntu systems, you need to install the python3-venv
      package using the following command.

- id: pipenv-lockfile-outdated
  title: Pipfile.lock does not match the Pipfile
  keywords: ['Your Pipfile.lock (']
  pattern: 'Your Pipfile\.lock \(\w+\) is out of date'
  category: dependency
  retry_helps: false
  explanation: With `--deploy`, Pipenv refuses to lock again.
  fix: Run `pipenv lock` with the job's Pipenv version and commit Pipfile.lock.
  seen_in: Pipenv 2026.14, run
  examples:
    - |-
      Your Pipfile.lock (3f1a2b) is out of date. Expected: (9c8d7e).
      ERROR:: Aborting deploy

- id: twine-version-exists
  title: This version is already on the package index
  keywords: ['File already exists. See', 'File already exists (''', 'File name has already been taken']
  pattern: 'File already exists(?:\. See| \(''[^''\n]+\.(?:whl|tar\.gz)'')|Validation failed: File name has already been taken'
  category: config
  retry_helps: false
  explanation: An index takes each file name once, even after the file was deleted.
  fix: >-
    Raise the version, and clear old files out of `dist/`. If this is a rerun of a release job, pass
    `--skip-existing`, which current twine allows only for PyPI and TestPyPI.
  examples:
    - |-
      ERROR    HTTPError: 400 Bad Request from https://upload.pypi.org/legacy/
               File already exists. See https://pypi.org/help/#file-name-reuse for more information.
  counterexamples:
    - 'OSError: File already exists: out.csv'

- id: twine-upload-refused
  title: PyPI did not accept the job's credentials
  keywords: ['Invalid or non-existent authentication', 'invalid-publisher']
  pattern: 'Invalid or non-existent authentication|`invalid-publisher`: valid token'
  category: auth
  retry_helps: false
  explanation: PyPI takes only an API token or a trusted publisher, and TestPyPI has its own.
  fix: >-
    With a token, the user is `__token__` and the password starts with `pypi-`; check that the
    variable reaches this branch or tag. For a trusted publisher, the repository, workflow file and
    environment on PyPI must be exactly the job's.
  examples:
    - |-
      ERROR    HTTPError: 403 Forbidden from https://upload.pypi.org/legacy/
               Invalid or non-existent authentication information. See https://pypi.org/help/#invalid-auth for more information.
    - '* `invalid-publisher`: valid token, but no corresponding publisher (Publisher with matching claims was not found)'

- id: twine-metadata-too-new
  title: twine cannot read the package's metadata version
  keywords: ['Metadata is missing required fields', 'InvalidDistribution: Invalid distribution metadata']
  pattern: 'Metadata is missing required fields: Name|Invalid distribution metadata: (?:unrecognized or malformed field|''[\d.]+'' is not a valid metadata version)'
  category: dependency
  retry_helps: false
  explanation: The build backend writes a newer format than the uploading tools know.
  fix: Run `pip install -U twine pkginfo packaging` in the job, or update the publishing action.
  seen_in: twine 7.0, package.py
  examples:
    - 'ERROR    InvalidDistribution: Metadata is missing required fields: Name, Version.'

- id: pip-local-path-missing
  title: A requirement points at {path}, which this machine lacks
  keywords: ['Could not install packages due to an OSError: [Errno 2]']
  pattern: 'Could not install packages due to an OSError: \[Errno 2\] No such file or directory: ''(?P<path>[^''\n]+/work(?:/[^''\n]*)?)''(?<!/home/runner/work/[^\n]*)'
  category: config
  retry_helps: false
  explanation: >-
    `pip freeze` in a conda environment writes `name @ file:///...` lines with the paths where conda
    built the packages.
  fix: Write the file again with `pip list --format=freeze > requirements.txt`.
  seen_in: pip 26, run
  examples:
    - |-
      Processing /croot/six_1700000000/work (from -r r.txt (line 1))
      ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/six_1700000000/work'

- id: pip-install-failed
  title: pip could not build or resolve a package
  role: symptom
  keywords: ['subprocess-exited-with-error', 'did not run successfully', 'Failed building wheel', 'Could not build wheels', 'metadata-generation-failed', 'ERROR: ResolutionImpossible', 'Command errored out', 'ERROR: Failed to build ', 'Failed to build installable wheels']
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
    - 'ERROR: Failed to build ''lib'' when getting requirements to build wheel'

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
