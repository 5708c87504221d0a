# CMake and CTest.

- id: cmake-package-not-found
  title: CMake cannot find {name}
  keywords: ['Could NOT find ', 'package configuration file provided by']
  pattern: '(?<!-- )Could NOT find (?P<name>[\w+-]+)|(?<!-- )Could not find a package configuration file provided by "(?P<name>[^"\n]+)"'
  category: dependency
  retry_helps: false
  explanation: >-
    `find_package` did not find the package's development files, or found too old a version.
  fix: >-
    Install the development package of `{name}` (`-dev` or `-devel`) in the image, or add its
    install prefix to `CMAKE_PREFIX_PATH`. Under a `CMake Warning` heading the package is optional.
  examples:
    - 'Could NOT find BISON (missing: BISON_EXECUTABLE) (Required is at least'
    - 'Could not find a package configuration file provided by "Qt6" with any of'
  counterexamples:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'

- id: cmake-optional-probe
  title: CMake's probes for optional features
  role: noise
  keywords: ['-- Could NOT find', '-- Performing Test', '-- Looking for ']
  pattern: '-- (?:Could NOT find |Performing Test \S+ - Failed|Looking for .{1,100}? - not found)'
  explanation: >-
    A status line records what is available; a missing requirement is reported as `CMake Error`.
  examples:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
    - '-- Performing Test HAVE_FLAG_WERROR - Failed'
    - '-- Looking for pthread_create in pthreads - not found'

- id: cmake-too-old
  title: The project needs CMake {wanted}
  keywords: ['or higher is required.']
  pattern: 'CMake (?P<wanted>[\d.]+) or higher is required'
  category: dependency
  retry_helps: false
  explanation: >-
    `cmake_minimum_required` asks for a newer CMake than the image has.
  fix: Use a newer image, or install one with `pip install 'cmake>={wanted}'`.
  examples:
    - 'CMake 3.28 or higher is required.  You are running version 3.25.1'

- id: cmake-compiler-not-found
  title: CMake finds no {language} compiler
  keywords: ['_COMPILER could be found', 'The CMAKE_']
  pattern: 'No CMAKE_(?P<language>[A-Za-z]+)_COMPILER could be found|The CMAKE_(?P<language>[A-Za-z]+)_COMPILER:'
  category: dependency
  retry_helps: false
  explanation: The compiler is not installed, or the one that was named is not on `PATH`.
  fix: >-
    Install it (`build-essential` on Debian) or pass `-DCMAKE_{language}_COMPILER=PATH`. A cached
    build folder remembers the old path: configure with `--fresh`.
  examples:
    - |-
      The CMAKE_CXX_COMPILER:
        clang++
      is not a full path and was not found in the PATH.
    - 'No CMAKE_CXX_COMPILER could be found.'

- id: cmake-configure-failed
  title: CMake could not configure the project
  role: symptom
  keywords: ['Configuring incomplete, errors occurred']
  explanation: This closes any configuration that had an error.
  fix: Read the first `CMake Error` above and the indented text under it.
  examples:
    - '-- Configuring incomplete, errors occurred!'

- id: cmake-ctest-failed
  title: CTest reported failing tests
  role: symptom
  keywords: ['tests failed out of', 'The following tests FAILED', 'Errors while running CTest']
  pattern: '\b[1-9]\d* tests failed out of|The following tests FAILED|Errors while running CTest'
  category: test
  explanation: CTest hides the output of tests unless asked for it.
  fix: Run `ctest --output-on-failure`; `-R NAME` selects one test.
  examples:
    - '50% tests passed, 1 tests failed out of 2'
    - 'The following tests FAILED:'
    - 'Errors while running CTest'
  counterexamples:
    - '100% tests passed, 0 tests failed out of 1'

- id: cmake-ctest-passed
  title: all CTest tests passed
  role: success
  keywords: ['100% tests passed, 0 tests failed']
  examples:
    - '100% tests passed, 0 tests failed out of 1'
  counterexamples:
    - '100% tests passed, 1 tests failed out of 400'
