# Bun as a package manager and script runner.

- id: bun-lockfile-outdated
  title: Bun's lock file does not match package.json
  keywords: ['lockfile had changes, but lockfile is frozen']
  category: dependency
  retry_helps: false
  explanation: The install would change the lock file, which `--frozen-lockfile` forbids.
  fix: >-
    Run `bun install` with the job's Bun version and commit bun.lock. In a Dockerfile, copy the
    package.json of every workspace before installing.
  examples:
    - 'error: lockfile had changes, but lockfile is frozen'

- id: bun-script-failed
  title: the script {name} exited with code {code}
  role: symptom
  keywords: ['error: script "']
  pattern: 'error: script "(?P<name>[^"\n]+)" exited with code (?P<code>\d+)'
  explanation: Bun is repeating the exit status of a script.
  fix: Read the script's own output above, or reproduce it with `bun run {name}`.
  examples:
    - 'error: script "build" exited with code 1'
