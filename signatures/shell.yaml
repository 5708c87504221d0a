# Errors of bash, dash, BusyBox, zsh and cmd, and of the basic commands that scripts call.

- id: shell-command-not-found
  title: The command {command} is not installed
  keywords: ['command not found', ': not found', 'executable file not found', 'is not recognized as an internal', 'env: ‘', 'env: can''t execute', 'env: ''', 'Command not found', 'Cannot run program "', 'Error: spawn ']
  pattern: '(?<![^\s:])(?!zsh:)(?P<command>[^\s:]{1,100}): command not found(?!: )|zsh:(?:\d+:)? command not found: (?P<command>\S+)|(?<=(?:\bline |sh: |: eval: |/\S{1,100}: )\d{1,6}: |\b(?:a|da)?sh: )(?P<command>[^\s:/]+): not found|exec: "(?P<command>[^"]+)": executable file not found|''(?P<command>[^'']{1,100})'' is not recognized as an internal|env: (?:can''t execute )?[‘''](?P<command>[\w.+-]+)[’'']: No such file or directory|(?<=make(?:\[\d+\])?: )(?P<command>[\w.+-]+): Command not found|Cannot run program "(?P<command>[\w.+-]+)"(?: \(in directory "[^"]+"\))?: error=2,|spawn (?P<command>[\w.+-]+) ENOENT'
  category: dependency
  retry_helps: false
  explanation: >-
    `{command}` is not on the `PATH` of this job.
  fix: >-
    Install `{command}` in `before_script` or choose an `image:` that has it; each job starts
    afresh, so an install in another job does not count. If it is a project dependency, call it
    through its tool (`npx`, `uv run`, `bundle exec`). If it is no command at all, look for an empty
    variable or a broken line continuation before it.
  examples:
    - 'bash: line 1: jq: command not found'
    - 'dash: 1: jq: not found'
    - 'zsh:1: command not found: jq'
    - 'env: ‘node’: No such file or directory'
    - '/bin/sh: eval: line 140: docker: not found'
    - 'exec: "git": executable file not found in $PATH'
    - '''mvn'' is not recognized as an internal or external command,'
    - 'make: go: Command not found'
    - 'java.io.IOException: Cannot run program "docker": error=2, No such file or directory'
    - 'Error: spawn git ENOENT'
  counterexamples:
    - 'docker.io/library/app:1.2: not found'
    - '/bin/sh: eval: line 150: ./deploy.sh: not found'

- id: shell-bash-syntax-in-sh
  title: The script uses bash syntax but runs under sh
  refines: shell-command-not-found
  keywords: ['[[: not found', 'source: not found', 'pushd: not found', 'shopt: not found', 'declare: not found', 'function: not found', 'Illegal option -o pipefail', '"(" unexpected', 'unexpected "("', 'Bad substitution', 'Syntax error: redirection unexpected']
  pattern: '(?:\[\[|: source|: pushd|: shopt|: declare|: function): not found|Illegal option -o pipefail|[Ss]yntax error: (?:"\(" unexpected|unexpected "\("|redirection unexpected)|\d: Bad substitution'
  category: config
  retry_helps: false
  explanation: >-
    `sh` is dash on Debian and Ubuntu and BusyBox on Alpine, and lacks bash's extensions such as
    arrays.
  fix: >-
    Start the script with `#!/usr/bin/env bash` and run it as `./script.sh`, not `sh script.sh` (on
    Alpine, `apk add bash` first). Or keep to POSIX, with `.` for `source` and `[` for `[[`;
    `shellcheck -s sh` lists the rest.
  seen_in: dash 0.5.12, run
  examples:
    - 'dash: 1: source: not found'
    - 'dash: 1: set: Illegal option -o pipefail'
    - 'dash: 1: Syntax error: "(" unexpected'
    - 'dash: 1: Bad substitution'
    - 'ci.sh: 1: declare: not found'
    - 'ci.sh: 1: function: not found'
    - 'ci.sh: 1: Syntax error: redirection unexpected'

- id: shell-crlf
  title: The script has Windows line endings
  refines: shell-command-not-found
  keywords: ['\r'': command not found', '^M: bad interpreter', 'sh\r’', 'sh\r''', '\r'': No such file', '\r''''', ': invalid option name']
  pattern: '\$''[^''\n]{0,100}\\r'': command not found|\^M: bad interpreter(?:: No such file or directory)?|env: [‘'']\w+\\r[’'']: No such file or directory|\$''[^''\n]{0,100}\\r'': No such file or directory|syntax error near unexpected token `\$''[^''\n]{0,40}\\r''|(?<![^\n]): invalid option name'
  category: code
  retry_helps: false
  explanation: >-
    The shell takes the carriage return at the end of each line as part of the command.
  fix: >-
    Add `*.sh text eol=lf` to `.gitattributes`, run `git add --renormalize .` and commit.
  seen_in: runs of bash 5.2
  examples:
    - 'build.sh: line 2: $''\r'': command not found'
    - '/usr/bin/env: ‘bash\r’: No such file or directory'
    - 'bash: ./build.sh: /bin/bash^M: bad interpreter: No such file or directory'
    - 'build.sh: line 2: cd: $''web\r'': No such file or directory'
    - 'build.sh: line 1: syntax error near unexpected token `$''{\r'''''
    - |-
      build.sh: line 1: set: pipefail
      : invalid option name

- id: shell-bad-interpreter
  title: The interpreter of {path} is missing
  general: true
  keywords: ['bad interpreter', 'required file not found']
  pattern: '(?<!\S)(?P<path>[^\s:]{1,200}): (?:[^\s:^]+: bad interpreter(?:: No such file or directory)?|cannot execute: required file not found)'
  category: dependency
  retry_helps: false
  explanation: >-
    The file exists, but the program on its `#!` line, or a binary's loader, does not.
  fix: >-
    Run `head -1 {path} | cat -v`. A `^M` means Windows line endings. If the message shows that line
    cut short, it is longer than the kernel reads, so use a shorter path or `python -m TOOL`.
    Otherwise install that interpreter, or recreate the virtual environment if it came from another
    image. For a binary, check that it is not a glibc build on Alpine.
  examples:
    - 'bash: line 1: ./build.sh: cannot execute: required file not found'
    - 'bash: .venv/bin/pip: /usr/bin/python3.9: bad interpreter: No such file or directory'

- id: shell-permission-denied
  title: A file's permissions deny access
  keywords: [': Permission denied', ': permission denied', '] Permission denied', 'file.AccessDeniedException: ']
  pattern: '(?<=(?:[/.]\S{0,200}|[’''"]|\(\d+|EACCES): |\[Errno 13\] )[Pp]ermission denied(?! \((?!os error)|,? (?:for|to|please)\b)|java\.nio\.file\.AccessDeniedException'
  category: auth
  retry_helps: false
  explanation: >-
    The job's user may not read, write or run that path.
  fix: >-
    Compare `id` with `ls -ld PATH`. In an image that does not run as root, write under the
    project's folder. On a shell runner, files that a container created as root stay behind; `chown`
    them back and start containers with `--user "$(id -u)"`.
  examples:
    - 'mkdir: cannot create directory ''/opt/app'': Permission denied'
    - 'open /etc/app/config.yaml: permission denied'
    - 'java.nio.file.AccessDeniedException: /opt/app'
  counterexamples:
    - 'git@example.com: Permission denied (publickey).'
    - 'rpc error: code = PermissionDenied desc = permission denied'

- id: shell-not-executable
  title: '{path} is not executable'
  refines: shell-permission-denied
  keywords: [': Permission denied', 'permission denied: ']
  pattern: '(?<=(?:\bline |sh: )\d{1,6}: |sh: )(?P<path>\./[^\s:]+|[^\s:]+\.sh): Permission denied|zsh:(?:\d+:)? permission denied: (?P<path>\S+)'
  category: config
  retry_helps: false
  explanation: >-
    The file most likely lacks its execute bit, which Git does not record when a file is added on
    Windows.
  fix: >-
    Run `git update-index --chmod=+x {path}` and commit. For a downloaded file, run `chmod +x
    {path}` in the job.
  examples:
    - 'bash: line 1: ./gradlew: Permission denied'
    - 'dash: 1: ./gradlew: Permission denied'
    - 'zsh:1: permission denied: ./gradlew'
  counterexamples:
    - 'mkdir: cannot create directory ''./out'': Permission denied'

- id: shell-no-such-file
  title: '{path} does not exist'
  keywords: ['No such file', 'no such file or directory', 'can''t cd to', 'system cannot find the', 'Directory nonexistent', 'cannot find or open']
  pattern: '(?<=(?:\bline \d{1,6}|\b(?:bash|sh|cd|cat|grep|source|chmod|cp|mv|ls|rm)): )(?!can(?:not|''t) |cd: \$)(?P<path>[^\s:][^\n:]{0,200}): No such file or directory|(?<=(?:cannot (?:stat|access|remove|open|touch|create (?:regular file|directory))|can''t (?:stat|open)) [‘''])(?P<path>[^''’]+)[’''](?: for reading)?: No such file|(?<=\b(?:open|stat|lstat|chdir) )(?P<path>(?:[A-Z]:)?[^\s:]+): (?:no such file(?= or directory)|The system cannot find the)|(?<=can''t cd to )(?P<path>[^\s:]+)|(?<=\d: (?:\.: )?cannot open )(?P<path>[^\s:]+): No such file|(?<=tar(?: \(child\))?: )(?P<path>[^\n:]{1,200}): Cannot (?:stat|open): No such file|(?<=sed: can''t read )(?P<path>[^\n:]{1,200}): No such file|(?<=(?<!npm (?:WARN|warn) .{0,40})ENOENT: no such file or directory, \w+ '')(?P<path>[^''\n]+)|(?<=\d: cannot create )(?P<path>[^\s:]+): Directory nonexistent|(?:(?<=find: [‘'']|cannot move \S{1,200} to '')(?P<path>[^''’\n]+)[’'']|(?<=Could not open (?:file )?)(?P<path>[^\s:]+)): No such file|(?<=unzip: {1,2}cannot find or open )(?P<path>[^\s,]+)'
  category: config
  retry_helps: false
  explanation: >-
    A command needs `{path}`, and nothing is there in this job.
  fix: >-
    Run `pwd; ls -la` before the command. If an earlier job makes the file, list it in that job's
    `artifacts:paths` and that job in `needs:`. If it exists on your machine, check that it is
    committed and that the case of its name matches.
  examples:
    - 'bash: line 1: ./deploy.sh: No such file or directory'
    - 'bash: line 1: cd: build: No such file or directory'
    - 'cp: cannot stat ''dist/app'': No such file or directory'
    - 'dash: 1: cd: can''t cd to build'
    - 'sh: 0: cannot open deploy.sh: No such file'
    - 'open config/app.yaml: no such file or directory'
    - 'bash: line 1: ./my script.sh: No such file or directory'
    - 'tar: dist: Cannot stat: No such file or directory'
    - 'sed: can''t read app.yaml: No such file or directory'
    - 'Error: ENOENT: no such file or directory, open ''/app/config.json'''
    - 'open C:\app\config.yaml: The system cannot find the file specified.'
    - 'dash: 1: cannot create out/report.txt: Directory nonexistent'
    - |-
      tar (child): app.tgz: Cannot open: No such file or directory
      tar (child): Error is not recoverable: exiting now
      tar: Child returned status 2
      tar: Error is not recoverable: exiting now
    - 'unzip:  cannot find or open app.zip, app.zip.zip or app.zip.ZIP.'
    - 'find: ‘dist’: No such file or directory'
    - 'mv: cannot move ''app.jar'' to ''out/app.jar'': No such file or directory'
    - 'jq: error: Could not open file report.json: No such file or directory'
  counterexamples:
    - 'main.c:1:10: fatal error: zlib.h: No such file or directory'
    - 'bash: line 1: cannot create temp file for here-document: Read-only file system'
    - 'npm WARN saveError ENOENT: no such file or directory, open ''/app/package.json'''

- id: shell-file-exists
  title: '{path} already exists'
  keywords: [': File exists']
  pattern: '(?:mkdir: (?:cannot|can''t) create directory|ln: failed to create symbolic link) [‘''](?P<path>[^''’]+)[’'']: File exists'
  category: config
  explanation: >-
    The checkout, a restored cache or artifact, or an earlier job on this runner has already made
    it.
  fix: >-
    Write `mkdir -p` or `ln -sfn`, which accept that.
  seen_in: runs of coreutils 9.1
  examples:
    - 'mkdir: cannot create directory ''out'': File exists'

- id: shell-operand-missing
  title: '{command} was given too few arguments'
  keywords: [': missing operand', ': missing destination file operand', ': missing file operand']
  pattern: '(?<![\w-])(?P<command>[a-z]{2,10}): missing (?:destination )?(?:file )?operand'
  category: config
  retry_helps: false
  explanation: >-
    An unquoted variable is empty, or the command that should list the files found none.
  fix: >-
    Check that each variable in the command is set in this job, and quote it. After `find` or
    `grep`, use `xargs -r`.
  seen_in: a run of coreutils 9.1
  examples:
    - |-
      cp: missing destination file operand after 'app.jar'
      Try 'cp --help' for more information.

- id: shell-argument-list-too-long
  title: A command's arguments or environment are too large
  keywords: ['rgument list too long']
  pattern: '(?<=[:\]] )[Aa]rgument list too long'
  category: config
  retry_helps: false
  explanation: >-
    Linux limits one argument or variable to 128 KB, and all of them together to about 2 MB.
  fix: >-
    Pass many files through `find ... -exec COMMAND {} +` or `xargs`, and large data in a file. If
    every command fails, a variable is too large, so make it a File variable.
  seen_in: a run of bash 5.2
  examples:
    - 'bash: line 1: /usr/bin/rm: Argument list too long'

- id: shell-text-file-busy
  title: A program was run and written at the same time
  keywords: ['ext file busy']
  pattern: '(?<=[:\]] )[Tt]ext file busy'
  category: code
  explanation: >-
    Linux does not run a file that is open for writing, nor overwrite one that is running.
  fix: >-
    Write to a new name and `mv` it into place, or stop the running program first. Parallel jobs
    must not install the tool to one shared path.
  seen_in: a run of coreutils 9.1
  examples:
    - 'cp: cannot create regular file ''bin/app'': Text file busy'

- id: shell-sed-expression
  title: sed cannot parse its expression
  keywords: ['sed: -e expression #', 'sed: bad option in substitution', 'sed: unmatched ']
  pattern: 'sed: (?:-e expression #\d+, char \d+: (?:unknown option to|unterminated) `s''|bad option in substitution|unmatched ''.'')'
  category: code
  retry_helps: false
  explanation: >-
    Usually a variable in `s/old/$NEW/` holds the delimiter, as URLs, image names and branch names
    do, or a line break.
  fix: >-
    Choose a delimiter that the value lacks (`s|old|$NEW|`) and put the expression in double quotes,
    or fill the file with `envsubst`.
  seen_in: runs of GNU sed 4.9
  examples:
    - 'sed: -e expression #1, char 11: unknown option to `s'''

- id: shell-jq-not-json
  title: The input of jq is not JSON
  keywords: ['parse error: Invalid ']
  pattern: 'parse error: Invalid (?:numeric )?literal at (?:EOF at )?line \d+, column \d+'
  category: config
  explanation: >-
    The command before it printed an error page or plain text, or the shell stripped the JSON's
    quotes.
  fix: >-
    Print what goes into `jq`. Fetch with `curl --fail-with-body`, without `-i`, and pass a variable
    as `printf %s "$JSON" | jq`.
  seen_in: a run of jq 1.6
  examples:
    - 'parse error: Invalid numeric literal at line 1, column 7'

- id: shell-jq-wrong-shape
  title: The JSON does not have the shape that the jq filter expects
  keywords: ['Cannot iterate over ', 'Cannot index ']
  pattern: 'jq: error \(at [^)]+\): Cannot (?:iterate over|index) '
  category: config
  explanation: >-
    An API has often answered with an error object, such as for a missing token or a rate limit, in
    place of the data.
  fix: >-
    Print the input, and fetch it with `curl --fail-with-body` so that a refusal stops the job. If
    the key may be absent, write `.key[]?`.
  seen_in: runs of jq 1.6
  examples:
    - 'jq: error (at <stdin>:1): Cannot iterate over null (null)'

- id: shell-syntax-error
  title: The shell script has a syntax error
  keywords: ['syntax error near unexpected', 'while looking for matching', ': Syntax error: ', 'syntax error: unterminated quoted', 'bad substitution', 'syntax error: unexpected ']
  pattern: 'syntax error near unexpected token|syntax error: (?:unexpected end of file|unterminated quoted string)|unexpected EOF while looking for matching|\d: Syntax error: (?!"\(")|: bad substitution|\d: syntax error: unexpected "(?!\(")'
  category: code
  retry_helps: false
  explanation: >-
    The shell could not parse the script. An unclosed quote or block is reported later than where it
    starts.
  fix: >-
    Run `bash -n` or `shellcheck` on it. For a script in `.gitlab-ci.yml`, write multi-line commands
    as a `|` block, because `>` and plain text join the lines; the line number there counts in the
    runner's generated script.
  examples:
    - 'bash: -c: line 1: syntax error near unexpected token `fi'''
    - 'bash: -c: line 1: unexpected EOF while looking for matching `"'''
    - 'dash: 1: Syntax error: Unterminated quoted string'
    - '/bin/sh: eval: line 12: syntax error: unexpected "fi"'

- id: shell-unbound-variable
  title: The variable {name} is not set
  keywords: ['unbound variable', 'parameter not set', 'parameter null or not set']
  pattern: '(?<!\S)(?P<name>[\w$!\[\]@*]{1,100}): (?:unbound variable|parameter (?:null or )?not set)'
  category: config
  retry_helps: false
  explanation: >-
    The script stops on unset variables (`set -u`), or demands this one.
  fix: >-
    Define `{name}` for this job. If it is a CI/CD variable, check whether it is protected or
    limited to an environment. If it is optional, give it a default with `:-` where it is expanded.
  examples:
    - 'bash: line 1: DEPLOY_ENV: unbound variable'
    - 'dash: 1: DEPLOY_ENV: parameter not set'
    - 'bash: line 1: DEPLOY_ENV: parameter null or not set'

- id: shell-bad-operand
  title: A test or redirection got an empty or malformed value
  keywords: ['unary operator expected', 'integer expression expected', '[: too many arguments', 'ambiguous redirect', ': unexpected operator']
  category: code
  retry_helps: false
  explanation: >-
    An unquoted variable was probably empty or held several words. Inside an `if`, the script goes
    on as if the test were false.
  fix: >-
    Quote the variable (`[ "$NAME" = value ]`) and check that it is set in this job. Under `sh`,
    compare with `=`, not `==`.
  examples:
    - 'bash: line 1: [: =: unary operator expected'
    - 'bash: line 1: $OUT: ambiguous redirect'
    - 'dash: 1: [: =: unexpected operator'

- id: shell-bad-variable-name
  title: The shell was given an invalid variable name
  keywords: [''': not a valid identifier', ': bad variable name']
  category: config
  retry_helps: false
  explanation: >-
    A name may hold only letters, digits and underscores. Often an unquoted value with spaces was
    split into several names.
  fix: >-
    Write `export NAME="value"`, with quotes and no blanks around `=`. Check the names of CI/CD
    variables and dotenv entries for `-` or `.`.
  examples:
    - 'bash: line 1: export: `app-name=1'': not a valid identifier'
    - 'dash: 1: export: app-name: bad variable name'

- id: shell-killed
  title: A process was killed, most likely for lack of memory
  keywords: ['Killed', 'signal: killed']
  pattern: '(?<=(?:line \d{1,6}|sh): +\d{1,10} )Killed\b|(?<![^\n])Killed(?= *(?![^\n]))|signal: killed'
  category: resources
  explanation: >-
    The process got SIGKILL. The kernel sends that when a container reaches its memory limit; a
    tool's own time limit can too.
  fix: >-
    Run fewer workers, cap the runtime's heap below the container's limit (`-Xmx`,
    `--max-old-space-size`), or give the job more memory. To confirm, look for `oom_kill` above 0 in
    `/sys/fs/cgroup/memory.events`, or run `dmesg -T` on the host.
  examples:
    - 'bash: line 1: 11272 Killed                  ./app'
    - 'Killed'
  counterexamples:
    - 'Killed 12 of 14 mutants'

- id: shell-segfault
  title: A program crashed with a segmentation fault
  keywords: ['Segmentation fault', 'signal: segmentation fault']
  pattern: '[Ss]egmentation fault'
  category: code
  explanation: >-
    Native code, in the program or in an extension it loads, accessed invalid memory.
  fix: >-
    Get a backtrace with `gdb -batch -ex run -ex bt --args COMMAND` (for Python, `python -X
    faulthandler`). If the code has not changed, rebuild native dependencies without the cache, and
    check whether the image runs under emulation.
  examples:
    - 'bash: line 1: 11274 Segmentation fault      ./app'

- id: shell-aborted
  title: a program aborted
  role: symptom
  keywords: [' Aborted ']
  pattern: '(?<=(?:line \d{1,6}|sh): +\d{1,10} )Aborted|Aborted +\(core dumped\)'
  explanation: >-
    The program stopped itself with SIGABRT, as after a failed assertion or an uncaught C++
    exception.
  fix: >-
    Its own message is normally just above. If there is none, run it under `gdb -batch -ex run -ex
    bt --args COMMAND`.
  examples:
    - 'bash: line 1: 11276 Aborted                 ./app'
    - 'bash: 11276 Aborted                 ./app'

- id: shell-arithmetic-fault
  title: A program crashed on an arithmetic fault
  keywords: ['Floating point exception']
  category: code
  explanation: >-
    Despite its name, SIGFPE nearly always means that native code divided an integer by zero.
  fix: Get a backtrace with `gdb -batch -ex run -ex bt --args COMMAND`.
  seen_in: bash 5.2, run
  examples:
    - './run.sh: line 2:    21 Floating point exception./mixer intro'

- id: shell-illegal-instruction
  title: A program used an instruction that this CPU lacks
  keywords: ['Illegal instruction']
  category: dependency
  explanation: >-
    The binary was most likely built for a newer processor than the runner has. Some runtimes also
    trap this way on purpose.
  fix: >-
    Build without `-march=native` or `target-cpu=native`, and do not share compiled caches between
    unlike runners. `lscpu` shows whether the runner has AVX; a virtual machine may need the host's
    CPU type passed through.
  examples:
    - 'bash: line 1: 11278 Illegal instruction     ./app'

- id: shell-sudo-password
  title: The job's user cannot run sudo without a password
  keywords: ['sudo: a terminal is required', 'sudo: no tty present', 'sudo: a password is required', 'is not in the sudoers file']
  category: auth
  retry_helps: false
  explanation: >-
    A job has no terminal in which to type one.
  fix: >-
    Drop `sudo` by putting what the job needs into its image or host. Otherwise allow that one
    command with a `NOPASSWD:` rule in sudoers, which lets every job on the runner run it as root.
  examples:
    - 'sudo: a password is required'

- id: shell-checksum-mismatch
  title: A file does not have the expected checksum
  keywords: ['did NOT match']
  pattern: 'computed checksums? did NOT match'
  category: dependency
  explanation: >-
    The download is another version, is incomplete, or is an error page.
  fix: >-
    Check the file with `ls -l` and `file`. After a version change, take the new checksum from the
    publisher. Do not just paste the computed one: the check exists to catch a replaced file.
  examples:
    - 'sha256sum: WARNING: 1 computed checksum did NOT match'

- id: shell-checksum-failed
  title: '{path} does not have the expected checksum'
  keywords: [': FAILED']
  requires: ['did NOT match']
  pattern: '(?<![^\n])(?:#\d+ [\d.]+ )?(?P<path>[^\s:][^\n:]{0,200}): FAILED(?![^\n])'
  category: dependency
  explanation: >-
    The download is another version, is incomplete, or is an error page.
  fix: >-
    Check the file with `ls -l` and `file`. After a version change, take the new checksum from the
    publisher. Do not just paste the computed one, as the check exists to catch a replaced file.
  seen_in: a run of coreutils 9.1
  examples:
    - |-
      tool.tar.gz: FAILED
      sha256sum: WARNING: 1 computed checksum did NOT match
  counterexamples:
    - 'test_login: FAILED'

- id: shell-base64-invalid
  title: The input of base64 is not valid
  general: true
  keywords: ['base64: invalid input']
  category: config
  retry_helps: false
  explanation: >-
    The value is not encoded, holds blanks or carriage returns, or is in the URL-safe form, with `-`
    and `_` or without padding. A variable of type File holds a path, not the content.
  fix: >-
    Encode it again with `base64 -w0` and decode with `printf %s "$NAME" | base64 -d`. For a File
    variable, use `base64 -d "$NAME"`.
  seen_in: GNU coreutils 9.1, run
  examples:
    - 'base64: invalid input'

- id: shell-no-terminal
  title: A program found no terminal
  role: noise
  keywords: ['TERM environment variable not set', 'No value for $TERM', 'no job control in this shell', 'cannot set terminal process group', 'mesg: ttyname failed']
  explanation: >-
    Jobs run without a terminal, and these programs carry on without one.
  examples:
    - 'bash: no job control in this shell'
    - 'mesg: ttyname failed: Inappropriate ioctl for device'

- id: shell-path-not-runnable
  title: '{path} or its interpreter is missing'
  keywords: [': not found', 'no such file or directory']
  pattern: '(?<=(?:\bline |sh: |: eval: )\d{1,6}: |\b(?:a|da)?sh: )(?P<path>[^\s:/]{0,100}/[^\s:]{1,200}): not found|(?<![\w/])exec (?P<path>[./][^\s:]{1,200}): no such file or directory'
  category: config
  retry_helps: false
  explanation: >-
    sh and container runtimes say the same for a missing file, a missing `#!` interpreter and a
    binary's missing loader.
  fix: >-
    Run `ls -l {path}` in the same image. If it is there, `head -1 {path} | cat -v` shows a
    `#!/bin/bash` that the image lacks, or the `^M` of Windows line endings. A binary built for
    glibc does not start on Alpine or `scratch`.
  examples:
    - '/bin/sh: eval: line 150: ./deploy.sh: not found'
    - 'exec /entrypoint.sh: no such file or directory'
  counterexamples:
    - 'dash: 1: jq: not found'
