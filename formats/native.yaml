# yaml-language-server: $schema=../schemas/formats.schema.json
# C, C++, Swift and their build tools, test runners and sanitizers.

- id: googletest-failure
  kind: test
  keywords: [': Failure']
  start: '{path}:(?P<line>\d+): Failure$'
  until: '\[ +(?:FAILED|RUN|OK) +\]'
  heading: '\[ +RUN +\] (?P<test>\S+)'
  reasons: ['\s*\S']
  examples:
    - log: |
        [ RUN      ] Cart.Total
        cart_test.cc:12: Failure
        Expected equality of these values:
      line: 3
      test: Cart.Total
      location: cart_test.cc:12

- id: ctest-result
  kind: test-name
  keywords: ['***Failed', '***Exception', '***Timeout']
  start: '\s*\d+/\d+ Test +#\d+: (?P<test>\S+) .*\*\*\*'
  reproduce:
    '#\d+: (?P<name>[\w./-]+) ': ctest --output-on-failure -R ^{name}$
  examples:
    - log: '2/3 Test #2: total ............***Failed    0.01 sec'
      test: total
      reproduce: ctest --output-on-failure -R '^total$'

- id: linker-error
  kind: diagnostic
  keywords: ['undefined reference to', 'multiple definition of', 'ndefined symbol']
  start:
    - '.*: (?:undefined reference to|multiple definition of)'  # GNU ld
    - '.*error: undefined symbol'  # lld
    - 'Undefined symbols for architecture'  # Apple's ld
  body: '>>> '
  examples:
    - log: "main.c:(.text+0x23): undefined reference to `sqrt'"
      level: error
    - log: |
        ld.lld: error: undefined symbol: total
        >>> referenced by main.c:4
      location: main.c:4

- id: cmake-error
  kind: report
  keywords: ['CMake Error']
  start: 'CMake Error (?:at (?P<path>\S+):(?P<line>\d+) |in ).*:$'
  reasons: ['\s+\S']
  category: config
  examples:
    - log: |
        CMake Error at CMakeLists.txt:7 (add_executable):
          Cannot find source file:
      line: 2
      location: CMakeLists.txt:7

- id: cmake-warning
  kind: report
  level: warning
  keywords: ['CMake Warning at ']
  start: 'CMake Warning at (?P<path>\S+):(?P<line>\d+) .*:$'
  reasons: ['\s+\S']
  examples:
    - log: |
        CMake Warning at CMakeLists.txt:3 (find_package):
          By not providing "FindQt6.cmake" in CMAKE_MODULE_PATH this project has
      level: warning

- id: c-assertion
  kind: crash
  keywords: [': Assertion `']
  start: '\S+: {path}:(?P<line>\d+): .*: (?P<reason>Assertion `.*)'
  examples:
    - log: "cart: /src/cart.c:4: main: Assertion `used == 1' failed."
      message: Assertion `used == 1' failed.
      location: /src/cart.c:4

- id: sanitizer-report
  kind: crash
  keywords: ['Sanitizer: ']
  start: '(?:==\d+== ?)?(?:ERROR|WARNING): (?P<reason>[A-Z]\w+Sanitizer: .+?)(?: on (?:unknown )?address .*| \(pid=\d+\))?$'
  until: ['==\d+==ABORTING', '={18,}$']
  needs: '\s+#0 '
  visible: 'SUMMARY: '
  place: '^\s+#\d+ (?!.*(?:libsanitizer|compiler-rt|sysdeps)/).* {path}:(?P<line>\d+)'
  examples:
    - log: |
        ==29180==ERROR: LeakSanitizer: detected memory leaks

        Direct leak of 4 byte(s) in 1 object(s) allocated from:
            #0 0x7fe52a6b89cf in __interceptor_malloc ../../../../src/libsanitizer/asan/asan_malloc_linux.cpp:69
            #1 0x56532938316a in main /src/cart.c:1
      message: 'LeakSanitizer: detected memory leaks'
      location: /src/cart.c:1
    - log: |
        WARNING: ThreadSanitizer: data race (pid=29373)
          Read of size 4 at 0x555555558054 by main thread:
            #0 main /src/cart.c:3 (cart+0x1242)
      message: 'ThreadSanitizer: data race'
      location: /src/cart.c:3
      level: error

- id: valgrind-error
  kind: diagnostic
  keywords: ['== Invalid ', '== Mismatched free', ' uninitialised ', ' are definitely lost ']
  start: '==\d+== (?P<reason>(?:Invalid (?:read|write|free)|Mismatched free|(?:Conditional jump|Use of|Syscall param) .*uninitialised|\d.* are definitely lost in ).*)'
  body: '==\d+==  +\S'
  place: '^==\d+== +(?:at|by) 0x\w+: .* \((?!vg_){path}:(?P<line>\d+)\)$'
  examples:
    - log: |
        ==412== Invalid write of size 1
        ==412==    at 0x109157: main (cart.c:2)
      message: Invalid write of size 1
      location: cart.c:2
    - log: |
        ==412== 64 bytes in 1 blocks are definitely lost in loss record 2 of 2
        ==412==    at 0x48417B4: malloc (vg_replace_malloc.c:381)
        ==412==    by 0x109171: main (cart.c:7)
      location: cart.c:7
  counterexamples:
    - '==412== Use --track-origins=yes to see where uninitialised values come from'

- id: xctest-failure
  kind: test
  keywords: [': error: -[', ' : XCTAssert']
  start: '(?P<path>.+?):(?P<line>\d+): error: (?:-\[(?P<test>[^]]+)\]|(?P<test>\w+\.\w+)) : (?P<reason>.+)'
  examples:
    - log: '/src/CartTests.swift:7: error: -[ShopTests.CartTests testTotal] : XCTAssertEqual failed: ("5") is not equal to ("6")'
      message: 'XCTAssertEqual failed: ("5") is not equal to ("6")'
      test: ShopTests.CartTests testTotal
      location: /src/CartTests.swift:7

- id: swift-testing-issue
  kind: test
  keywords: [' recorded an issue ']
  start: '\S+ +Test (?P<test>.+?) recorded an issue (?:with .+? )?at {path}:(?P<line>\d+):\d+: (?P<reason>.+)'
  body: '↳ '
  reproduce:
    ' Test (?P<name>\w+)\(': swift test --filter {name}
  examples:
    - log: '✘ Test total() recorded an issue at CartTests.swift:9:4: Expectation failed: 5 == 6'
      message: 'Expectation failed: 5 == 6'
      location: CartTests.swift:9
      reproduce: swift test --filter total

- id: boost-test-failure
  kind: test
  keywords: ['error: in "']
  start: '{path}[(:](?P<line>\d+)\)?: (?:fatal )?error: in "(?P<test>[^"]+)": (?P<reason>.+)'
  examples:
    - log: 'cart.cpp(7): error: in "cart/total": check total() == 6 has failed [5 != 6]'
      test: cart/total
      location: cart.cpp:7

- id: autotest-failure
  kind: test-name
  keywords: [' FAILED (']
  start: ' *\d+[.:] (?P<test>.+?):? +FAILED \((?P<path>\S+\.at):(?P<line>\d+)\)$'
  examples:
    - log: '  3: sync the feed                                   FAILED (testsuite.at:14)'
      test: sync the feed
      location: testsuite.at:14

- id: check-failure
  kind: test
  keywords: [':F:', ':E:']
  start: '{path}:(?P<line>\d+):[FE]:[^:]+:(?P<test>\w+):\d+: (?P<reason>.+)'
  examples:
    - log: "cart_test.c:9:F:Core:test_total:0: Assertion 'total() == 6' failed"
      test: test_total
      location: cart_test.c:9
