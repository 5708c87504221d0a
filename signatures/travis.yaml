# Travis CI.

- id: travis-command-failed
  title: a command exited with {code}
  role: symptom
  keywords: ['" exited with ', '" failed and exited with ']
  pattern: '" (?:failed and )?exited with (?P<code>[1-9]\d*)(?:\.| during)'
  explanation: >-
    Travis runs the remaining `script` commands after one fails, so the failure can be far from the
    end.
  fix: >-
    Read the output above the first such line.
  examples:
    - 'The command "make test" exited with 2.'
    - 'The command "npm ci" failed and exited with 1 during .'
  counterexamples:
    - 'The command "make test" exited with 0.'

- id: travis-build-failed
  title: the build exited with {code}
  role: symptom
  keywords: ['Your build exited with']
  pattern: 'Your build exited with (?P<code>[1-9]\d*)'
  explanation: >-
    At least one `script` command failed.
  fix: >-
    Search for the first "exited with" that is not followed by 0, and read the output above it.
  examples:
    - 'Done. Your build exited with 1.'
  counterexamples:
    - 'Done. Your build exited with 0.'

- id: travis-no-output
  title: The job printed nothing for too long
  keywords: ['No output has been received in the last']
  category: timeout
  explanation: >-
    Travis stops a job that stays silent, by default for ten minutes.
  fix: >-
    If the last command hung, look for a prompt or a deadlocked test. If it is only slow, make it
    print progress, or run it as `travis_wait 30 COMMAND`.
  examples:
    - 'No output has been received in the last 10m0s, this potentially indicates a stalled build or something wrong with the build itself.'

- id: travis-time-limit
  title: The job ran into Travis's time limit
  keywords: ['exceeded the maximum time limit for jobs']
  category: timeout
  explanation: >-
    The limit is set by the plan, not by `.travis.yml`.
  fix: >-
    Split the work over several jobs, and keep dependencies with `cache:`.
  examples:
    - 'The job exceeded the maximum time limit for jobs, and has been terminated.'

- id: travis-log-limit
  title: The job printed more than Travis allows
  keywords: ['exceeded the maximum log length', 'log length has exceeded the limit']
  category: resources
  retry_helps: false
  explanation: >-
    Travis stops a job whose log grows too large.
  fix: >-
    Quieten the noisiest command (`mvn -B -ntp`, `curl -sS`), or send its output to a file and print
    the end on failure.
  examples:
    - 'The job exceeded the maximum log length, and has been terminated.'

- id: travis-command-retried
  title: the command failed on each of its tries
  role: symptom
  keywords: ['" failed. Retrying, ', '" failed 3 times']
  explanation: '`travis_retry` runs a command up to three times.'
  fix: Read the output of the last try, just above.
  examples:
    - 'The command "npm ci" failed. Retrying, 2 of 3.'
    - 'The command "npm ci" failed 3 times.'
