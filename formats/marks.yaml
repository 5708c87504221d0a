# yaml-language-server: $schema=../schemas/formats.schema.json
# Lines by which a shell or a build tool tells where one part of its work begins, and how it ended.
# The first mark that fits a line counts.

- id: shell-trace-or-true
  kind: mark
  sign: tolerated
  keywords: ['^+ true', '^++ true', '^+ :']
  start: '\++ (?:true|:)$'
  examples:
    - log: '+ true'
  counterexamples: ['+ : 8080']

- id: shell-trace-keeps-status
  kind: mark
  sign: failed
  keywords: ['^+ ', '^++ ']
  start: '\++ \w{0,20}(?i:rc|ret|retval|status|bad|fail|failed|failures|err|errors|code|result)=(?:[1-9]\d*|true)$'
  examples:
    - log: '+ exit_code=2'
  counterexamples: ['+ rc=0', '+ retries=3']

- id: shell-trace
  kind: mark
  sign: begins
  keywords: ['^+ ', '^++ ']
  start: '\++ (?!\w+ - \w+$)(?P<command>(?:[a-z./\[][\w./\[+-]*+|''\[''|\w+=\S*+)(?: (?![-+*/:]?= ).*+)?)(?<![;,{(])$'
  examples:
    - log: '+ ./scripts/migrate.sh --check'
    - log: "+ '[' 3 -eq 0 ']'"
  counterexamples:
    - '+ total = price * count'
    - '+ return total;'
    - '+ actual - expected'
    - |
      - import os
      + import sys

- id: echoed-command
  kind: mark
  sign: begins
  keywords: ['^$ ']
  start: '\$ (?P<command>\S.*)'
  examples:
    - log: |
        ##[group]Run yarn build
        $ tsc --build

- id: make-error-ignored
  kind: mark
  sign: tolerated
  keywords: [' (ignored)']
  start: '\S*make(?:\.exe)?(?:\[\d+\])?: \[.{1,300}\] Error \d+ \(ignored\)'
  examples:
    - log: 'make: [Makefile:2: ci] Error 1 (ignored)'

- id: make-recipe-failed
  kind: mark
  sign: failed
  keywords: [': *** [']
  start: '\S*make(?:\.exe)?(?:\[\d+\])?: \*\*\* \['
  examples:
    - log: 'make[1]: *** [Makefile:12: cart.o] Error 1'

- id: make-enters-folder
  kind: mark
  sign: begins
  keywords: [': Entering directory']
  start: '\S*make(?:\[\d+\])?: Entering directory'
  examples:
    - log: "make[1]: Entering directory '/app/docs'"

- id: ninja-edge-failed
  kind: mark
  sign: begins-failed
  keywords: ['^FAILED: ']
  start: 'FAILED: (?:\[code=\d+\] )?\S*[/.]\S+'
  examples:
    - log: 'FAILED: CMakeFiles/shop.dir/cart.cpp.o'

- id: npm-script
  kind: mark
  sign: begins
  keyword_patterns: ['@\d+\.\d+\.\d+ [a-z]']
  start: '> @?[\w./-]+@\d+\.\d+\.\d+ [a-z][\w:-]*(?: \S+)?$'
  examples:
    - log: '> shop@1.4.0 test:unit'

- id: dockerfile-next-step
  kind: mark
  sign: passed
  keywords: ['^Step ', '^STEP ']
  start: '(?:Step|STEP) \d+/\d+ ?: [A-Z]{3,11} '
  examples:
    - log: 'Step 4/9 : RUN npm ci'
    - log: 'STEP 4/9: RUN npm ci'
  counterexamples: ['Step 2/3: deploy the app']

- id: buildkit-step-done
  kind: mark
  sign: passed
  keyword_patterns: ['\d DONE \d']
  start: '(?P<part>#\d+) DONE \d'
  examples:
    - log: '#12 DONE 4.1s'

- id: buildkit-step-failed
  kind: mark
  sign: failed
  keyword_patterns: ['#\d+ ERROR:']
  start: '(?P<part>#\d+) ERROR: (?:process|executor) '
  examples:
    - log: '#12 ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2'

- id: gradle-task-failed
  kind: mark
  sign: begins-failed
  keywords: ['^> Task :']
  start: '> Task :\S+ FAILED'
  examples:
    - log: '> Task :cart:compileJava FAILED'

- id: gradle-task
  kind: mark
  sign: begins
  keywords: ['^> Task :']
  start: '> Task :\S+$'
  examples:
    - log: '> Task :cart:test'

- id: maven-goal
  kind: mark
  sign: begins
  keywords: ['^[INFO] --- ']
  start: '\[INFO\] --- \S+ .*@ '
  examples:
    - log: '[INFO] --- surefire:3.2.5:test (default-test) @ cart ---'

- id: hatch-command
  kind: mark
  sign: begins
  keywords: ['^cmd [']
  start: 'cmd \[\d+\] \| (?P<command>.+)'
  examples:
    - log: 'cmd [2] | pytest -q'

- id: tox-command
  kind: mark
  sign: begins
  keywords: [': commands[']
  start: '(?P<part>\S+): commands\[\d+\]\S*(?: \S+)?> (?P<command>.+)'
  examples:
    - log: 'py311: commands[0]> pytest -q'

- id: tox-command-failed
  kind: mark
  sign: failed
  keywords: [' seconds) ']
  start: '\S+: exit -?[1-9]\d* \([\d.]+ seconds\) '
  examples:
    - log: 'lint: exit 1 (0.12 seconds) /app> flake8 pid=412'

- id: tox-outcome-ignored
  kind: mark
  sign: tolerated
  keywords: ['is marked ignore outcome']
  start: '\S+: command failed but is marked ignore outcome'
  examples:
    - log: 'lint: command failed but is marked ignore outcome so handling it as success'

- id: tox-environment-ignored
  kind: mark
  sign: tolerated
  keywords: [': IGNORED FAIL']
  start: '  (?P<part>\S+): IGNORED FAIL '
  examples:
    - log: "summary\n  lint: IGNORED FAIL code 1 (3.10 seconds)"

- id: nox-session-passed
  kind: mark
  sign: passed
  keywords: ['^nox > Session ']
  start: 'nox > Session .+ was successful'
  examples:
    - log: 'nox > Session lint was successful.'

- id: nox-session-failed
  kind: mark
  sign: failed
  keywords: ['^nox > Session ']
  start: 'nox > Session .+ (?:failed|raised|aborted)'
  examples:
    - log: 'nox > Session tests-3.12 failed.'

- id: nx-target-failed
  kind: mark
  sign: begins-failed
  keywords: ['> nx run ']
  start: '(?:##\[group\]|::group::)?❌ > nx run '
  examples:
    - log: '##[group]❌ > nx run web:test'

- id: nx-target-passed
  kind: mark
  sign: begins-passed
  keywords: ['> nx run ']
  start: '(?:##\[group\]|::group::)?[✅🔁⏩] > nx run '
  examples:
    - log: '##[group]✅ > nx run web:lint'

- id: nx-summary
  kind: mark
  sign: begins
  keywords: [' NX  ']
  start: ' ?(?:> +)?NX  +(?:Successfully ran|Ran|Running) target'
  examples:
    - log: "done\n NX   Successfully ran target lint for 2 projects"

- id: lefthook-command
  kind: mark
  sign: begins
  keywords: ['┃  ', 'EXECUTE > ']
  start: ['┃  (?P<part>\S+) ❯', '\s*EXECUTE > (?P<part>\S+)$']
  examples:
    - log: '┃  spelling ❯'

- id: lefthook-command-passed
  kind: mark
  sign: passed
  keywords: ['^✔️ ']
  start: '✔️ +(?P<part>\S+)(?: \([\d.]+ seconds\))?$'
  examples:
    - log: '✔️ spelling (3.05 seconds)'

- id: lefthook-command-failed
  kind: mark
  sign: failed
  keywords: ['^🥊 ']
  start: '🥊 +(?P<part>[\w:-]+)(?:[: ].*)?$'
  examples:
    - log: '🥊 format (0.32 seconds)'

- id: pre-commit-hook-failed
  kind: mark
  sign: begins-failed
  keywords: ['...Failed']
  start: '\S.{0,120}\.\.\.Failed$'
  examples:
    - log: 'trim trailing whitespace.................................................Failed'

- id: pre-commit-hook-passed
  kind: mark
  sign: begins-passed
  keywords: ['...Passed']
  start: '\S.{0,120}\.\.\.Passed$'
  examples:
    - log: 'check yaml...............................................................Passed'

# Tasks that run side by side. A label before the line is shown as `[label] `.

- id: concurrently-task-passed
  kind: mark
  sign: passed
  keywords: [' exited with code ']
  start: '\[(?P<part>[^] ]+) *\] .+ exited with code 0$'
  examples:
    - log: '[lint] npm run lint exited with code 0'

- id: concurrently-task-failed
  kind: mark
  sign: failed
  keywords: [' exited with code ']
  start: '\[(?P<part>[^]# ]+) *\] .+ exited with code [1-9]\d*$'
  examples:
    - log: '[types] npm run types exited with code 2'

- id: npm-run-all-task-failed
  kind: mark
  sign: failed
  keywords: ['" exited with ']
  start: 'ERROR: "(?P<part>[^" ]+)[^"]*" exited with [1-9]'
  examples:
    - log: 'ERROR: "types" exited with 2.'

- id: workspace-task-passed
  kind: mark
  sign: passed
  keywords: ['^Done']
  start: '\[(?P<part>[^] ]+ [^] ]+)\] Done$'
  examples:
    - log: |
        packages/web build: built in 2s
        packages/web build: Done

- id: workspace-task-failed
  kind: mark
  sign: failed
  keywords: ['^Failed', '^ERROR: command finished', 'npm error Lifecycle script', 'ELIFECYCLE']
  start: '\[(?P<part>[^]#]+)\] (?:Failed$|ERROR: command finished with error|npm error Lifecycle script|\s*ELIFECYCLE)'
  examples:
    - log: |
        packages/web test: 1 failed
        packages/web test: Failed
    - log: |
        web:build: 1 error
        web:build: ERROR: command finished with error: command (/app/web) npm run build exited (1)

- id: ctest-test-passed
  kind: mark
  sign: passed
  keywords: ['.   Passed ']
  start: ' *\d+/\d+ Test +#(?P<part>\d+): .*\.   Passed '
  examples:
    - log: '1/2 Test #1: opens_file .......................   Passed    0.01 sec'

- id: ctest-test-failed
  kind: mark
  sign: failed
  keywords: ['.***']
  start: ' *\d+/\d+ Test +#(?P<part>\d+): .*\.\*\*\*(?!Skipped|Not Run)'
  examples:
    - log: '2/2 Test #2: total ............................***Failed    0.01 sec'
