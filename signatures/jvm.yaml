# The Java runtime and compiler, under any build tool.

- id: jvm-class-version-too-new
  title: A class needs a newer Java (class file version {version})
  keywords: ['more recent version of the Java Runtime', 'class file major version', 'Unsupported major.minor version', 'class file has wrong version']
  pattern: 'more recent version of the Java Runtime \(class file version (?P<version>\d+)|(?:Unsupported (?:class file major|major\.minor)|class file has wrong) version (?P<version>\d+)'
  category: dependency
  retry_helps: false
  explanation: >-
    The class was compiled for a later Java than whatever reads it supports. Subtract 44 to get the
    release: 55 is Java 11, 61 is 17, 65 is 21.
  fix: >-
    Run the job on that Java release, or use a build of the library for yours. "Unsupported class
    file major version" comes from a tool that is too old for the JDK (Gradle, Groovy, JaCoCo):
    upgrade the tool or use an older JDK.
  examples:
    - 'java.lang.UnsupportedClassVersionError: App has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0'
    - 'Unsupported class file major version 65'
    - 'java.lang.UnsupportedClassVersionError: App : Unsupported major.minor version 52.0'
    - 'class file has wrong version 61.0, should be 55.0'

- id: jvm-release-not-supported
  title: The job's JDK does not fit the Java {version} that the build asks for
  keywords: ['error: release version', 'invalid target release', 'invalid source release', 'Source option ', 'Gradle plugin requires Java', 'Cannot find a Java installation']
  pattern: 'release version (?P<version>[\d.]+) not supported|invalid (?:source|target) release: (?P<version>\d+(?:\.\d)?)|Source option (?P<version>[\d.]+) is no longer supported|plugin requires Java (?P<version>\d+)|Cannot find a Java installation.{0,120}?languageVersion=(?P<version>\d+)'
  category: dependency
  retry_helps: false
  explanation: A JDK cannot compile for a later release than its own, and drops the oldest ones.
  fix: >-
    Use an image with JDK {version} or point `JAVA_HOME` at one; `mvn -v` and `./gradlew -v` show
    the JDK in use. If {version} is not what you want, set `maven.compiler.release` or Gradle's
    toolchain.
  examples:
    - 'error: release version 21 not supported'
    - 'error: invalid source release: 21'
    - 'error: Source option 6 is no longer supported. Use 7 or later.'
    - 'Android Gradle plugin requires Java 17 to run. You are currently using Java 11.'
    - 'Cannot find a Java installation on your machine matching this tasks requirements: {languageVersion=17, vendor=any vendor, implementation=vendor-specific}'
    - 'Fatal error compiling: invalid target release: 17'

- id: jvm-out-of-memory
  title: The JVM ran out of memory ({what})
  keywords: ['OutOfMemoryError']
  pattern: '(?:java\.lang\.)?OutOfMemoryError: (?P<what>Java heap space|GC overhead limit exceeded|Metaspace|Compressed class space)'
  category: resources
  explanation: >-
    The JVM reached its own limit. In a container the default heap is only a quarter of the memory
    limit.
  fix: >-
    Raise `-Xmx` (for Metaspace, `-XX:MaxMetaspaceSize`) for the JVM that failed: `MAVEN_OPTS` for
    Maven, `argLine` for Surefire, `org.gradle.jvmargs` for Gradle, `maxHeapSize` for its tests.
    Keep the sum below the container's limit.
  examples:
    - 'java.lang.OutOfMemoryError: Java heap space'
    - 'java.lang.OutOfMemoryError: Compressed class space'
  counterexamples:
    - 'JAVA_OPTS=-XX:+HeapDumpOnOutOfMemoryError'

- id: jvm-class-not-found
  title: The class {name} is not on the class path
  keywords: ['ClassNotFoundException', 'NoClassDefFoundError', 'find or load main class']
  pattern: '(?:ClassNotFoundException:|NoClassDefFoundError:|Could not find or load main class) (?!Could not)(?P<name>[\w$]+(?:[./][\w$]+)*)'
  category: dependency
  retry_helps: false
  explanation: No jar or folder on the run-time class path holds it.
  fix: >-
    Add the dependency that contains `{name}` with a scope that reaches run time (not `provided` or
    `compileOnly`). `mvn dependency:tree` or `./gradlew dependencies` shows whether another version
    displaced it. For GradleWrapperMain, commit gradle/wrapper/gradle-wrapper.jar.
  examples:
    - 'Caused by: java.lang.ClassNotFoundException: org.postgresql.Driver'
    - 'Exception in thread "main" java.lang.NoClassDefFoundError: com/example/Config'
    - 'Error: Could not find or load main class com.example.App'
  counterexamples:
    - 'java.lang.NoClassDefFoundError: Could not initialize class com.example.Config'

- id: jvm-library-version-clash
  title: A library on the class path lacks a member that its caller was compiled against
  keywords: ['NoSuchMethodError: ', 'NoSuchFieldError: ']
  category: dependency
  retry_helps: false
  explanation: >-
    Two dependencies need different versions of one library, and only one version is loaded.
  fix: >-
    Find the library with `mvn dependency:tree -Dverbose` or `./gradlew dependencyInsight
    --dependency NAME`, and align its versions with a BOM or a constraint. If the class is in
    `com.sun.tools.javac`, upgrade Lombok for this JDK.
  examples:
    - 'java.lang.NoSuchMethodError: ''void org.yaml.snakeyaml.parser.ParserImpl.<init>(org.yaml.snakeyaml.reader.StreamReader)'''
    - 'java.lang.NoSuchFieldError: INSTANCE'

- id: jvm-cannot-find-symbol
  title: The compiler cannot find a symbol
  keywords: ['cannot find symbol', 'Unresolved reference']
  pattern: 'cannot find symbol|Unresolved reference(?::| '')'
  category: code
  retry_helps: false
  explanation: >-
    The code names a class, method or variable that is not declared, imported or on the compile
    class path.
  fix: >-
    Correct the name or add the import, and check that new files are committed. If the symbol is
    generated (Lombok, MapStruct, protobuf), check that the generator ran; since JDK 23, annotation
    processors must be configured explicitly.
  examples:
    - 'App.java:1: error: cannot find symbol'
    - 'e: file:///app/src/main/kotlin/App.kt:4:5 Unresolved reference: load'

- id: jvm-package-does-not-exist
  title: The package {name} is not on the compile class path
  keywords: ['error: package ', '] package ']
  pattern: '(?:error:|\.java:\[\d+,\d+\]) package (?P<name>[\w.]+) does not exist'
  category: code
  retry_helps: false
  explanation: An import names a package that neither the sources nor the dependencies provide.
  fix: >-
    Correct the import, or add the dependency that contains `{name}`; one with `test` scope is
    invisible to main code. If the package is generated or belongs to another module, build that
    first.
  examples:
    - 'App.java:1: error: package org.slf4j does not exist'
    - '[ERROR] /app/src/main/java/App.java:[3,17] package org.slf4j does not exist'

- id: jvm-java-home-invalid
  title: JAVA_HOME does not point at a JDK
  keywords: ['JAVA_HOME environment variable is not defined correctly', 'JAVA_HOME is not set and no', 'JAVA_HOME is set to an invalid']
  category: config
  retry_helps: false
  explanation: The launcher found no `bin/java` under `JAVA_HOME`, or no Java at all.
  fix: >-
    Use an image that has a JDK, and remove any `JAVA_HOME` in the CI variables that was meant for
    another machine. `readlink -f "$(command -v java)"` shows where Java is.
  examples:
    - 'The JAVA_HOME environment variable is not defined correctly,'
    - 'ERROR: JAVA_HOME is not set and no ''java'' command could be found in your PATH.'
    - 'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk'

- id: jvm-file-not-found
  title: Java cannot find {path}
  keywords: ['NoSuchFileException: ', 'FileNotFoundException: ']
  pattern: 'NoSuchFileException: (?P<path>\S+)|FileNotFoundException: (?P<path>[^(\n]{1,300}) \(No such file'
  category: config
  retry_helps: false
  explanation: A relative path starts from the working directory, which CI often sets differently.
  fix: >-
    Check that `{path}` is committed with this exact case or made by an earlier step; run `pwd; ls -la`
    before the command. Read a file that ships in the JAR with `getResourceAsStream`.
  examples:
    - 'java.nio.file.NoSuchFileException: conf/app.properties'
    - 'java.io.FileNotFoundException: conf/app.properties (No such file or directory)'

- id: jvm-assertion-failed
  title: An assertion failed in a JUnit test
  keywords: ['.AssertionFailedError', '.ComparisonFailure', 'java.lang.AssertionError']
  pattern: '(?<=\w\.)(?:Assertion(?=FailedError(?::| at ))|Comparison(?=Failure(?::| at ))|Assertion(?=Error(?::[^\n]{0,200}?\n?\s{0,20}[Ee]xpect| at \w+\.(?:java|kt):))|Assertion(?<=<<< FAILURE!\n[^\n]{1,40}))'
  category: test
  explanation: The code's result differs from what the test expects.
  fix: >-
    Run it alone with `mvn test -Dtest=CLASS#METHOD`, or `./gradlew test --tests CLASS.METHOD
    --info`, which also prints both values. If the new behaviour is intended, update the expected
    value; if it fails only in CI, compare the time zone, locale and order of tests.
  examples:
    - |-
      [ERROR] com.example.CartTest.total -- Time elapsed: 0.02 s <<< FAILURE!
      org.opentest4j.AssertionFailedError: expected: <6> but was: <5>
    - |-
      CartTest > total() FAILED
          org.opentest4j.AssertionFailedError at CartTest.java:12
    - 'java.lang.AssertionError: expected:<6> but was:<5>'
    - 'org.junit.ComparisonFailure: expected:<[a]> but was:<[b]>'
  counterexamples:
    - 'import org.opentest4j.AssertionFailedError;'
    - 'java.lang.AssertionError: Unbound symbols not allowed'

- id: jvm-null-pointer
  title: The code used a null reference
  keywords: ['java.lang.NullPointerException']
  pattern: '(?<=java\.lang\.)Null(?=PointerException(?![\w.;]))'
  category: code
  explanation: >-
    A method or field was used on a reference that is null. From Java 15 the message names it.
  fix: >-
    Go to the first frame in your own code and trace where the value comes from: often an unset
    variable or property, a missing resource file, or a mock that was not stubbed. If every frame is
    in a build plugin, upgrade that plugin.
  examples:
    - 'java.lang.NullPointerException: Cannot invoke "String.length()" because "name" is null'
  counterexamples:
    - 'import java.lang.NullPointerException;'

- id: jvm-spring-bean-missing
  title: Spring has no bean of type {type}
  keywords: ['No qualifying bean of type']
  pattern: 'No qualifying bean of type ''(?P<type>[^''\n]+)'' available(?!: expected single)'
  category: code
  retry_helps: false
  explanation: Something needs it injected, and nothing in this application context provides it.
  fix: >-
    Check that the class is a component under the scanned packages, and that no `@Profile` or
    `@Conditional` excludes it in this job. A slice test such as `@WebMvcTest` loads only part of
    the context: mock the bean or `@Import` it.
  examples:
    - 'org.springframework.beans.factory.NoSuchBeanDefinitionException: No qualifying bean of type ''com.example.CartService'' available'
  counterexamples:
    - 'No qualifying bean of type ''com.example.CartService'' available: expected single matching bean but found 2: a,b'
