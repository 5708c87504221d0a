# Node.js, its bundlers, Corepack and node-gyp.

- id: node-package-not-found
  title: Node.js cannot find the package {name}
  keywords: ['Cannot find module ''', 'Cannot find package ''', 'Can''t resolve ''', 'Rollup failed to resolve import']
  pattern: '(?:Cannot find (?:module|package)|Module not found: (?:Error: )?Can''t resolve) ''(?P<name>(?:@[\w.-]+/)?\w[\w.-]*)(?:/[^''\n]*)?''|Rollup failed to resolve import "(?P<name>(?:@[\w.-]+/)?\w[\w.-]*)'
  category: dependency
  retry_helps: false
  explanation: The package is not in node_modules where the code ran.
  fix: >-
    Check that `{name}` is in package.json and that this job installs dependencies; node_modules
    does not carry over between jobs by itself. `NODE_ENV=production` and `--omit=dev` leave out
    devDependencies. If it is a path alias, configure it for this tool too.
  examples:
    - 'Error: Cannot find module ''express'''
    - 'Error [ERR_MODULE_NOT_FOUND]: Cannot find package ''express'' imported from /app/index.mjs'
    - 'Cannot find module ''lodash'' from ''sum.test.js'''
    - 'Module not found: Error: Can''t resolve ''react-dom'''
    - '[vite]: Rollup failed to resolve import "dayjs" from "/app/src/main.ts".'
  counterexamples:
    - 'Error: Cannot find module ''./config'''

- id: node-file-not-found
  title: The import {path} leads to no file
  keywords: ['Cannot find module ''', 'Can''t resolve ''', 'Could not resolve ".']
  pattern: '(?:Cannot find module|Module not found: (?:Error: )?Can''t resolve) ''(?P<path>(?:[./]|[@~]/|[A-Z]:\\)[^''\n]*)''|Could not resolve "(?P<path>\.[^"\n]*)"'
  category: code
  retry_helps: false
  explanation: >-
    No file has that path. Linux tells upper from lower case, which macOS and Windows usually do
    not.
  fix: >-
    Compare `{path}` with `git ls-files`, letter for letter. If the file is generated, build it
    first or pass it on as an artifact. ES modules need the file extension in the import.
  examples:
    - 'Error: Cannot find module ''./config'''
    - 'Module not found: Error: Can''t resolve ''./components/Header'''
    - 'Could not resolve "./Header" from "src/App.tsx"'
  counterexamples:
    - 'Error: Cannot find module ''express'''

- id: node-native-package-missing
  title: The platform package {name} was not installed
  keywords: ['Cannot find module @rollup/']
  pattern: 'Cannot find module (?P<name>@rollup/rollup-[\w-]+)'
  category: dependency
  retry_helps: false
  explanation: >-
    The lock file or node_modules was made on another platform and lacks the optional binary for
    this one.
  fix: >-
    Do not copy node_modules between platforms. If package-lock.json lacks `{name}`, remove it and
    node_modules, run `npm install` with a current npm and commit the result; this also moves other
    packages to their newest allowed versions.
  examples:
    - 'Error: Cannot find module @rollup/rollup-linux-x64-gnu'

- id: node-heap-exhausted
  title: Node.js ran out of heap
  keywords: ['JavaScript heap out of memory']
  pattern: '(?:Allocation failed - )?JavaScript heap out of memory'
  category: resources
  explanation: The process reached V8's heap limit, which is separate from the machine's memory.
  fix: >-
    Set `NODE_OPTIONS=--max-old-space-size=4096` (in MB), staying below about three quarters of the
    job's memory. If usage keeps growing, run fewer workers or look for a leak.
  examples:
    - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'

- id: node-property-of-undefined
  title: The code reads {name} from a value that is {value}
  keywords: ['Cannot read propert', ' is not an object (evaluating', 'Cannot destructure property']
  pattern: 'Cannot read properties of (?P<value>undefined|null) \(reading ''(?P<name>[^''\n]*)''\)|Cannot read property ''(?P<name>[^''\n]*)'' of (?P<value>undefined|null)|(?P<value>undefined|null) is not an object \(evaluating ''[^''\n]*\.(?P<name>\w+)''\)|Cannot destructure property ''(?P<name>[^''\n]+)'' of ''[^\n]{1,200}?'' as it is (?P<value>undefined|null)'
  category: code
  explanation: The expression before `.{name}` has no value.
  fix: >-
    Go to the first stack frame in your own code and trace where that value comes from: often an
    unset variable, a mock that returns nothing or a missing `await`. If every frame is in
    node_modules, look for mismatched package versions with `npm ls`.
  examples:
    - 'TypeError: undefined is not an object (evaluating ''user.id'')'
    - 'TypeError: Cannot read properties of undefined (reading ''id'')'
    - 'TypeError: Cannot read property ''id'' of null'
    - 'TypeError: Cannot destructure property ''id'' of ''user'' as it is undefined.'

- id: node-not-a-function
  title: '{name} is not a function'
  keywords: ['is not a function']
  pattern: 'TypeError: (?P<name>(?:\(0 ?, )?\S{1,120}) is not a function'
  category: code
  retry_helps: false
  explanation: The code calls something that is undefined or of another type.
  fix: >-
    Check the import (default or named) and any mock of `{name}`. If it is a built-in or a library's
    method, the job's Node.js or that package has another version than the code expects.
  examples:
    - 'TypeError: items.toSorted is not a function'

- id: node-reference-error
  title: '{name} is not defined'
  keywords: ['ReferenceError: ']
  pattern: 'ReferenceError: (?P<name>[\w$]+) is not defined'
  category: code
  retry_helps: false
  explanation: The name is neither declared nor a global of this runtime.
  fix: >-
    Import or declare `{name}`. Browser globals such as `window` and `document` need the jsdom test
    environment; `fetch` needs Node.js 18 or later.
  examples:
    - 'ReferenceError: document is not defined'

- id: node-esm-commonjs-mismatch
  title: ES modules and CommonJS are mixed up
  refines: node-reference-error
  keywords: ['require() of ES Module', 'import statement outside a module', 'is not defined in ES module scope']
  category: config
  retry_helps: false
  explanation: A file written for one module system was loaded as the other.
  fix: >-
    For your own file, make `"type"` in package.json or the extension (.mjs, .cjs) match its syntax.
    If a dependency has become ESM-only, load it with `await import()`, use Node.js 22.12 or later,
    or pin its last CommonJS release. Under Jest, have it transformed (`transform`,
    `transformIgnorePatterns`).
  examples:
    - 'Error [ERR_REQUIRE_ESM]: require() of ES Module /app/lib.mjs from /app/index.cjs not supported.'
    - 'SyntaxError: Cannot use import statement outside a module'
    - 'ReferenceError: require is not defined in ES module scope, you can use import instead'

- id: node-engine-unsupported
  title: The job's Node.js or package manager has an unsupported version
  keywords: ['Not compatible with your version of node', 'is incompatible with this module', 'ERR_PNPM_UNSUPPORTED_ENGINE']
  pattern: 'npm (?:error|ERR!) (?:engine|notsup) Not compatible with your version of node|error \S+ The engine "\w+" is incompatible with this module|ERR_PNPM_UNSUPPORTED_ENGINE'
  category: dependency
  retry_helps: false
  explanation: A package's `engines` field excludes the version that is running.
  fix: >-
    Use an image with the version that the message asks for and record it in `.nvmrc`, or pin the
    package to a release that supports yours.
  examples:
    - 'npm error engine Not compatible with your version of node/npm: app@1.0.0'
    - 'error app@1.0.0: The engine "node" is incompatible with this module. Expected version ">=22". Got "20.20.2"'
    - 'ERR_PNPM_UNSUPPORTED_ENGINE  Unsupported environment (bad pnpm and/or Node.js version)'
  counterexamples:
    - 'npm WARN notsup Not compatible with your version of node/npm: pm2@6.0.13'
    - 'info fsevents@2.3.2: The platform "linux" is incompatible with this module.'

- id: node-openssl-legacy-hash
  title: A build tool uses a hash that OpenSSL 3 has disabled
  keywords: ['0308010C:digital envelope']
  category: dependency
  retry_helps: false
  explanation: Node.js 17 and later reject MD4, on which webpack 4 and older loaders rely.
  fix: >-
    Upgrade to a current webpack 5 (react-scripts 5). Until then set
    `NODE_OPTIONS=--openssl-legacy-provider` for the build only; it re-enables weak algorithms in
    that process.
  examples:
    - 'Error: error:0308010C:digital envelope routines::unsupported'

- id: node-corepack-keys-outdated
  title: Corepack does not know the registry's signing key
  keywords: ['Cannot find matching keyid']
  category: dependency
  retry_helps: false
  explanation: >-
    The npm registry changed its keys, and Corepack before 0.31.0 holds only the old one.
  fix: >-
    Run `npm install -g corepack@latest` before `corepack enable`, or move to a current Node.js
    image.
  links: [https://github.com/nodejs/corepack/issues/631]
  examples:
    - 'Internal Error: Cannot find matching keyid: {"signatures":[],"keys":[]}'

- id: node-gyp-failed
  title: node-gyp could not build a native add-on
  role: symptom
  keywords: ['gyp ERR!']
  category: dependency
  explanation: No prebuilt binary fitted this Node.js and platform, and compiling one failed.
  fix: >-
    Read the first compiler or `gyp ERR! find` message. Upgrade the package to a release that
    supports this Node.js, or install `python3`, `make` and `g++` in the image.
  examples:
    - 'gyp ERR! build error'
    - 'gyp ERR! stack Error: `make` failed with exit code: 2'

- id: node-assertion-failed
  title: An assertion failed in a JavaScript test
  keywords: ['AssertionError: expected ', '[ERR_ASSERTION]']
  pattern: 'Assert(?=ionError(?:: expected [^\n]{1,400}? to | \[ERR_ASSERTION\]))'
  category: test
  explanation: The code's result differs from what the test expects.
  fix: >-
    Run it alone: `npx vitest run -t NAME`, `npx mocha --grep NAME` or `node --test
    --test-name-pattern=NAME`. If the new behaviour is intended, update the expected value; if it
    passes alone, another test leaves state behind.
  examples:
    - 'AssertionError: expected 5 to equal 6'
    - 'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:'
  counterexamples:
    - 'AssertionError: expected call not found.'
