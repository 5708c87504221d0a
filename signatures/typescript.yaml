# The commonest errors of the TypeScript compiler.

- id: typescript-module-not-found
  title: TypeScript cannot resolve {module}
  keywords: ['TS2307', 'TS7016']
  pattern: 'TS(?:2307: Cannot find module|7016: Could not find a declaration file for module) ''(?P<module>[^''\n]+)''(?: or its corresponding type declarations)?'
  category: dependency
  retry_helps: false
  explanation: Neither the module nor type declarations for it were found.
  fix: >-
    For a package, install `{module}` (and its `@types/` package if it ships no types), with
    devDependencies. For a path or alias, check the file name's case and `paths` in tsconfig.json.
    Workspace packages and generated code must be built first.
  examples:
    - 'src/app.ts(1,15): error TS2307: Cannot find module ''zod'' or its corresponding type declarations.'
    - 'src/app.ts(2,15): error TS2307: Cannot find module ''./config'' or its corresponding type declarations.'
    - 'src/app.ts(1,21): error TS7016: Could not find a declaration file for module ''express''.'

- id: typescript-unknown-name
  title: TypeScript does not know the name {name}
  keywords: ['Cannot find name ''']
  pattern: 'TS\d+: Cannot find name ''(?P<name>[^''\n]+)'''
  category: code
  retry_helps: false
  explanation: The name is not declared, imported or supplied by a types package.
  fix: >-
    Import or declare `{name}`. For globals such as `process` or `describe`, install `@types/node`
    or the test runner's types and list them under `types` in tsconfig.json.
  examples:
    - 'src/app.ts(1,46): error TS2304: Cannot find name ''config''.'

- id: typescript-type-mismatch
  title: A value does not have the type that is expected
  keywords: ['TS2322', 'TS2345']
  pattern: 'TS(?:2322: Type|2345: Argument of type) '''
  category: code
  retry_helps: false
  explanation: The first type in the message is what the code gives, the second what is required.
  fix: >-
    Convert or narrow the value, or correct the declaration; the last indented line of the message
    names the part that differs. If `npx tsc --noEmit` passes on your machine, run `npm ci` to get
    the job's versions of the types.
  examples:
    - 'src/app.ts(1,25): error TS2322: Type ''string'' is not assignable to type ''number''.'
    - 'src/app.ts(1,77): error TS2345: Argument of type ''string'' is not assignable to parameter of type ''number''.'

- id: typescript-missing-member
  title: The type or module has no member {name}
  keywords: ['TS2339', 'TS2551', 'TS2305']
  pattern: 'TS(?:2339|2551): Property ''(?P<name>[^''\n]+)'' does not exist|TS2305: Module ''[^''\n]+'' has no exported member ''(?P<name>[^''\n]+)'''
  category: code
  retry_helps: false
  explanation: The declaration that the compiler sees lacks this property or export.
  fix: >-
    Correct or declare `{name}`. If the type is generated, generate it again before compiling; if it
    is a library's, check that version's changelog; a newer built-in needs a higher `lib` in
    tsconfig.json.
  examples:
    - 'src/app.ts(1,41): error TS2339: Property ''email'' does not exist on type ''User''.'
    - 'src/app.ts(1,183): error TS2305: Module ''"./config"'' has no exported member ''load''.'
    - 'src/app.ts(4,8): error TS2551: Property ''emial'' does not exist on type ''User''. Did you mean ''email''?'

- id: typescript-possibly-undefined
  title: A value may be null or undefined
  keywords: [' is possibly ''']
  pattern: 'TS(?:1804[789]|253[123]): \S+ is possibly '''
  category: code
  retry_helps: false
  explanation: With `strictNullChecks`, a value that can be absent must be checked before use.
  fix: Check the value first, or use `?.` and `??` to say what happens when it is absent.
  examples:
    - 'src/app.ts(1,118): error TS18048: ''user'' is possibly ''undefined''.'
