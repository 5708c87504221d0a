# The uv package manager.

- id: uv-lockfile-outdated
  title: uv.lock does not match pyproject.toml
  keywords: ['`uv.lock` needs to be updated']
  category: dependency
  retry_helps: false
  explanation: With `--locked`, uv refuses to change the lock file.
  fix: >-
    Run `uv lock` and commit `uv.lock`. If that changes nothing, the job uses another uv version or
    index URL than you do.
  examples:
    - 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.'

- id: uv-no-solution
  title: uv cannot satisfy the requirements
  keywords: ['No solution found when resolving']
  category: dependency
  retry_helps: false
  explanation: >-
    A package or version is missing from the index, or two requirements exclude each other.
  fix: >-
    The "Because ..." sentences that follow name the requirement to change. If one mentions Python,
    adjust `requires-python` or the job's interpreter; if a private package "was not found", check
    the index URL and its credentials.
  examples:
    - 'error: No solution found when resolving dependencies'
    - '× No solution found when resolving dependencies:'

- id: uv-python-not-found
  title: uv finds no Python {version}
  keywords: ['No interpreter found for Python']
  pattern: 'No interpreter found for Python (?P<version>\S+)'
  category: dependency
  retry_helps: false
  explanation: >-
    No installed interpreter fits `requires-python` or `.python-version`, and uv did not download
    one.
  fix: >-
    Use an image with Python `{version}`, or run `uv python install` first. Check that
    `UV_PYTHON_DOWNLOADS` is not `never` and that uv is recent enough to know that version.
  examples:
    - 'error: No interpreter found for Python >=3.14 in managed installations or search path'

- id: uv-command-not-installed
  title: uv cannot start {command}
  keywords: ['error: Failed to spawn: ']
  pattern: 'error: Failed to spawn: `?(?P<command>[^\s`]+)'
  category: dependency
  retry_helps: false
  explanation: >-
    `uv run` could not execute it from the project's environment or `PATH`.
  fix: >-
    Add the package that provides `{command}` with `uv add --dev`, or select the group or extra that
    holds it (`--group`, `--extra`). For a script, check its path and executable bit.
  examples:
    - 'error: Failed to spawn: pytest'
    - 'error: Failed to spawn: `pytest`'
