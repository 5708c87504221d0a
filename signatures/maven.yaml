# Maven and Surefire.

- id: maven-artifact-not-found
  title: Maven cannot find {artifact}
  keywords: ['Could not find artifact', 'Failure to find', ' was not found in http']
  pattern: '(?:Could not find artifact|Failure to find) (?P<artifact>[\w.-]+:[\w.:-]*\w)|(?<!\S)(?P<artifact>[\w.-]{1,100}:[\w.:-]{1,150}) was not found in http'
  category: dependency
  explanation: None of the configured repositories has that artifact in that version.
  fix: >-
    Check the version, and that its repository is in the POM or in the settings.xml that the job
    passes with `-s`. For a module of this build, add `-am` or run from the root. If the message
    says that the failure was cached, add `-U`.
  examples:
    - '[ERROR]     Non-resolvable parent POM for com.example:app:1: Could not find artifact com.example:parent:pom:1 in central (https://repo.example.com/maven)'
    - '[ERROR] Failed to execute goal on project app: Could not resolve dependencies for project com.example:app:war:1.0.0: Could not find artifact com.example:lib:jar:1.0-SNAPSHOT -> [Help 1]'
    - 'Failure to find com.example:lib:jar:1.0 in https://repo.example.com/maven was cached in the local repository'
    - 'com.example:lib:jar:1.0 was not found in https://repo.example.com/maven during a previous attempt.'

- id: maven-repository-unauthorized
  title: The Maven repository {repository} refused the job
  keywords: ['Could not transfer ']
  pattern: 'Could not transfer (?:artifact|metadata) \S+ from/to (?P<repository>\S+) .{0,600}?(?:(?:status(?: code)?|code is): 40[13]|40[13] (?:Unauthorized|Forbidden)|Not authorized|Forbidden \(403\))'
  category: auth
  retry_helps: false
  explanation: Maven sent no credentials, or ones without the right to read or deploy there.
  fix: >-
    settings.xml needs a `<server>` whose `<id>` is exactly `{repository}`. Check that the job
    passes that file with `-s` and that the variables it refers to are set on this branch.
  examples:
    - 'Could not transfer artifact com.example:lib:pom:1 from/to internal (https://repo.example.com/maven): authentication failed for https://repo.example.com/maven/com/example/lib/1/lib-1.pom, status: 401 Unauthorized'
    - 'Failed to deploy artifacts: Could not transfer artifact com.example:app:jar:1.0 from/to releases (https://repo.example.com/): Failed to transfer file: https://repo.example.com/app-1.0.jar. Return code is: 401, ReasonPhrase: Unauthorized.'
  counterexamples:
    - 'Could not transfer artifact com.example:lib:pom:1 from/to internal (https://repo.example.com/maven): status: 409 Conflict'

- id: maven-no-pom
  title: Maven ran in a folder without a pom.xml
  keywords: ['there is no POM in this directory']
  category: config
  retry_helps: false
  explanation: The goal needs a project, and the working directory has none.
  fix: >-
    Change to the project's folder or pass `-f PATH/pom.xml`. If the folder is right, quote each
    `-D` argument: PowerShell splits them at dots.
  examples:
    - '[ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/app). Please verify you invoked Maven from the correct directory. -> [Help 1]'

- id: maven-forked-vm-died
  title: The test JVM ended before Surefire was done
  keywords: ['forked VM terminated without properly']
  category: test
  explanation: The forked JVM was killed, crashed, failed to start, or a test called `System.exit`.
  fix: >-
    Look at `Process Exit Code` below. 137 means killed, usually for memory: lower `-Xmx` in
    `argLine` or `forkCount`, or give the job more. Otherwise read
    `target/surefire-reports/*.dumpstream` and any `hs_err_pid*.log`.
  examples:
    - '[ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?'

- id: maven-tests-failed
  title: Surefire reported failing tests
  role: symptom
  keywords: ['Tests run: ', 'There are test failures']
  pattern: 'Tests run: \d+, +Failures: (?:[1-9]\d*|0, Errors: [1-9])|There are test failures'
  category: test
  explanation: This is the tally of a test class or of the run.
  fix: >-
    Read the first failure above or in `target/surefire-reports`, and run it alone with `mvn test
    -Dtest=CLASS`.
  examples:
    - '[ERROR] Tests run: 12, Failures: 1, Errors: 0, Skipped: 0'
    - 'Tests run: 1, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 0.2 s'
    - '[ERROR] There are test failures.'
  counterexamples:
    - '[INFO] Tests run: 12, Failures: 0, Errors: 0, Skipped: 0'

- id: maven-build-failed
  title: the Maven build failed
  role: symptom
  keywords: ['BUILD FAILURE', 'Failed to execute goal', 'COMPILATION ERROR', '. FAILURE [', 'The build could not read']
  explanation: Maven is summing up; the reason comes from the plugin that failed.
  fix: >-
    Read the end of the `Failed to execute goal` line and the first `[ERROR]` of that module; `mvn
    -e` adds the stack trace.
  examples:
    - '[INFO] BUILD FAILURE'
    - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project app: Compilation failure'
    - '[ERROR] The build could not read 1 project -> [Help 1]'
    - '[ERROR] COMPILATION ERROR :'
    - '[INFO] app ................................ FAILURE [  2.113 s]'

- id: maven-advice
  title: Maven's closing advice
  role: noise
  keywords: ['To see the full stack trace of the errors', 'Re-run Maven using', 'the errors and possible solutions', '] http://cwiki.apache.org', 'After correcting the problems', ' -rf :']
  explanation: Maven prints these lines after every failure.
  examples:
    - '[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.'
    - '[ERROR] Re-run Maven using the -X switch to enable full debug logging.'
    - '[ERROR] For more information about the errors and possible solutions, please read the following articles:'
    - '[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MissingProjectException'
    - '[ERROR] After correcting the problems, you can resume the build with the command'
    - '[ERROR]   mvn <args> -rf :app'

- id: maven-build-success
  title: the Maven build succeeded
  role: success
  keywords: ['BUILD SUCCESS']
  pattern: 'BUILD SUCCESS\b'
  examples:
    - '[INFO] BUILD SUCCESS'
  counterexamples:
    - '[INFO] BUILD FAILURE'
