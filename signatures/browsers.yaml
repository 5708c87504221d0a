# Browser tests: Playwright, Cypress and Chrome.

- id: playwright-browser-missing
  title: Playwright's browser or its libraries are not installed
  keywords: ['Executable doesn''t exist at', 'missing dependencies to run browsers']
  category: dependency
  retry_helps: false
  explanation: >-
    Each Playwright release needs its own browser builds, and installing the package does not fetch
    them.
  fix: >-
    Run `npx playwright install --with-deps` after installing the packages, or use the
    `mcr.microsoft.com/playwright` image whose tag is exactly the version in your lock file.
  examples:
    - 'Error: browserType.launch: Executable doesn''t exist at /root/.cache/ms-playwright/chromium-1140/chrome-linux/chrome'
    - 'Host system is missing dependencies to run browsers.'

- id: playwright-page-not-as-expected
  title: A Playwright test waited in vain for the page
  keywords: ['ms exceeded', 'expect(locator)', 'expect(page)']
  pattern: '\b(?:[Ll]ocator|[Pp]age|[Ff]rame)\.\w+: (?:Test t|T)imeout (?:of )?\d+ms exceeded|(?<=Error: |waiting for )expect\((?:locator|page)\)'
  category: test
  explanation: The element or state that the test waits for did not appear in time.
  fix: >-
    The `Call log` below says what was awaited. Run with `--trace retain-on-failure`, keep
    `test-results/` as an artifact and open it with `npx playwright show-trace`. If the page was
    only slow, use fewer `--workers` before raising the timeout.
  examples:
    - 'TimeoutError: locator.click: Timeout 30000ms exceeded.'
    - 'playwright._impl._errors.TimeoutError: Page.goto: Timeout 30000ms exceeded.'
    - 'Error: expect(locator).toBeVisible() failed'
  counterexamples:
    - 'AxiosError: timeout of 5000ms exceeded'

- id: playwright-web-server-failed
  title: the server under Playwright's webServer did not come up
  role: symptom
  keywords: ['from config.webServer']
  explanation: Playwright starts `webServer.command` and waits until its `url` answers.
  fix: >-
    Set `webServer.stdout: 'pipe'` to see the server's output, and check that `url` has the host and
    port that it listens on. If the command also builds the application, build in an earlier step or
    raise `webServer.timeout`.
  examples:
    - 'Error: Timed out waiting 60000ms from config.webServer.'

- id: cypress-binary-missing
  title: The Cypress binary is not installed
  keywords: ['but the Cypress binary is missing']
  category: dependency
  retry_helps: false
  explanation: >-
    The binary is kept outside node_modules, so a cached or copied node_modules does not bring it
    along.
  fix: >-
    Run `npx cypress install` before the tests. To cache it, set `CYPRESS_CACHE_FOLDER` to a folder
    inside the project and list that under `cache:paths`.
  examples:
    - 'The cypress npm package is installed, but the Cypress binary is missing.'

- id: cypress-retry-timeout
  title: A Cypress command gave up after {ms} ms
  keywords: ['Timed out retrying after']
  pattern: 'Timed out retrying after (?P<ms>\d+)ms'
  category: test
  explanation: The element or state that the test waits for did not appear in time.
  fix: >-
    Keep `cypress/screenshots` as an artifact and look at the page at that moment. If it was still
    loading, wait for the request with `cy.intercept` and `cy.wait` on its alias; otherwise correct
    the selector or the test data.
  examples:
    - 'AssertionError: Timed out retrying after 4000ms: Expected to find element: `#cart`, but never found it.'

- id: chrome-sandbox-as-root
  title: Chrome does not start its sandbox as root
  keywords: ['Running as root without --no-sandbox']
  category: config
  retry_helps: false
  explanation: The job runs as root, as most CI images do.
  fix: >-
    Run the job as an unprivileged user, where the runner lets the sandbox start. Or launch Chrome
    with `--no-sandbox`, which lets a hostile page reach the job's secrets: use it only on pages of
    your own.
  examples:
    - 'Running as root without --no-sandbox is not supported. See https://crbug.com/638180.'
