# Limits and faults of the operating system: disk, memory, descriptors, binaries, libraries and ports.

- id: system-disk-full
  title: The disk is full
  keywords: ['o space left on device', 'not enough space on the disk', 'have enough free space in']
  pattern: '[Nn]o space left on device|not enough space on the disk|don''t have enough free space in'
  category: resources
  retry_helps: true
  explanation: >-
    A file system ran out of blocks or inodes, often from the images and caches of earlier jobs.
  fix: >-
    Run `df -h` and `df -i` in the job to see which. On a Docker runner, `docker system df` shows
    what takes the space and `docker system prune` frees it, at the cost of stopped containers and
    build cache. A retry helps on another runner or after a clean-up, unless the job itself needs a
    larger disk.
  examples:
    - 'bash: line 1: echo: write error: No space left on device'
    - 'write /var/lib/docker/tmp/blob: no space left on device'
    - 'E: You don''t have enough free space in /var/cache/apt/archives/.'

- id: system-disk-quota
  title: A disk quota is used up
  keywords: ['isk quota exceeded']
  pattern: '[Dd]isk quota exceeded'
  category: resources
  explanation: >-
    The user or volume has reached its limit of bytes or files, even if the disk has room.
  fix: >-
    Check `quota -s`, then move caches elsewhere or have the quota raised. If the message mentions a
    session key, it is the kernel's keyring: raise `kernel.keys.maxkeys` on the host.
  examples:
    - 'OSError: [Errno 122] Disk quota exceeded'

- id: system-out-of-memory
  title: The process ran out of memory
  keywords: ['annot allocate memory', 'ut of memory', 'std::bad_alloc', 'memory allocation of', 'virtual memory exhausted']
  pattern: '[Cc]annot allocate memory(?! in static TLS)|(?:fatal error: |runtime: |fatal: |ERROR: |cc1(?:plus)?: )[Oo]ut of memory|Out of memory(?=: Kill|!)|std::bad_alloc|memory allocation of \d+ bytes failed|virtual memory exhausted'
  category: resources
  explanation: >-
    The system refused to give the process more memory.
  fix: >-
    Lower the parallelism (`make -j2`, fewer test workers): tools often count the host's cores, not
    the container's share. Otherwise raise the job's memory limit or use a larger runner.
  examples:
    - 'OSError: [Errno 12] Cannot allocate memory'
    - 'fatal error: runtime: out of memory'
    - 'terminate called after throwing an instance of ''std::bad_alloc'''
  counterexamples:
    - 'libgomp.so.1: cannot allocate memory in static TLS block'

- id: system-too-many-open-files
  title: The process has too many open files
  keywords: ['oo many open files', 'number of file watchers reached']
  pattern: '[Tt]oo many open files|System limit for number of file watchers reached'
  category: resources
  explanation: >-
    It reached its limit of file descriptors, which sockets and file watchers count towards too.
  fix: >-
    Raise the limit with `ulimit -n "$(ulimit -Hn)"` before the command. If that only delays the
    failure, files or connections are being leaked. For a watcher, turn watch mode off in CI, or
    raise `fs.inotify.max_user_instances` and `max_user_watches` on the host.
  examples:
    - 'OSError: [Errno 24] Too many open files'
    - 'Error: ENOSPC: System limit for number of file watchers reached, watch ''/app'''

- id: system-process-limit
  title: No more processes or threads can be started
  keywords: ['Resource temporarily unavailable', 'resource temporarily unavailable', 'unable to create native thread', 'unable to create new native thread', 'can''t start new thread', 'pthread_create failed']
  pattern: 'fork(?:: retry|/exec \S+)?: [Rr]esource temporarily unavailable|unable to create (?:new )?native thread|can''t start new thread|pthread_create failed'
  category: resources
  explanation: >-
    The job reached a limit on processes, or has no memory left for another stack.
  fix: >-
    Run fewer workers, and check `ulimit -u` and `/sys/fs/cgroup/pids.max`. If even the first thread
    fails in a recent image, update Docker on the host: old seccomp profiles block `clone3`.
  examples:
    - 'bash: fork: retry: Resource temporarily unavailable'
    - 'RuntimeError: can''t start new thread'

- id: system-exec-format
  title: The program is not built for this machine
  keywords: ['xec format error', 'cannot execute binary file', 'Bad CPU type in executable']
  pattern: '[Ee]xec format error|cannot execute binary file|Bad CPU type in executable'
  category: dependency
  retry_helps: false
  explanation: >-
    The binary or image is for another architecture, or a script lacks its `#!` line.
  fix: >-
    Compare `file PROGRAM` with `uname -m`, and download or build for that platform (`docker build
    --platform linux/amd64`). Building for a foreign platform needs QEMU on the runner. For a
    script, make `#!/bin/sh` its very first line.
  examples:
    - 'bash: line 1: ./app: cannot execute binary file: Exec format error'
    - 'exec /usr/bin/sh: exec format error'

- id: system-library-missing
  title: The shared library {library} is missing
  keywords: ['cannot open shared object file', 'Error loading shared library', 'Library not loaded: ']
  pattern: '(?<![\w.+-])(?P<library>[\w.+-]{1,100}): cannot open shared object file|Error loading shared library (?P<library>[^\s:]+)|Library not loaded: (?P<library>\S+)'
  category: dependency
  retry_helps: false
  explanation: >-
    A program needs `{library}`, and the loader cannot find it in this image.
  fix: >-
    Install the package that holds it (`apt-file search {library}` or `dnf provides '*/{library}'`);
    `ldd PROGRAM` lists all that are missing. If it is your own library, add its folder to
    `LD_LIBRARY_PATH`. A glibc binary on Alpine needs a musl build or a Debian-based image.
  examples:
    - './app: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
    - 'Error loading shared library libstdc++.so.6: No such file or directory (needed by /usr/bin/app)'

- id: system-glibc-too-old
  title: The system's libraries are too old for {version}
  keywords: ['version `GLIBC', 'version `CXXABI']
  pattern: 'version `(?P<version>(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+)'' not found'
  category: dependency
  retry_helps: false
  explanation: >-
    The program was built on a newer distribution than the one that runs it.
  fix: >-
    Run it in a newer image, or build it on the oldest one that must run it; `ldd --version` shows
    each one's glibc. Static linking (`CGO_ENABLED=0`, a musl target) also works. Drop cached
    binaries from another image by changing the cache key.
  examples:
    - './app: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'

- id: system-address-in-use
  title: The port is already in use
  keywords: ['ddress already in use', 'EADDRINUSE', 'Only one usage of each socket address']
  pattern: '[Aa]ddress already in use|EADDRINUSE|Only one usage of each socket address'
  category: config
  explanation: >-
    Another process listens there, such as a parallel test, another job on the same host, or a
    server left from an earlier run.
  fix: >-
    Find it with `ss -ltnp`. Let tests bind port 0 to get a free one, or keep such jobs apart with
    `resource_group:`.
  examples:
    - 'OSError: [Errno 98] Address already in use'
    - 'Error: listen EADDRINUSE: address already in use :::3000'

- id: system-read-only
  title: The file system is read-only
  keywords: ['ead-only file system']
  pattern: '[Rr]ead-only file system'
  category: config
  retry_helps: false
  explanation: >-
    The path is on a read-only mount, such as a hardened container's root or a mounted Secret or
    ConfigMap.
  fix: >-
    Write under the project's folder (set `HOME`, `TMPDIR` or the tool's cache directory), or mount
    a writable volume at that path. If it was writable before, check `dmesg` on the host for disk
    errors.
  examples:
    - 'mkdir: cannot create directory ''/opt/app'': Read-only file system'

- id: system-operation-not-permitted
  title: The container may not perform a privileged operation
  keywords: ['peration not permitted']
  pattern: '(?:chown|chmod|mount|unshare|mknod|setrlimit|ulimit|chroot)\b.{0,200}?: [Oo]peration not permitted'
  category: auth
  retry_helps: false
  explanation: >-
    The call needs root, ownership of the file, or a capability that the container lacks.
  fix: >-
    Run `id` in the job. For `chown` and `chmod`, work on a copy that this user owns, or run as the
    owner. Mounts and namespaces need a runner that grants the capability, which weakens its
    isolation.
  examples:
    - 'chown: changing ownership of ''/data'': Operation not permitted'

- id: system-bad-archive
  title: The file is not a valid archive
  keywords: ['not in gzip format', 'does not look like a tar archive', 'End-of-central-directory signature not', 'gzip: invalid magic']
  category: dependency
  explanation: >-
    A download has usually saved an error page, a redirect or a Git LFS pointer in place of the
    archive.
  fix: >-
    Look at it with `file FILE` and `head -c 300 FILE`. Download with `curl -fL`, which follows
    redirects and fails on an HTTP error.
  examples:
    - 'gzip: stdin: not in gzip format'
