# The GitHub Actions runner and its standard actions.

- id: github-step-failed
  title: the step failed with exit code {code}
  role: symptom
  keywords: ['Process completed with exit code', ''' failed with exit code']
  pattern: '(?:Process completed|The process ''[^'']+'' failed) with exit code (?P<code>-?[1-9]\d*)'
  explanation: >-
    A command of the step exited with a status other than 0.
  fix: >-
    Read the step's output just above. If it is silent, add `set -x` to the step, or re-run the job
    with debug logging.
  examples:
    - 'Process completed with exit code 1.'
    - 'The process ''/usr/bin/git'' failed with exit code 128'
  counterexamples:
    - 'Process completed with exit code 0.'

- id: github-timeout
  title: The job or step ran into its time limit
  keywords: ['has exceeded the maximum execution time', 'has timed out after']
  pattern: 'has exceeded the maximum execution time|The action ''.{1,200}?'' has timed out after'
  category: timeout
  explanation: >-
    It was stopped at `timeout-minutes`, or at the six hours that a hosted runner allows.
  fix: >-
    If the output stopped long before the end, that command hung. If it was still working, raise
    `timeout-minutes` or split the job.
  examples:
    - 'The job has exceeded the maximum execution time of 30m0s'

- id: github-canceled
  title: the job was canceled
  role: symptom
  keywords: ['The operation was canceled.']
  explanation: >-
    A person, a time limit, a newer run of the same `concurrency` group or a failed sibling in the
    matrix stopped it.
  fix: >-
    The run's summary says which. In a matrix, read the job that failed first, or set `fail-fast:
    false`.
  examples:
    - 'The operation was canceled.'

- id: github-runner-lost
  title: The runner went away during the job
  keywords: ['runner has received a shutdown signal', 'lost communication with the server']
  category: infra
  retry_helps: true
  explanation: >-
    Its machine was stopped or reclaimed, or the job starved it of memory.
  fix: >-
    Re-run the job. If it dies at the same step again, lower that step's memory use or take a larger
    runner.
  examples:
    - 'The runner has received a shutdown signal.'

- id: github-token-permissions
  title: The workflow's token lacks a permission
  keywords: ['Resource not accessible by ']
  category: auth
  retry_helps: false
  explanation: >-
    `GITHUB_TOKEN` has only what `permissions:` grants, and is read-only for pull requests from
    forks.
  fix: >-
    Grant what the step needs under `permissions:`, such as `contents: write` or `pull-requests:
    write`. For forks, skip the step or move it to a `workflow_run` workflow. A personal access
    token needs the permission in its own settings.
  examples:
    - 'HttpError: Resource not accessible by integration'
    - 'Resource not accessible by personal access token'

- id: github-input-missing
  title: The action's input {name} is empty
  keywords: ['Input required and not supplied']
  pattern: 'Input required and not supplied: (?P<name>[\w-]+)'
  category: config
  retry_helps: false
  explanation: >-
    It is missing from `with:`, or comes from a secret that this run does not get.
  fix: >-
    Set `{name}` under `with:`. Runs from forks and Dependabot get no repository secrets, and a
    reusable workflow needs them passed in.
  examples:
    - 'Input required and not supplied: token'

- id: github-action-retired
  title: GitHub no longer runs {action}
  keywords: ['because it uses a deprecated version of']
  pattern: 'because it uses a deprecated version of `(?P<action>[^`]+)`'
  category: dependency
  retry_helps: false
  explanation: >-
    Jobs that use this version are failed before they start.
  fix: >-
    Move the `uses:` line to the action's current major version, and read its notes on changed
    inputs.
  examples:
    - 'This request has been automatically failed because it uses a deprecated version of `actions/upload-artifact: v3`.'
