# Security scanners: Trivy, Gitleaks, Grype and Checkov.
- id: trivy-findings
  title: Trivy reported {count} findings
  role: symptom
  keywords: ['CRITICAL: ', '(HIGH: ']
  pattern: '(?:Total|Failures): (?P<count>[1-9]\d*) \((?:UNKNOWN|LOW|MEDIUM|HIGH|CRITICAL): \d+'
  retry_helps: false
  explanation: >-
    Findings fail the job only when Trivy runs with `--exit-code`.
  fix: >-
    For vulnerabilities, upgrade to the table's fixed versions; for system packages, rebuild on a fresh
    base image with `--pull`. Record accepted findings in `.trivyignore`. `--ignore-unfixed` hides those
    with no fix yet, though they remain in the image.
  examples:
    - 'Total: 3 (HIGH: 1, CRITICAL: 2)'
    - 'Failures: 1 (HIGH: 1, CRITICAL: 0)'
  counterexamples:
    - 'Total: 0 (HIGH: 0, CRITICAL: 0)'

- id: trivy-database-download
  title: Trivy could not download its database
  role: symptom
  keywords: ['failed to download vulnerability DB']
  category: network
  explanation: >-
    Trivy fetches its database from a registry before it scans.
  fix: >-
    The end of the line gives the reason; retry a rate limit or timeout. Cache `TRIVY_CACHE_DIR` between
    jobs, and point `TRIVY_DB_REPOSITORY` at a mirror.
  examples:
    - 'init error: DB error: failed to download vulnerability DB: failed to download artifact from any source'

- id: gitleaks-secrets-found
  title: Gitleaks found {count} possible secrets
  keywords: ['leaks found: ']
  pattern: 'leaks found: (?P<count>[1-9]\d*)'
  category: code
  retry_helps: false
  explanation: >-
    Something in the scanned files or commits looks like a credential.
  fix: >-
    List them with `--verbose --redact`. Revoke a real one first: removing it in a later commit leaves
    it in the history. For a false alarm, add its fingerprint to `.gitleaksignore`.
  examples:
    - 'WRN leaks found: 2'
  counterexamples:
    - 'INF no leaks found'

- id: grype-threshold
  title: Grype found vulnerabilities at the failing severity
  keywords: ['discovered vulnerabilities at or above']
  category: dependency
  retry_helps: false
  explanation: >-
    At least one finding reaches the `--fail-on` level.
  fix: >-
    Upgrade the listed packages to their fixed versions, or rebuild on a fresh base image. Record
    accepted findings under `ignore` in `.grype.yaml`.
  examples:
    - 'ERROR discovered vulnerabilities at or above the severity threshold'

- id: checkov-checks-failed
  title: '{count} Checkov checks failed'
  keywords: ['Failed checks: ']
  pattern: 'Passed checks: \d+, Failed checks: (?P<count>[1-9]\d*)'
  category: config
  retry_helps: false
  explanation: >-
    The infrastructure code breaks policies that Checkov enforces, unless it runs with `--soft-fail`.
  fix: >-
    Each `FAILED for resource` entry below gives the check, file and lines; `--quiet --compact` shows
    only those. To accept one, add `#checkov:skip=CHECK_ID:reason` inside the resource.
  examples:
    - 'Passed checks: 83, Failed checks: 6, Skipped checks: 0'
  counterexamples:
    - 'Passed checks: 4, Failed checks: 0, Skipped checks: 0'
