# apt and dpkg on Debian and Ubuntu.
- id: apt-package-not-found
  title: apt has no package {name}
  keywords: ['Unable to locate package', 'has no installation candidate']
  pattern: 'Unable to locate package (?P<name>[^\s\"]+)|Package ''(?P<name>[^'']+)'' has no installation candidate'
  category: dependency
  explanation: >-
    The package lists are empty, or this release has no package by that name.
  fix: >-
    Run `apt-get update` first, in the same `RUN` or job, and check that it fetched the lists: it only
    warns when it cannot. Then try `apt-cache search {name}`; an unpinned base image may have moved to a
    release that renamed or dropped it.
  examples:
    - 'E: Unable to locate package libssl1.1'
    - 'E: Package ''python'' has no installation candidate'

- id: apt-version-not-found
  title: apt has no version {version} of {name}
  keywords: [''' was not found']
  pattern: 'Version ''(?P<version>[^'']+)'' for ''(?P<name>[^'']+)'' was not found'
  category: dependency
  retry_helps: false
  explanation: >-
    Debian and Ubuntu mirrors drop a version when an update replaces it.
  fix: >-
    Choose one from `apt-cache madison {name}`, or loosen the pin with a trailing `*`. Exact pins last
    only against a snapshot mirror.
  examples:
    - 'E: Version ''7.88.1-10'' for ''curl'' was not found'

- id: apt-unmet-dependencies
  title: apt cannot satisfy the packages' dependencies
  keywords: ['have unmet dependencies']
  pattern: 'The following packages have unmet dependencies'
  category: dependency
  retry_helps: false
  explanation: >-
    The requested packages conflict, or need versions that the configured sources do not have.
  fix: >-
    Add the package after `Depends:` to the install command to see why it cannot be installed, and run
    `apt-cache policy` on it. Usually a third-party source or a `.deb` is for another release than
    `/etc/os-release` shows.
  examples:
    - 'The following packages have unmet dependencies:'

- id: apt-release-missing
  title: The apt source {source} is gone
  keywords: ['have a Release file', 'no longer has a Release file']
  pattern: 'The repository ''(?P<source>[^'']+)'' (?:does not have|no longer has) a Release file'
  category: dependency
  retry_helps: false
  explanation: >-
    The server does not carry this release: it has reached end of life, or a third party never published
    for it.
  fix: >-
    Move to a supported base image. As a stopgap, point the source at `archive.debian.org` or
    `old-releases.ubuntu.com`, which get no security updates. For a third-party source, use a release
    name that it publishes.
  examples:
    - 'E: The repository ''http://deb.debian.org/debian buster Release'' does not have a Release file.'

- id: apt-signing-key
  title: apt cannot verify a source with key {key}
  keywords: ['NO_PUBKEY', 'EXPKEYSIG', 'Missing key ']
  pattern: '(?:NO_PUBKEY|EXPKEYSIG) (?P<key>[0-9A-F]{8,40})|Missing key (?P<key>[0-9A-F]{40}), which is needed'
  category: dependency
  retry_helps: false
  explanation: >-
    The source's signing key is not installed, was replaced, or has expired.
  fix: >-
    Fetch the publisher's current key into `/etc/apt/keyrings/`, check that it covers `{key}`, make it
    world-readable and name it in the source's `signed-by`. For the distribution's own sources, pull a
    newer base image. Remove a source that the job does not need.
  examples:
    - 'W: GPG error: https://packages.example.com/apt stable InRelease: The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF'

- id: apt-lists-stale
  title: apt asked for a package file that the mirror no longer has
  keywords: ['Failed to fetch']
  pattern: 'Failed to fetch \S+\.deb +404 +Not Found'
  category: dependency
  retry_helps: false
  explanation: >-
    The package lists are older than the mirror, typically from a cached layer or the runner's image.
  fix: >-
    Run `apt-get update && apt-get install ...` as one command or one `RUN`. If it already is, the
    release may have been archived: move to a supported base image.
  examples:
    - 'E: Failed to fetch http://deb.debian.org/debian/pool/main/c/curl/curl_7.88.1-10_amd64.deb  404  Not Found [IP: 192.0.2.1 80]'

- id: apt-mirror-inconsistent
  title: The apt mirror served files that do not match its index
  keywords: ['Hash Sum mismatch', 'File has unexpected size']
  category: network
  retry_helps: true
  explanation: >-
    The mirror was in the middle of a sync, or a proxy served a stale copy.
  fix: >-
    Retry in a few minutes. If it persists, switch mirror or have the caching proxy drop its copy.
  examples:
    - 'E: Failed to fetch http://deb.debian.org/debian/dists/bookworm/main/binary-amd64/Packages.xz  Hash Sum mismatch'

- id: apt-lock-held
  title: Another process holds the apt lock
  keywords: ['Could not get lock /var/']
  pattern: 'Could not get lock /var/(?:lib|cache)/(?:dpkg|apt)/\S+(?: - open \(11: Resource temporarily unavailable\))?'
  category: infra
  retry_helps: true
  explanation: >-
    Unattended upgrades on a fresh machine, or another job on the same host, is using apt.
  fix: >-
    Wait for it: `apt-get -o DPkg::Lock::Timeout=300 install ...`, and `cloud-init status --wait` on a
    new machine. Deleting the lock file while the holder runs can corrupt the package database.
  examples:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1234 (unattended-upgr)'

- id: apt-needs-root
  title: apt is not running as root
  keywords: ['are you root?', '(13: Permission denied)']
  pattern: '(?:Could not open lock file /var/lib/(?:dpkg|apt)/\S+ - open|List directory /var/lib/apt/lists/partial is missing\. - Acquire) \(13: Permission denied\)|Unable to acquire the dpkg frontend lock \(\S+ are you root\?'
  category: auth
  retry_helps: false
  explanation: >-
    The image or the runner uses an unprivileged user.
  fix: >-
    Install the packages when the image is built, after `USER root`, and switch back afterwards; or use
    `sudo` where the runner provides it.
  examples:
    - 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'

- id: apt-failed
  title: apt could not finish
  role: symptom
  keywords: ['/usr/bin/dpkg returned an error', 'Unable to fetch some archives', 'Some index files failed', 'Unable to correct problems']
  pattern: '/usr/bin/dpkg returned an error|Unable to (?:fetch some archives|correct problems)|(?<!W: )Some index files failed'
  category: dependency
  explanation: >-
    This is apt's closing summary.
  fix: >-
    For a download, read the `Err:` lines above. For dpkg, read the lines just before the first `dpkg:
    error processing`.
  examples:
    - 'E: Sub-process /usr/bin/dpkg returned an error code (1)'
    - 'E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?'
    - 'E: Unable to correct problems, you have held broken packages.'
  counterexamples:
    - 'W: Some index files failed to download. They have been ignored, or old ones used instead.'

- id: apt-debconf-no-terminal
  title: debconf has no terminal to ask questions on
  role: noise
  keywords: ['debconf: ', 'unable to re-open stdin']
  pattern: 'debconf: (?:unable to initialize frontend|falling back to frontend|delaying package configuration|\().{0,400}|dpkg-preconfigure: unable to re-open stdin.{0,80}'
  explanation: >-
    It falls back to a simpler frontend, and the installation goes on.
  examples:
    - 'debconf: unable to initialize frontend: Dialog'
    - 'debconf: delaying package configuration, since apt-utils is not installed'
    - 'dpkg-preconfigure: unable to re-open stdin: No such file or directory'

- id: apt-container-warning
  title: A package skipped a step that a container does not need
  role: noise
  keywords: ['warning: skip creation of', 'invoke-rc.d: ', 'performed unsandboxed as root', 'stable CLI interface']
  pattern: 'update-alternatives: warning: skip creation of|invoke-rc\.d: (?:policy-rc\.d denied execution|could not determine current runlevel)|Download is performed unsandboxed as root.{0,500}|apt does not have a stable CLI interface'
  explanation: >-
    Slim images have no manual pages, init system or terminal. The packages install all the same.
  examples:
    - 'update-alternatives: warning: skip creation of /usr/share/man/man1/lzma.1.gz because associated file /usr/share/man/man1/xz.1.gz (of link group lzma) doesn''t exist'
    - 'invoke-rc.d: policy-rc.d denied execution of start.'
    - 'W: Download is performed unsandboxed as root as file ''/builds/app/app.deb'' couldn''t be accessed by user ''_apt''. - pkgAcquire::Run (13: Permission denied)'

- id: apt-invalid-signature
  title: apt cannot verify a repository's signature
  keywords: ['invalid signature was encountered']
  category: dependency
  explanation: >-
    With a repository that works elsewhere, this is usually a full disk on the builder, which cuts
    the download short, or a base image too new for the builder's `libseccomp`.
  fix: >-
    Run `df -h` on the runner, and free space with `docker system prune`, which also drops its build
    cache. If there is room, update Docker on the runner, or pull a newer base image for its keys.
  examples:
    - 'W: GPG error: http://deb.example.com/debian stable InRelease: At least one invalid signature was encountered.'

- id: apt-no-system-bus
  title: A package's script found no init system
  role: noise
  keywords: ['to "system" message bus']
  explanation: Containers run no D-Bus or init, and packages install all the same.
  examples:
    - 'Failed to open connection to "system" message bus: Failed to connect to socket /var/run/dbus/system_bus_socket: No such file or directory'
