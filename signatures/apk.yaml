# apk on Alpine Linux.
- id: apk-package-not-found
  title: apk has no package {name}
  keywords: ['(no such package)', '(missing):']
  pattern: '(?<!\S)(?P<name>[\w.+:-]{1,100}) \((?:no such package|missing)\):'
  category: dependency
  explanation: >-
    This Alpine release has no package by that name, or the index could not be read.
  fix: >-
    If a warning about the index stands above, mend that first. Otherwise use `apk add --no-cache`, and
    look for the name with `apk update && apk search {name}`: names differ from Debian's (`build-base`,
    `py3-pip`) and change between releases.
  examples:
    - 'python (no such package):'
    - 'python-dev (missing):'

- id: apk-version-conflict
  title: apk has no version {version} of {name}
  keywords: ['breaks: world[']
  pattern: 'breaks: world\[(?P<name>[\w.+-]+)[=~<>]+(?P<version>[^\]]+)\]'
  category: dependency
  retry_helps: false
  explanation: >-
    An Alpine branch keeps only the newest build of each package, so exact pins stop working.
  fix: >-
    See what is offered with `apk policy {name}`. Pin the base image's release and loosen the package
    pin, as in `{name}~MAJOR.MINOR`.
  examples:
    - 'breaks: world[curl=8.5.0-r0]'

- id: apk-mirror-unreachable
  title: apk could not reach its mirror
  keywords: ['temporary error (try again later)', 'network error (check Internet']
  category: network
  retry_helps: true
  explanation: >-
    apk reports a failed DNS lookup or connection this way, and may then call every package missing.
  fix: >-
    Retry. If it recurs, test `nslookup dl-cdn.alpinelinux.org` in the same container and check the
    proxy variables. If it happens only inside dind, give the inner daemon working `--dns` servers and
    an `--mtu` no larger than the outer network's.
  examples:
    - 'ERROR: http://dl-cdn.alpinelinux.org/alpine/v3.19/main: temporary error (try again later)'

- id: apk-failed
  title: apk could not select the packages
  role: symptom
  keywords: ['unable to select packages', 'unsatisfiable constraints']
  category: dependency
  explanation: >-
    The indented lines below name the packages.
  fix: >-
    Run `apk update && apk policy NAME` for each of them in the same image.
  examples:
    - 'ERROR: unable to select packages:'

- id: apk-succeeded
  title: apk installed the packages
  role: success
  keywords: [' MiB in ']
  pattern: 'OK: [\d.]+ MiB in \d+ packages'
  examples:
    - 'OK: 12 MiB in 24 packages'
  counterexamples:
    - '1 error; 12 MiB in 24 packages'
