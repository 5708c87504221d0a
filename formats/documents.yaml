# yaml-language-server: $schema=../schemas/formats.schema.json
# Builders and checkers of documentation. A warning fails them only in strict mode.

- id: sphinx-message
  kind: diagnostic
  keywords: [': WARNING: ', ': ERROR: ', ': CRITICAL: ']
  start: '(?P<path>\S+\.(?:rst|md|py|ipynb))(?::docstring of [^:]+)?(?::(?P<line>\d+))?:+ (?P<level>WARNING|ERROR|CRITICAL): '
  lines_below: 0
  levels: {ERROR: warning, CRITICAL: warning}
  examples:
    - log: "/app/docs/index.rst:4: WARNING: undefined label: 'nope' [ref.ref]"
      location: /app/docs/index.rst:4
      level: warning

- id: mkdocs-warning
  kind: diagnostic
  keywords: ['^WARNING -  ']
  start: 'WARNING -  (?:Doc file ''(?P<path>[^'']+)'')?'
  level: warning
  reproduce:
    '^WARNING -  Doc file': mkdocs build --strict
  examples:
    - log: "WARNING -  Doc file 'index.md' contains a link 'nope.md', but the target is not found among documentation files."
      location: index.md
      reproduce: mkdocs build --strict

- id: markdownlint-finding
  kind: diagnostic
  keywords: [' MD0']
  start: '{path}:(?P<line>\d+)(?::\d+)?:? (?:(?P<level>error|warning) )?(?P<reason>MD\d{3}/.+)'
  lines_below: 0
  examples:
    - log: 'README.md:1 error MD041/first-line-heading/first-line-h1 First line in a file should be a top-level heading'
      location: README.md:1
      level: error

- id: codespell-finding
  kind: diagnostic
  keywords: [' ==> ']
  start: '(?P<path>[^\s:]+):(?P<line>\d+): \S+ ==> \S'
  lines_below: 0
  reproduce:
    '^(?P<file>[^\s:]+):': codespell {file}
  examples:
    - log: 'cart.py:5: teh ==> the'
      location: cart.py:5
      reproduce: codespell cart.py

- id: awesome-bot-issues
  kind: diagnostic
  keywords: ['^> Links', '^> Dupes']
  start: '> (?:Links|Dupes) ?$'
  needs: '\s+\d+\. '
  reasons: ['\s+\d+\. (?P<reason>.+)']
  visible: '> '
  examples:
    - log: "> Links \n  1. [L12] 404 https://example.com/gone"
      line: 2
  counterexamples:
    - "> Dupes \n  None ✓"

- id: reuse-missing-information
  kind: diagnostic
  keywords: ['^The following files have no ']
  start: 'The following files have no (?:copyright|licensing)'
  body: '\* '
  place: '^\* (?P<path>\S+)'
  examples:
    - log: |
        The following files have no copyright and licensing information:
        * src/clip.py
      location: src/clip.py
