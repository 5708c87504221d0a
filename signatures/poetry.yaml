# The Poetry package manager.

- id: poetry-lockfile-outdated
  title: poetry.lock does not match pyproject.toml
  keywords: ['pyproject.toml changed significantly']
  category: dependency
  retry_helps: false
  explanation: The dependencies were edited without locking them again.
  fix: >-
    Run `poetry lock` (on Poetry 1.x, `poetry lock --no-update`) with the Poetry version that the
    job uses, and commit `poetry.lock`.
  examples:
    - 'pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file.'

- id: poetry-version-solving-failed
  title: The constraint on {name} cannot be satisfied
  keywords: ['version solving failed']
  pattern: 'depends on (?:both )?(?P<name>[\w.-]+)\S* \([^)\n]+\).{0,200}?version solving failed'
  category: dependency
  retry_helps: false
  explanation: >-
    No set of versions meets all constraints, including the project's range of Python versions.
  fix: >-
    Read the "Because ..." lines from the top and loosen the constraint on `{name}` or on what it
    conflicts with. If they mention Python, narrow the project's Python range to what the dependency
    supports.
  examples:
    - 'So, because app depends on streamlit (^1.12.2), version solving failed.'
  counterexamples:
    - 'Because app requires SDK version ^3.5.3, version solving failed.'

- id: poetry-python-not-allowed
  title: The project does not allow Python {version}
  keywords: ['is not allowed by the project']
  pattern: 'Current Python version \((?P<version>[^)\n]+)\) is not allowed by the project \((?P<wanted>[^)\n]+)\)'
  category: dependency
  retry_helps: false
  explanation: The job's interpreter is outside the range in pyproject.toml.
  fix: Use an image with Python `{wanted}`, or select one with `poetry env use PATH`.
  examples:
    - 'Current Python version (3.11.7) is not allowed by the project (>=3.12).'

- id: poetry-root-package-missing
  title: Poetry cannot install the project itself
  keywords: ['current project could not be installed', 'No file/folder found for package']
  category: config
  retry_helps: false
  explanation: >-
    Poetry looks for a package folder named after the project, and for its README, and one is
    missing.
  fix: >-
    For an application, set `package-mode = false` under `[tool.poetry]`. In a Dockerfile that
    installs before copying the sources, use `poetry install --no-root`. Otherwise point `packages`
    at the code.
  examples:
    - 'Error: The current project could not be installed: No file/folder found for package app'
