# Python exceptions that have a known fix, and the tallies of unittest and tox.

- id: python-module-not-found
  title: Python cannot find the module {module}
  keywords: ['No module named']
  pattern: '(?:ModuleNotFoundError|ImportError|[Pp]ython[\d.]*(?:\.exe)?): No module named ''?(?P<module>\w+(?:\.\w+)*)'
  category: dependency
  retry_helps: false
  explanation: The interpreter that ran has no `{module}` on its import path.
  fix: >-
    If `{module}` is third-party, declare the package that provides it (the names can differ) and
    install it in this job with the same interpreter: `python -m pip install ...`. If it is your own
    code, run `pip install -e .` or set `PYTHONPATH`. If it used to work, compare `python -V` and
    `python -m pip list` with the last good run.
  examples:
    - 'ModuleNotFoundError: No module named ''yaml'''
    - '/usr/bin/python: No module named build'
    - 'ImportError: No module named requests'
  counterexamples:
    - 'SKIPPED [1] test_a.py:3: could not import ''numpy'': No module named ''numpy'''

- id: python-stdlib-module-removed
  title: This Python no longer ships {module}
  refines: python-module-not-found
  keywords: ['No module named']
  pattern: 'ModuleNotFoundError: No module named ''(?P<module>distutils|imp|cgi|pkg_resources|asyncore|imghdr|telnetlib|pipes)'''
  category: dependency
  retry_helps: false
  explanation: >-
    Python 3.12 dropped distutils, imp and asyncore and stopped putting setuptools (pkg_resources)
    into new environments; 3.13 dropped cgi, imghdr, pipes and telnetlib.
  fix: >-
    Upgrade the package that imports `{module}`, named in the last frame of the traceback. Until
    then, pin the image to the Python version that worked; for distutils and pkg_resources, `pip
    install 'setuptools<81'` is enough.
  examples:
    - 'ModuleNotFoundError: No module named ''imp'''
    - 'ModuleNotFoundError: No module named ''distutils'''
  counterexamples:
    - 'ModuleNotFoundError: No module named ''importlib_metadata'''

- id: python-cannot-import-name
  title: Python cannot import {name} from {module}
  keywords: ['cannot import name']
  pattern: 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<module>[^''\n]+)'''
  category: code
  retry_helps: false
  explanation: The module was found, but does not define that name.
  fix: >-
    If `{module}` is yours, `{name}` was renamed or moved, so update the import. If its path is
    under site-packages, the installed version does not fit the importing code: compare `pip freeze`
    with the last good run and pin it or upgrade the importer.
  examples:
    - 'ImportError: cannot import name ''load'' from ''app.config'' (/app/app/config.py)'

- id: python-dependency-api-changed
  title: The installed {module} has no {name}
  refines: python-cannot-import-name
  keywords: ['cannot import name']
  pattern: 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<module>[^''\n]+)'' \([^)\n]{0,200}?(?:site|dist)-packages'
  category: dependency
  retry_helps: false
  explanation: >-
    The importing code was written for another version of this package. An unpinned dependency has
    usually moved on.
  fix: >-
    Compare the version of `{module}` in `pip freeze` with the last good run and pin it, or upgrade
    the package that imports `{name}`. A lock file keeps this from recurring.
  examples:
    - 'ImportError: cannot import name ''url_quote'' from ''werkzeug.urls'' (/usr/local/lib/python3.11/site-packages/werkzeug/urls.py)'
  counterexamples:
    - 'ImportError: cannot import name ''load'' from ''app.config'' (/app/app/config.py)'

- id: python-circular-import
  title: Circular import of {module}
  keywords: ['partially initialized module']
  pattern: 'partially initialized module ''(?P<module>[\w.]+)'''
  category: code
  retry_helps: false
  explanation: >-
    The module was imported again while it was still being imported, so part of it did not exist
    yet.
  fix: >-
    Follow the imports in the traceback back to `{module}`, then move the shared names into a third
    module or import inside the function that needs them. A file of yours named like a library has
    the same effect.
  examples:
    - 'ImportError: cannot import name ''db'' from partially initialized module ''app.models'' (most likely due to a circular import) (/app/app/models.py)'

- id: python-syntax-error
  title: 'Python cannot parse a file: {reason}'
  keywords: ['SyntaxError: ', 'IndentationError: ', 'TabError: ']
  pattern: '(?:SyntaxError: (?=invalid (?:syntax|character|decimal)|''.'' was never closed|unmatched ''|unterminated (?:string|triple|f-string)|unexpected EOF|EOL while|f-string|Missing parentheses in call|expected '':'')|(?:Indentation|Tab)Error: )(?P<reason>[^\n]{1,100})'
  category: code
  retry_helps: false
  explanation: The file is not valid for the Python version that read it.
  fix: >-
    Correct the line shown or the one before it; `python -m py_compile FILE` checks it. If the file
    parses on your machine or belongs to a dependency, the job's Python is too old for the syntax:
    compare `python -V`.
  examples:
    - 'SyntaxError: ''('' was never closed'
    - 'IndentationError: expected an indented block after ''if'' statement on line 1'
    - 'TabError: inconsistent use of tabs and spaces in indentation'
  counterexamples:
    - 'SyntaxError: Unexpected token ''}'''

- id: python-env-var-missing
  title: '{name} is not set'
  keywords: ['KeyError: ''']
  pattern: 'KeyError: ''(?P<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+)'''
  category: config
  retry_helps: false
  explanation: >-
    A look-up of `{name}` failed; a name of this form is usually an environment variable read with
    `os.environ[...]`.
  fix: >-
    Define `{name}` in the CI/CD variables or the container's environment. If it is defined, check
    its environment scope and whether it is protected, as protected variables reach only protected
    branches and tags. If the failing line reads an ordinary dict, the key is missing from that data
    instead.
  examples:
    - 'KeyError: ''API_TOKEN'''
  counterexamples:
    - 'KeyError: ''name'''

- id: python-file-not-found
  title: Python cannot find {path}
  keywords: ['FileNotFoundError', 'can''t open file']
  pattern: 'FileNotFoundError: \[Errno 2\] No such file or directory: b?''(?P<path>[^''\n]+)''|can''t open file ''(?P<path>[^''\n]+)'': \[Errno 2\]'
  category: config
  retry_helps: false
  explanation: >-
    The path does not exist where the program ran. Relative paths start from the working directory,
    not from the script.
  fix: >-
    Check that `{path}` is committed with this exact case, or is passed on as an artifact by the job
    that makes it; run `pwd; ls -la` before the command. If the traceback goes through `subprocess`,
    it is a program to install in the image.
  examples:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''settings.yaml'''
    - 'python: can''t open file ''/app/deploy.py'': [Errno 2] No such file or directory'

- id: python-name-error
  title: The name {name} is not defined
  keywords: ['NameError: name', 'NameError: global']
  pattern: 'NameError: (?:global )?name ''(?P<name>\w+)'' is not defined'
  category: code
  retry_helps: false
  explanation: The code uses a name that nothing has imported or assigned at that point.
  fix: >-
    Import or define `{name}`, or correct its spelling. `ruff check --select F821` finds the other
    cases.
  examples:
    - 'NameError: name ''settings'' is not defined'
    - 'NameError: global name ''settings'' is not defined'

- id: python-none-value
  title: A value is unexpectedly None
  keywords: ['''NoneType'' object']
  pattern: '(?:Attribute|Type)Error: ''NoneType'' object (?:has no attribute ''\w+''|is not (?:subscriptable|iterable|callable))'
  category: code
  explanation: Something returned None and the code used it as an object.
  fix: >-
    Trace the value in the last frame back to its source, typically `dict.get`, `os.getenv`,
    `re.match` or a function without `return`. Supply what was missing there, or handle None.
  examples:
    - 'AttributeError: ''NoneType'' object has no attribute ''group'''
    - 'TypeError: ''NoneType'' object is not subscriptable'

- id: python-module-attribute-missing
  title: The module {module} has no attribute {name}
  keywords: ['AttributeError: module ''']
  pattern: 'AttributeError: module ''(?P<module>[\w.]+)'' has no attribute ''(?P<name>\w+)'''
  category: dependency
  retry_helps: false
  explanation: >-
    The code expects another version of the module, or a different module of that name was imported.
  fix: >-
    Compare the versions of `{module}` and of Python with the last good run, then pin it or update
    the caller. If it is your own module, `{name}` was renamed. `python -c "import {module};
    print({module}.__file__)"` shows whether a local file shadows it.
  examples:
    - 'AttributeError: module ''collections'' has no attribute ''Mapping'''

- id: python-call-arguments
  title: The call to {function}() does not match its signature
  keywords: ['unexpected keyword argument', ' positional argument']
  pattern: 'TypeError: (?P<function>[\w.<>]+)\(\) (?:got an unexpected keyword argument ''\w+''|takes [\w ]{1,20}? positional arguments? but|missing \d+ required positional argument)'
  category: code
  retry_helps: false
  explanation: The caller and the function disagree about its parameters.
  fix: >-
    Update the call to match the definition of `{function}`. If either side is a library, its
    version has changed: compare `pip freeze` with the last good run and pin it.
  examples:
    - 'TypeError: connect() got an unexpected keyword argument ''proxies'''
    - 'TypeError: connect() missing 1 required positional argument: ''host'''
    - 'TypeError: connect() takes 1 positional argument but 2 were given'

- id: python-json-empty-input
  title: Python was given something other than JSON
  keywords: ['Expecting value: line 1 column 1']
  category: code
  explanation: >-
    The very first character is not JSON, so the input was empty, an HTML error page or plain text.
  fix: >-
    Print the input before parsing it. For an HTTP response, call `raise_for_status()` first: the
    real fault is usually a login redirect, a 404 or a 5xx.
  examples:
    - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

- id: python-subprocess-failed
  title: a command started by Python exited with code {code}
  role: symptom
  keywords: ['returned non-zero exit status']
  pattern: 'returned non-zero exit status (?P<code>\d+)'
  explanation: The traceback only shows who started the command.
  fix: >-
    Read the command's own output above the traceback. If there is none, it was captured: print the
    exception's `stderr` and `stdout`.
  examples:
    - 'subprocess.CalledProcessError: Command ''[''false'']'' returned non-zero exit status 1.'

- id: python-unittest-failed
  title: unittest reported failing tests
  role: symptom
  keywords: ['FAILED (failures=', 'FAILED (errors=']
  category: test
  explanation: This is the closing tally of the run.
  fix: >-
    Read the first `FAIL:` or `ERROR:` block above and run that test alone with `python -m unittest
    -v MODULE.CLASS.TEST`.
  examples:
    - 'FAILED (failures=1, errors=2)'
    - 'FAILED (errors=1)'

- id: python-tox-failed
  title: a tox environment failed
  role: symptom
  keywords: ['evaluation failed :(', ': commands failed', 'InvocationError', ': FAIL code']
  pattern: 'evaluation failed :\(|ERROR: +\S+ commands failed|ERROR: InvocationError|: FAIL code \d+'
  explanation: tox repeats the exit status of a command that it ran.
  fix: Read that environment's output above the summary, and run it alone with `tox -e NAME`.
  examples:
    - 'evaluation failed :( (12.31 seconds)'
    - 'py311: FAIL code 1 (12.20=setup[8.10]+cmd[4.10] seconds)'
    - 'ERROR:   py38: commands failed'
    - 'ERROR: InvocationError for command /app/.tox/py38/bin/pytest (exited with code 1)'
