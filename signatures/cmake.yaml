# CMake and CTest.

- id: cmake-package-not-found
  title: CMake cannot find {name}
  keywords: ['Could NOT find ', 'package configuration file provided by']
  pattern: '(?<!-- )Could NOT find (?P<name>[\w+-]+)|(?<!-- )Could not find a package configuration file provided by(?<!CMake Warning[\s\S]{0,600})\s+"(?P<name>[^"\n]+)"'
  category: dependency
  retry_helps: false
  explanation: >-
    `find_package` did not find the package's development files, or found too old a version.
  fix: >-
    Install the development package of `{name}` (`-dev` or `-devel`) in the image, or add its
    install prefix to `CMAKE_PREFIX_PATH`.
  seen_in: CMake 3.25.1, run
  examples:
    - |-
      CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find BISON (missing: BISON_EXECUTABLE) (Required is at least
        version "9")
      Call Stack (most recent call first):
        /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:600 (_FPHSA_FAILURE_MESSAGE)
        /usr/share/cmake-3.25/Modules/FindBISON.cmake:306 (FIND_PACKAGE_HANDLE_STANDARD_ARGS)
        CMakeLists.txt:3 (find_package)


      -- Configuring incomplete, errors occurred!
      See also "/builds/app/build/CMakeFiles/CMakeOutput.log".
    - |-
      CMake Error at CMakeLists.txt:3 (find_package):
        By not providing "FindAVeryLongPackageNameForWrapping.cmake" in
        CMAKE_MODULE_PATH this project has asked CMake to find a package
        configuration file provided by "AVeryLongPackageNameForWrapping", but CMake
        did not find one.

        Could not find a package configuration file provided by
        "AVeryLongPackageNameForWrapping" with any of the following names:

          AVeryLongPackageNameForWrappingConfig.cmake
          averylongpackagenameforwrapping-config.cmake

        Add the installation prefix of "AVeryLongPackageNameForWrapping" to
        CMAKE_PREFIX_PATH or set "AVeryLongPackageNameForWrapping_DIR" to a
        directory containing one of the above files.  If
        "AVeryLongPackageNameForWrapping" provides a separate development package
        or SDK, be sure it has been installed.


      -- Configuring incomplete, errors occurred!
      See also "/builds/app/build/CMakeFiles/CMakeOutput.log".
  counterexamples:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
    - |-
      CMake Warning at CMakeLists.txt:3 (find_package):
        By not providing "FindQt9.cmake" in CMAKE_MODULE_PATH this project has
        asked CMake to find a package configuration file provided by "Qt9", but
        CMake did not find one.

        Could not find a package configuration file provided by "Qt9" with any of
        the following names:

          Qt9Config.cmake
          qt9-config.cmake

        Add the installation prefix of "Qt9" to CMAKE_PREFIX_PATH or set "Qt9_DIR"
        to a directory containing one of the above files.  If "Qt9" provides a
        separate development package or SDK, be sure it has been installed.


      -- Configuring done
      -- Generating done
      -- Build files have been written to: /builds/app/build

- id: cmake-project-too-old
  title: This CMake no longer builds projects written for versions before 3.5
  keywords: ['Compatibility with CMake < 3.5 has been removed']
  category: dependency
  retry_helps: false
  explanation: >-
    CMake 4 refuses the `cmake_minimum_required` of the file named above, which often belongs to a
    dependency.
  fix: >-
    Raise that version, or upgrade the dependency. Until then, set
    `CMAKE_POLICY_VERSION_MINIMUM=3.5` in the environment, or install `cmake<4`.
  seen_in: CMake 4
  examples:
    - |-
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.

- id: cmake-stale-cache
  title: The build folder was configured for another path or generator
  keywords: ['where CMakeCache.txt was created', 'Does not match the generator used previously']
  category: config
  retry_helps: false
  explanation: >-
    CMakeCache.txt came from the CI cache, an artifact or Git, and holds the settings of the run
    that wrote it.
  fix: >-
    Configure with `--fresh`, or delete the build folder. Cache the compiler's results with ccache
    instead of that folder.
  seen_in: CMake 3.25.1, run
  examples:
    - |-
      CMake Error: The current CMakeCache.txt directory /builds/1/app/build/CMakeCache.txt is different than the directory /builds/app/build where CMakeCache.txt was created. This may result in binaries being created in the wrong place. If you are not sure, reedit the CMakeCache.txt
    - |-
      CMake Error: Error: generator : Ninja
      Does not match the generator used previously: Unix Makefiles
      Either remove the CMakeCache.txt file and CMakeFiles directory or choose a different binary directory.

- id: cmake-no-lists-file
  title: A source folder has no CMakeLists.txt
  keywords: ['does not contain a CMakeLists.txt file', 'does not appear to contain CMakeLists.txt']
  category: config
  retry_helps: false
  explanation: The folder is an empty submodule, or not the one that was meant.
  fix: >-
    For a submodule, set `GIT_SUBMODULE_STRATEGY: recursive` on GitLab or `submodules: recursive` on
    the checkout action. Otherwise name the project's root with `-S`.
  seen_in: CMake 3.25.1, run
  examples:
    - |-
      CMake Error at CMakeLists.txt:3 (add_subdirectory):
        The source directory

          /builds/app/vendor

        does not contain a CMakeLists.txt file.


      -- Configuring incomplete, errors occurred!
      See also "/builds/app/build/CMakeFiles/CMakeOutput.log".
    - |-
      CMake Error: The source directory "/builds/app/vendor" does not appear to contain CMakeLists.txt.
      Specify --help for usage, or press the help button on the CMake GUI.

- id: cmake-optional-probe
  title: CMake's probes for optional features
  role: noise
  keywords: ['-- Could NOT find', '-- Performing Test', '-- Looking for ', '-- Check size of ']
  pattern: '-- (?:Could NOT find |Performing Test \S+ - Failed|Looking for .{1,100}? - not found|Check size of .{1,100}? - failed)'
  explanation: >-
    A status line records what is available; a missing requirement is reported as `CMake Error`.
  examples:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
    - '-- Performing Test HAVE_FLAG_WERROR - Failed'
    - '-- Looking for pthread_create in pthreads - not found'
    - '-- Check size of __int64 - failed'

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
