# Gradle, including Android builds.

- id: gradle-dependency-not-found
  title: Gradle cannot find {name}
  keywords: ['> Could not find ', 'was not found in any of the following sources']
  pattern: 'Could not find (?P<name>[\w.-]+:[\w.-]+:(?:[\w.+-]*[\w+])?)|Plugin \[id: ''(?P<name>[^''\n]+)''[^\]\n]*\] was not found in any'
  category: dependency
  explanation: None of the declared repositories has it in that version.
  fix: >-
    Check the version of `{name}` against the locations listed below the message; an empty one
    is a property that is not set. Add its repository
    under `repositories` (for a plugin, under `pluginManagement` in the settings file); what was
    only on JCenter needs a newer release.
  examples:
    - '> Could not find com.example:lib:1.0.'
    - 'Plugin [id: ''org.springframework.boot'', version: ''3.3.10''] was not found in any of the following sources:'
  counterexamples:
    - '> Could not find method compile() for arguments [com.example:lib:1.0]'

- id: gradle-task-not-found
  title: Gradle has no task {task}
  keywords: [''' not found in root project', ''' not found in project']
  pattern: '[Tt]ask ''(?P<task>[^''\n]+)'' not found in (?:root )?project'
  category: config
  retry_helps: false
  explanation: No applied plugin or build script defines it in that project.
  fix: >-
    Look for `{task}` in `./gradlew tasks --all`; check the working directory, the `:subproject:`
    prefix and the variant's name.
  examples:
    - 'Task ''bootJar'' not found in root project ''app''.'
    - 'Cannot locate tasks that match '':app:lint'' as task ''lint'' not found in project '':app''.'

- id: gradle-daemon-disappeared
  title: The Gradle daemon was killed or crashed
  keywords: ['daemon disappeared unexpectedly']
  category: resources
  explanation: In CI this is most often the kernel ending it at the container's memory limit.
  fix: >-
    Lower `-Xmx` in `org.gradle.jvmargs` and `kotlin.daemon.jvmargs` and pass `--max-workers=2`, or
    give the job more memory. An `hs_err_pid*.log` file means that the JVM crashed, and says why.
  examples:
    - 'Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)'

- id: gradle-cache-locked
  title: Another Gradle process holds the cache lock
  keywords: ['in use by another Gradle instance']
  category: infra
  retry_helps: true
  explanation: >-
    Builds in separate containers that share a Gradle home cannot ask each other to release its
    locks.
  fix: >-
    Retry. To stop it recurring, give each job its own home, such as
    `GRADLE_USER_HOME=$CI_PROJECT_DIR/.gradle-home`.
  examples:
    - 'Timeout waiting to lock journal cache (/cache/.gradle/caches/journal-1). It is currently in use by another Gradle instance.'

- id: gradle-android-sdk-missing
  title: Gradle cannot find the Android SDK
  keywords: ['SDK location not found']
  category: config
  retry_helps: false
  explanation: Neither `ANDROID_HOME` nor `sdk.dir` in local.properties points at an SDK.
  fix: >-
    Use an image with the Android SDK and set `ANDROID_HOME` to it. Keep local.properties out of the
    repository.
  examples:
    - 'SDK location not found. Define location with sdk.dir in the local.properties file or with an ANDROID_HOME environment variable.'

- id: gradle-tests-failed
  title: Gradle reported failing tests
  role: symptom
  refines: gradle-build-failed
  keywords: ['There were failing tests', ' completed, ']
  pattern: 'There were failing tests|\b\d+ tests? completed, \d+ failed'
  category: test
  explanation: This is the tally of a test task.
  fix: >-
    Look for the tests marked `FAILED` above. Run one with `./gradlew test --tests CLASS --info` to
    see its full message.
  examples:
    - '> There were failing tests. See the report at: file:///app/build/reports/tests/test/index.html'
    - '12 tests completed, 1 failed'

- id: gradle-build-failed
  title: the build failed
  role: symptom
  keywords: ['BUILD FAILED', 'FAILURE: Build ', ' FAILED', 'Compilation failed; see the compiler']
  pattern: '(?<!\*\* (?:TEST )?)BUILD FAILED|FAILURE: Build (?:failed|completed with)|> Task :\S+ FAILED|Compilation failed; see the compiler'
  explanation: Gradle and Ant close every failed build this way.
  fix: >-
    Read "What went wrong" and the output of the task that failed; run that task alone with
    `--stacktrace`.
  examples:
    - 'BUILD FAILED in 10s'
    - 'FAILURE: Build failed with an exception.'
    - '> Task :compileJava FAILED'
    - '> Compilation failed; see the compiler error output for details.'
  counterexamples:
    - '** BUILD FAILED **'

- id: gradle-advice
  title: Gradle's closing advice
  role: noise
  keywords: ['Run with --stacktrace option', 'Deprecated Gradle features were used']
  explanation: These lines say nothing about why a build failed.
  examples:
    - '> Run with --stacktrace option to get the stack trace.'
    - 'Deprecated Gradle features were used in this build, making it incompatible with Gradle 9.0.'

- id: gradle-build-successful
  title: the build succeeded
  role: success
  keywords: ['BUILD SUCCESSFUL']
  examples:
    - 'BUILD SUCCESSFUL in 12s'
  counterexamples:
    - 'BUILD FAILED in 10s'
