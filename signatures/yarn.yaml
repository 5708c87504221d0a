# Yarn 1 and Yarn 2 or later.

- id: yarn-lockfile-outdated
  title: yarn.lock does not match package.json
  keywords: ['Your lockfile needs to be updated', 'The lockfile would have been modified']
  category: dependency
  retry_helps: false
  explanation: >-
    The install may not change the lock file, and package.json asks for something that is not
    locked.
  fix: >-
    Run `yarn install` with the job's Yarn version and commit yarn.lock. In a Dockerfile, copy the
    package.json of every workspace before installing.
  examples:
    - 'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.'
    - '➤ YN0028: The lockfile would have been modified by this install, which is explicitly forbidden.'

- id: yarn-package-not-found
  title: Yarn cannot find {name} in the wanted version
  keywords: ['Couldn''t find package "', 'Couldn''t find any versions for']
  pattern: 'Couldn''t find (?:package|any versions for) "(?P<name>[^"\n]+)"'
  category: dependency
  explanation: The registry lacks the package or that version, or hides it from this job.
  fix: >-
    Check the name and range against `yarn info {name} versions`. For a private package, set its
    scope's registry and token in .npmrc.
  examples:
    - 'error Couldn''t find package "widget" on the "npm" registry.'
    - 'error Couldn''t find any versions for "widget" that matches "9"'

- id: yarn-needs-corepack
  title: The project needs {wanted}, but Yarn 1 ran
  keywords: ['the current global version of Yarn']
  pattern: 'defines "packageManager": "(?P<wanted>[^"\n]+)"\. However the current global version of Yarn'
  category: config
  retry_helps: false
  explanation: The image's global Yarn does not switch to the version named in package.json.
  fix: Run `corepack enable` before the first `yarn` command.
  examples:
    - 'error This project''s package.json defines "packageManager": "yarn@4.1.0". However the current global version of Yarn is 1.22.22.'

- id: yarn-command-not-found
  title: Yarn knows no script or program {name}
  keywords: ['error Command "']
  pattern: 'error Command "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: It is neither a script in package.json nor a program in node_modules/.bin.
  fix: >-
    Check the name and the working directory. If `{name}` is a program, run `yarn install` in this
    job, with devDependencies.
  examples:
    - 'error Command "build" not found.'

- id: yarn-command-failed
  title: a package script exited with code {code}
  role: symptom
  keywords: ['Command failed with exit code']
  pattern: 'Command failed with exit code (?P<code>\d+)'
  explanation: The package manager is repeating the exit status of a command that it ran.
  fix: Read the command's own output above this line.
  examples:
    - 'error Command failed with exit code 1.'

- id: yarn-advice
  title: Yarn's pointers and notes on optional packages
  role: noise
  keywords: ['info Visit https://yarnpkg.com', 'failed compatibility check']
  explanation: >-
    Yarn prints the link after any failure, and skips optional packages that are meant for other
    platforms.
  examples:
    - 'info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.'
    - 'info "fsevents@2.3.2" is an optional dependency and failed compatibility check. Excluding it from installation.'
