# pnpm; the registry errors that it shares with npm are in npm.yaml.

- id: pnpm-lockfile-outdated
  title: pnpm-lock.yaml does not match the project
  keywords: ['ERR_PNPM_OUTDATED_LOCKFILE', 'ERR_PNPM_LOCKFILE_CONFIG_MISMATCH']
  category: dependency
  retry_helps: false
  explanation: >-
    In CI pnpm does not update the lock file, and the dependencies or settings have changed since it
    was written.
  fix: >-
    Run `pnpm install` and commit pnpm-lock.yaml. Pin the version with `packageManager` in
    package.json so that the job uses the same pnpm.
  examples:
    - 'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date with <ROOT>/package.json'
    - 'ERR_PNPM_LOCKFILE_CONFIG_MISMATCH  Cannot proceed with the frozen installation. The current "overrides" configuration doesn''t match the value found in the lockfile'

- id: pnpm-lockfile-missing
  title: pnpm finds no usable pnpm-lock.yaml
  keywords: ['ERR_PNPM_NO_LOCKFILE']
  category: config
  retry_helps: false
  explanation: >-
    The lock file is absent, or was ignored because another major version of pnpm wrote it.
  fix: >-
    Commit pnpm-lock.yaml and copy it into the image. If a warning above calls it not compatible,
    install the pnpm version that wrote it.
  examples:
    - 'ERR_PNPM_NO_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is absent'

- id: pnpm-script-failed
  title: a script run by pnpm failed
  role: symptom
  refines: yarn-command-failed
  keywords: ['ELIFECYCLE', 'ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL']
  pattern: 'ELIFECYCLE\W{1,4}(?:Command|Test) failed|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL'
  explanation: pnpm is repeating the exit status of a script.
  fix: >-
    Read the script's own output above; in a workspace, run it alone with `pnpm --filter PACKAGE run
    SCRIPT`.
  examples:
    - 'ELIFECYCLE  Command failed with exit code 1.'
    - 'ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  app@1.0.0 build: `tsc`'
