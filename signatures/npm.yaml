# npm, with the prefix `npm ERR!` (up to 9) or `npm error`.

- id: npm-lockfile-out-of-sync
  title: package-lock.json does not match package.json
  keywords: ['can only install packages when your package.json']
  category: dependency
  retry_helps: false
  explanation: >-
    `npm ci` installs exactly what is locked and refuses when package.json asks for something else.
  fix: >-
    Run `npm install` with the job's npm version and commit package-lock.json. If the lock was made
    with `--legacy-peer-deps`, put `legacy-peer-deps=true` in the project's .npmrc.
  examples:
    - 'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync. Please update your lock file with `npm install` before continuing.'

- id: npm-lockfile-missing
  title: npm ci finds no package-lock.json
  keywords: ['can only install with an existing package-lock.json']
  category: config
  retry_helps: false
  explanation: The working directory has no lock file that this npm can read.
  fix: >-
    Commit package-lock.json, run the command in its folder, and in a Dockerfile `COPY` it first. If
    the project has a yarn.lock or pnpm-lock.yaml, use that tool instead.
  examples:
    - 'npm error The `npm ci` command can only install with an existing package-lock.json or'

- id: npm-peer-conflict
  title: Peer dependencies conflict
  keywords: ['ERESOLVE unable to resolve', 'ERESOLVE could not resolve']
  category: dependency
  retry_helps: false
  explanation: A package needs another version of a peer than the project installs.
  fix: >-
    Compare the `Found:` and `peer` lines below, and upgrade the package that asks for the old peer
    or set `overrides` in package.json. `--legacy-peer-deps` gets past the check but installs a
    combination that the package does not support.
  examples:
    - 'npm error ERESOLVE unable to resolve dependency tree'
    - 'npm ERR! ERESOLVE could not resolve'
  counterexamples:
    - 'npm warn ERESOLVE overriding peer dependency'

- id: npm-version-not-found
  title: The registry has no version {spec}
  keywords: ['No matching version found for']
  pattern: 'No matching version found for (?P<spec>(?P<name>@?[^@\s]+)@\S*[^\s.])'
  category: dependency
  explanation: The package exists, but no published version fits the range.
  fix: >-
    Pick a version from `npm view {name} versions`. If it was published minutes ago, a mirror or
    cache may not have it yet.
  examples:
    - 'npm error notarget No matching version found for widget@9.'
    - 'ERR_PNPM_NO_MATCHING_VERSION  No matching version found for widget@9'

- id: npm-package-not-found
  title: The registry does not have {url}
  keywords: ['404 Not Found - GET', 'ERR_PNPM_FETCH_404']
  pattern: '(?:404 Not Found - |ERR_PNPM_FETCH_404\s+)GET (?P<url>\S*[^\s:])'
  category: dependency
  retry_helps: false
  explanation: >-
    The name is wrong, or the package is private: registries answer 404 to those who may not see it.
  fix: >-
    Check the spelling. For a private package, set `@SCOPE:registry=URL` and that registry's
    `_authToken` in the job's .npmrc; `npm config get @SCOPE:registry` shows what applies.
  examples:
    - 'npm error 404 Not Found - GET https://registry.example.com/widget'
    - 'ERR_PNPM_FETCH_404  GET https://registry.example.com/widget: Not Found - 404'

- id: npm-not-authenticated
  title: The npm registry did not accept the job's credentials
  keywords: ['npm error 401', 'npm ERR! 401', 'Unable to authenticate,', 'This command requires you to be logged in', 'ERR_PNPM_FETCH_401', 'Incorrect or missing password']
  pattern: 'npm (?:error|ERR!) (?:401 Unauthorized|Unable to authenticate,|need auth This command|Incorrect or missing password)|ERR_PNPM_FETCH_401\s+GET \S+ Unauthorized'
  category: auth
  retry_helps: false
  explanation: The token is missing, has expired, or is configured for another registry URL.
  fix: >-
    Put `//HOST/PATH/:_authToken=${NPM_TOKEN}` in .npmrc, with host and path exactly as in the
    registry URL, and check that the variable is current and reaches this branch.
  examples:
    - 'npm error 401 Unauthorized - GET https://registry.example.com/widget'
    - 'npm error need auth This command requires you to be logged in to https://registry.example.com/'
    - 'npm ERR! 401 Unauthorized - GET https://registry.example.com/widget'
    - 'npm ERR! Unable to authenticate, need: Basic realm="registry"'
    - 'ERR_PNPM_FETCH_401  GET https://registry.example.com/widget: Unauthorized - 401'
    - 'npm ERR! Incorrect or missing password.'

- id: npm-version-already-published
  title: This version is already published
  keywords: ['cannot publish over the previously published']
  pattern: 'You cannot publish over the previously published versions?'
  category: config
  retry_helps: false
  explanation: The registry never accepts the same version twice.
  fix: >-
    Raise the version with `npm version patch`. If this is a rerun of a release job, the first run
    has already published it.
  examples:
    - 'npm error 403 403 Forbidden - PUT https://registry.npmjs.org/app - You cannot publish over the previously published versions: 1.0.0.'

- id: npm-missing-script
  title: package.json has no script {name}
  keywords: ['issing script: ']
  pattern: '[Mm]issing script: "?(?P<name>[^"\s]+)'
  category: config
  retry_helps: false
  explanation: The package.json of the working directory does not define it.
  fix: >-
    Add `{name}` under `scripts` or correct the name; `npm run` lists them. In a monorepo, `cd` to
    the package or select its workspace.
  examples:
    - 'npm error Missing script: "build"'
    - 'ERR_PNPM_NO_SCRIPT  Missing script: build'
    - 'npm ERR! missing script: build'

- id: npm-package-json-missing
  title: npm finds no package.json
  refines: shell-no-such-file
  keywords: ['package.json''']
  pattern: '(?<!(?:WARN|warn) )enoent (?:Could not read package\.json: Error: )?ENOENT: no such file or directory, open ''(?P<path>[^''\n]*package\.json)'''
  category: config
  retry_helps: false
  explanation: npm ran in a folder that is not a package.
  fix: >-
    `{path}` does not exist: `cd` to the project or pass `--prefix DIR`. In a Dockerfile, check
    `WORKDIR` and copy the file first.
  examples:
    - 'npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open ''/app/package.json'''
  counterexamples:
    - 'npm WARN enoent ENOENT: no such file or directory, open ''/app/package.json'''

- id: npm-failed
  title: npm reported a failure
  role: symptom
  keywords: ['npm ERR! ', 'npm error ']
  pattern: 'npm (?:ERR!|error) (?:code \w+|errno \S+|Exit status \d+|Failed at the |Test failed|command failed|Lifecycle script |\S+@\S* [\w:.-]+: `)'
  explanation: npm is giving an error code, or the exit status of a script that it ran.
  fix: >-
    For a script, read its own output above the npm lines; otherwise the reason follows the code.
  examples:
    - 'npm error code ERESOLVE'
    - 'npm ERR! code ELIFECYCLE'
    - 'npm ERR! Exit status 1'
    - 'npm ERR! Failed at the app@1.0.0 build script.'
    - 'npm ERR! app@1.0.0 build: `webpack`'
    - 'npm ERR! Test failed.  See above for more details.'

- id: npm-advice
  title: npm's closing advice
  role: noise
  keywords: ['A complete log of this run', 'not a problem with npm', '/_logs/', 'npm not being able to find a file']
  pattern: 'A complete log of this run|This is (?:probably )?not a problem with npm|npm (?:ERR!|error) +\S+/_logs/|npm not being able to find a file'
  explanation: npm prints this after a failure, whatever its cause.
  examples:
    - 'npm error A complete log of this run can be found in: /home/app/.npm/_logs/2024-05-02T10_08_57_501Z-debug-0.log'
    - 'npm error enoent This is related to npm not being able to find a file.'
    - 'npm ERR! This is probably not a problem with npm. There is likely additional logging output above.'
    - 'npm ERR!     /home/app/.npm/_logs/2020-10-15T07_50_22_972Z-debug.log'

- id: npm-install-warnings
  title: npm's warnings about deprecated or skipped packages
  role: noise
  keywords: ['npm WARN ', 'npm warn ']
  pattern: 'npm (?:WARN|warn) (?:deprecated|optional|notsup|EBADENGINE|ERESOLVE)'
  explanation: The installation goes on after these.
  examples:
    - 'npm warn deprecated inflight@1.0.6: This module is not supported, and leaks memory.'
    - 'npm WARN optional SKIPPING OPTIONAL DEPENDENCY: fsevents@1.2.13 (node_modules/fsevents):'
