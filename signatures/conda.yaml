# conda, mamba and micromamba.

- id: conda-package-not-found
  title: A package is not in the configured conda channels
  keywords: ['PackagesNotFound', 'ResolvePackageNotFound', 'perhaps a typo or a missing channel']
  category: dependency
  retry_helps: false
  explanation: No channel offers the package in that version and build for this platform.
  fix: >-
    Check the name and add its channel (often `-c conda-forge`). If environment.yml was exported on
    another OS, export it with `conda env export --from-history` to drop the platform's build
    strings.
  examples:
    - 'PackagesNotFoundInChannelsError: The following packages are not available from current channels:'
    - '└─ lib =* * does not exist (perhaps a typo or a missing channel).'
    - 'ResolvePackageNotFound:'

- id: conda-unsatisfiable
  title: conda could not solve the environment
  role: symptom
  keywords: ['UnsatisfiableError', 'Could not solve for environment specs']
  category: dependency
  retry_helps: false
  explanation: The requested packages are missing or cannot be installed together.
  fix: >-
    The tree under this line names the pins that clash, most often the one on `python`. Loosen it,
    and take all packages from one channel with `--strict-channel-priority`.
  examples:
    - 'critical libmamba Could not solve for environment specs'
    - 'UnsatisfiableError: The following specifications were found to be incompatible with each other:'

- id: conda-shell-not-initialised
  title: conda activate does not work in this shell
  keywords: ['Run ''conda init'' before', 'properly configured to use ''conda activate''']
  category: config
  retry_helps: false
  explanation: >-
    Activation needs a shell function, and a job's shell does not read the profile that defines it.
  fix: >-
    Run `. "$(conda info --base)/etc/profile.d/conda.sh"` first, or use `conda run -n NAME COMMAND`.
  examples:
    - 'CondaError: Run ''conda init'' before ''conda activate'''
    - 'CommandNotFoundError: Your shell has not been properly configured to use ''conda activate''.'

- id: conda-terms-not-accepted
  title: Anaconda's terms of service have not been accepted
  keywords: ['CondaToSNonInteractiveError']
  category: config
  retry_helps: false
  explanation: The `defaults` channels ask for consent, which a job cannot give at a prompt.
  fix: >-
    Use `--override-channels -c conda-forge` or a Miniforge image. To keep `defaults`, check whether
    your organisation needs a paid licence, then run the `conda tos accept` commands that the
    message prints.
  examples:
    - 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels. Please accept or remove them before proceeding:'
