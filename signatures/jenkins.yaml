# Jenkins pipelines and freestyle jobs.

- id: jenkins-script-failed
  title: the script failed with exit code {code}
  role: symptom
  keywords: ['script returned exit code']
  pattern: 'script returned exit code (?P<code>-?\d+)'
  explanation: >-
    A command in an `sh`, `bat` or `powershell` step failed.
  fix: >-
    Jenkins prints this after the `post` steps. Read the output of the first stage that failed,
    under its last `+ command` line.
  examples:
    - 'ERROR: script returned exit code 1'

- id: jenkins-build-failed
  title: Jenkins marked the build as failed
  role: symptom
  keywords: ['Finished: FAILURE', 'marked build as failure', 'skipped due to earlier failure']
  explanation: >-
    An earlier step failed.
  fix: >-
    Open the first red step under Pipeline Steps, or read the output above the first skipped stage.
  examples:
    - 'Finished: FAILURE'
    - 'Build step ''Execute shell'' marked build as failure'

- id: jenkins-timeout
  title: The build ran into its time limit
  keywords: ['Cancelling nested steps due to timeout', 'Timeout has been exceeded', 'Build timed out (after']
  category: timeout
  explanation: >-
    A `timeout` step or the job's own limit stopped it.
  fix: >-
    Check whether the last command hung, or the build waited for an agent or an `input`. If it was
    only slow, raise the `timeout`.
  examples:
    - 'Cancelling nested steps due to timeout'
    - 'Build timed out (after 30 minutes). Marking the build as aborted.'

- id: jenkins-agent-lost
  title: Jenkins lost its connection to the agent
  keywords: ['AgentOfflineException', 'ChannelClosedException', 'Agent went offline during the build', 'Timeout waiting for agent to come back']
  pattern: '(?:AgentOffline|ChannelClosed)Exception(?![.\w])|Agent went offline during the build|Timeout waiting for agent to come back'
  category: infra
  retry_helps: true
  explanation: >-
    The agent's machine or pod was removed, ran out of memory or lost its network.
  fix: >-
    Build again. If it repeats, read the agent's log and its pod's events. `retry(count: 2,
    conditions: [agent()])` around the `node` block retries only this kind of failure.
  examples:
    - 'org.jenkinsci.plugins.workflow.support.steps.AgentOfflineException: Unable to create live FilePath for agent-1'
  counterexamples:
    - 'Copying hudson/remoting/ChannelClosedException.class'

- id: jenkins-credentials-missing
  title: Jenkins has no credentials with the id {name}
  keywords: ['Could not find credentials entry']
  pattern: 'Could not find credentials entry with ID ''(?P<name>[^'']+)'''
  category: config
  retry_helps: false
  explanation: >-
    They do not exist, or are kept where this job cannot see them.
  fix: >-
    Create `{name}` with Global scope, in the job's folder or above it. Credentials with System
    scope are hidden from jobs.
  examples:
    - 'ERROR: Could not find credentials entry with ID ''registry-login'''

- id: jenkins-unknown-step
  title: The pipeline step {name} does not exist
  keywords: ['No such DSL method']
  pattern: 'No such DSL method ''(?P<name>[^'']+)'''
  category: config
  retry_helps: false
  explanation: >-
    The name is misspelt, or its plugin or shared library is not loaded.
  fix: >-
    Look for `{name}` in the list that follows the error. Install its plugin, or load the library
    with `@Library`.
  examples:
    - 'java.lang.NoSuchMethodError: No such DSL method ''readYaml'' found among steps [archive, bat]'
