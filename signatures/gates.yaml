# Checks that fail a job by their exit code, while their output has no word of failure.

- id: gates-django-migration-missing
  title: The models of {app} changed without a migration
  keywords: ["Migrations for '"]
  requires: ['makemigrations --check']
  pattern: 'Migrations for ''(?P<app>\w+)'':'
  category: code
  retry_helps: false
  explanation: With `--check`, Django fails if it would write the migration that it lists here.
  fix: Run `python manage.py makemigrations {app}` and commit the new file.
  seen_in: Django 5, run
  examples:
    - |-
      $ python manage.py makemigrations --check --dry-run
      Migrations for 'loans':
        loans/migrations/0002_loan_due.py

- id: gates-terraform-plan-has-changes
  title: The plan is not empty
  keywords: ['Plan: ']
  commands: ['-detailed-exitcode']
  pattern: 'Plan: .*\d+ to add, \d+ to change, \d+ to destroy'
  category: config
  retry_helps: false
  explanation: With `-detailed-exitcode`, a plan that holds any change exits with code 2.
  fix: >-
    Apply the plan if the change is meant. If someone changed the resources outside Terraform, bring
    the configuration in line. In a job that only shows the plan, let code 2 pass.
  seen_in: OpenTofu, run
  examples:
    - |-
      $ terraform plan -detailed-exitcode
      Plan: 0 to add, 1 to change, 0 to destroy.

- id: gates-pytest-all-deselected
  title: pytest's filter left no test to run
  keywords: [' deselected in ']
  pattern: '(?<!, |\d)\d+ deselected in \d'
  category: config
  retry_helps: false
  explanation: '`-m` or `-k` matched none of the tests, and pytest then exits with code 5.'
  fix: Compare the expression with `pytest --markers`, or try it with `pytest --collect-only`.
  seen_in: pytest 9, run
  examples:
    - '============================ 7 deselected in 1.08s ============================='
  counterexamples:
    - '1 failed, 3 deselected in 0.06s'

- id: gates-phpunit-risky
  title: PHPUnit counts a risky test as a failure here
  keywords: ['Risky: ']
  commands: ['--fail-on-risky']
  pattern: 'Tests: \d+, .*Risky: \d+'
  category: test
  retry_helps: false
  explanation: A test is risky if, for instance, it asserts nothing or prints output.
  fix: Give the test that is listed as risky an assertion, or remove what it prints.
  seen_in: PHPUnit 9.6, run
  examples:
    - |-
      $ phpunit --fail-on-risky tests
      Tests: 15, Assertions: 13, Skipped: 1, Risky: 1.
