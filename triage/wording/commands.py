"""What a shell command is for, as far as its text tells.

Most commands do the job's work. The others look around, tidy up, or pass on the outcome of an
earlier one, and that changes what their errors and their success mean.
"""

from triage.patterns import Pattern

# mvn -B verify        ./scripts/check.sh
_ECHOED = Pattern(r"(?:[A-Z_]+=\S* )*(?:\./\S+(?<!:)(?: |$)|[a-z][\w+-]* (?:[a-z]+ )?--?[a-zA-Z])")

# ./ci.sh        make check        npm run ci        lint; test
_RUNS_SEVERAL = Pattern(
    r"[\n;]|\|\||&&|\.(?:ba)?sh\b|\bcollapsed multi-line|^\./(?!gradlew|mvnw|vendor|node_modules)"
    r"|^(?:make|just|task|tox|nox|invoke|rake|(?:npm|pnpm|yarn|composer) run)\b"
    r"|\b(?:turbo|nx|lerna|concurrently|run-[ps]|npm-run-all|lefthook|pre-commit|pnpm -r)\b"
)

# npm audit || true
_TOLERATED = Pattern(r"\|\| *(?:/bin/)?(?:true|:|echo\b[^;&|]*|exit 0) *;? *$")

# mypy legacy || echo "typing is not enforced yet"
_FALLBACK = Pattern(r"""(?m)\|\| *echo +["']?([^"'$;&|\n]+?)["']? *$""")

# ./check.sh || FAILED=1
_KEEPS_STATUS = Pattern(r"(?:\|\||;) *(?:export )?\w+=(?:\$\?|[1-9]|true|yes)")

# export TOKEN=$(vault read …)
_SWALLOWS = Pattern(
    r"(?!.*\|\|)(?:export|local|readonly|declare|eval|echo)\b\W*(?P<name>\w+(?==))?.*(?:\$\(|`)"
)

# ./lint 2>&1 | tee lint.txt        ./migrate >> migrate.log 2>&1
_KEEPS_OUTPUT = Pattern(r"\| *tee (?:-a )?([\w./-]+)|> *([\w./-]+) 2>&1")

# ./server &
_IN_BACKGROUND = Pattern(r"(?m)(?<!&)&(?: *$| +(?:sleep|echo|\w+=))|\bnohup ")

_NAME_OF_SERVER = Pattern(r"(?!python|local|null|start|serve|sleep|nohup)[a-z]\w{4,}")

# rm -rf build
_TIDIES = Pattern(
    r"(?:sudo )?(?:rm|rmdir|ls|cat|tail|head|echo|printf|du|df|free|wc|kill|pkill|killall|wait"
    r"|sleep|popd|cd|unset|set|trap|date|cleanup|teardown|umount|shred)(?: [^|&;]*)?$"
    r"|curl .*-X ?DELETE |\S+ (?:\S+ ){0,3}(?:down|stop|rm|kill|logout|rollback"
    r"|delete|destroy|uninstall|prune)(?: [^|&;]*)?$"
)

# kubectl -n shop describe pod web
_LOOKS = Pattern(
    r"(?m)\s(?:get|describe|logs|status|list|history|events|ps|ls|inspect)(?:\s|$)"
    r"|['\"](?i:select|show) |/(?:events|logs|metrics)\b"
    r"|(?:^|(?:[;&]|\|\|) *|\bdo |\bthen |sudo )"
    r"(?:cat|tail|head|sed -n|journalctl|dmesg|pgrep|ps|lsof|netstat|gdb|lldb"
    r"|find|tree|env|printenv)\b"
)

# exit $STATUS        test "$failures" -eq 0        if [ "$rc" != 0 ]; then exit 1; fi
_TESTS_STATUS = (
    r"(?:if |elif )?(?:\[\[? |test |\(\( ?)(?!(?:! )?-[a-mo-y] )(?!.*\$\()"
    r".*(?:(?i:rc|ret|status|code|fail|err|result|outcome|success)|\$\?|\b\d+ -(?:eq|ne|gt) 0).*"
)
_PASSES_ON = Pattern(rf"(?:exit|return)\b.*|false|{_TESTS_STATUS}")
_ONLY_TALKS = Pattern(r"(?:echo|printf|then|else|fi|set)\b.*|#.*|")

_NO_DEED = Pattern(r"(?:then|else|fi|do|done)\b.*|#.*|")

# --cov-report=xml, which does not make pytest a reporting step
_OPTION = Pattern(r" --\S+")

# actions/upload-artifact@v4        ./notify.sh
_AFTERCARE = Pattern(
    r"(?i)upload|report|notif|slack|comment|annotat|summary|codecov|coveralls|cache/save|junit"
    r"|test-results?|clean-?up|tear-?down|debug|dump|diagnos|collect|tmate|github-script|logs?\b"
    r"|cancel|status|stats|telemetry|^(?:tar -?c|g?zip |xz )"
)


def is_command(line: str) -> bool:
    """It reads as a command that a build tool echoes before running it."""
    return bool(_ECHOED.match(line[:200]))


def may_run_several(script: str) -> bool:
    """As opposed to one tool, which does not get past its own findings."""
    return not script or bool(_RUNS_SEVERAL.search(script.strip()))


def is_tolerated(command: str) -> bool:
    return bool(_TOLERATED.search(command))


def fallback_texts(script: str) -> set[str]:
    """What it prints in place of failing."""
    return {found[1] for found in _FALLBACK.finditer(script)}


def keeps_status(command: str) -> bool:
    """Its failure is put by, for a later command to act on."""
    return bool(_KEEPS_STATUS.search(command))


def swallows_status(command: str) -> bool:
    """It succeeds whatever happens inside, and a later command pays for that."""
    return bool(_SWALLOWS.match(command))


def variable_set_by(command: str) -> str | None:
    found = _SWALLOWS.match(command)
    return found["name"] if found else None


def file_kept_in(script: str) -> str | None:
    """The file that takes its errors too."""
    found = _KEEPS_OUTPUT.search(script)
    return found[found.lastindex or 0] if found else None


def runs_in_background(script: str) -> bool:
    return bool(_IN_BACKGROUND.search(script))


def may_name_server(word: str) -> bool:
    """As opposed to the words with which any server is started."""
    return bool(_NAME_OF_SERVER.fullmatch(word))


def tidies(command: str) -> bool:
    return bool(_TIDIES.match(_TOLERATED.sub("", command).replace("2>&1", "").rstrip()))


def is_from_tidying(message: str) -> bool:
    return message.startswith(("rm: ", "rmdir: ", "umount: ", "pkill: ")) or "kill: (" in message


def looks(script: str) -> bool:
    """It prints a state or a log."""
    return bool(_LOOKS.search(script))


def passes_on_status(script: str) -> bool:
    """It does no work of its own, and fails because something before it did."""
    lines = [line.strip() for line in script.split("\n")]
    deeds = [line for line in lines if not _ONLY_TALKS.fullmatch(line) or "; exit" in line]
    return bool(deeds) and all(_PASSES_ON.fullmatch(line) or _only_exits(line) for line in deeds)


def _only_exits(line: str) -> bool:
    """Unlike `./configure || { cat config.log; exit 1; }`."""
    return "; exit" in line and line.startswith(
        ("if ", "[", "test ", "((", "echo", "printf", "then", "else")
    )


def is_aftercare(script: str) -> bool:
    """It is the kind of step that is made to run after a failure too."""
    first = _OPTION.sub("", script.partition("\n")[0])
    deeds = [line for line in map(str.strip, script.split("\n")) if not _NO_DEED.fullmatch(line)]
    at_work = [line for line in deeds if not (looks(line) or tidies(line))]
    return bool(_AFTERCARE.search(first)) or 2 * len(at_work) < len(deeds)


def does_work(command: str) -> bool:
    """A script that comes to such a command has gone on with its job."""
    is_setting = "=" in command.partition(" ")[0] and " " not in command.split("'")[0].strip()
    is_syntax = command.startswith(("[", "'[", "test ", "local ", "for ", "case ", "true", ":"))
    return not (is_setting or is_syntax or is_aftercare(command) or passes_on_status(command))
