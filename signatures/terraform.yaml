# Terraform and OpenTofu. Errors of the cloud APIs are in aws.yaml, gcloud.yaml and azure.yaml.
- id: terraform-state-locked
  title: The Terraform state is locked
  keywords: ['Error acquiring the state lock']
  pattern: 'Error acquiring the state lock(?![\s\S]{0,600}?(?:AccessDenied|requires auth|invalid auth|ResourceNotFound))'
  category: infra
  retry_helps: true
  explanation: >-
    Another run holds the lock, or a canceled one never released it. `Lock Info` says who took it and
    when.
  fix: >-
    Retry when that run ends, and queue runs with `resource_group` or `-lock-timeout=10m`. If the holder
    is dead, run `terraform force-unlock` with the ID from `Lock Info`; doing so while it still runs can
    corrupt the state.
  examples:
    - 'Error: Error acquiring the state lock'
  counterexamples:
    - 'Acquiring state lock. This may take a few moments...'

- id: terraform-http-backend-auth
  title: The HTTP state backend refused Terraform's credentials
  keywords: ['HTTP remote state endpoint']
  pattern: 'HTTP remote state endpoint (?:requires|invalid) auth'
  category: auth
  retry_helps: false
  explanation: >-
    The state server, usually GitLab, answered 401 or 403.
  fix: >-
    Set `TF_HTTP_USERNAME=gitlab-ci-token` and `TF_HTTP_PASSWORD=$CI_JOB_TOKEN` in each job. Do not pass
    the token with `-backend-config`: it is saved in the plan and has expired by the apply job. Locking
    and writing state need the Maintainer role.
  examples:
    - 'Error refreshing state: HTTP remote state endpoint requires auth'

- id: terraform-init-required
  title: Terraform needs terraform init in this directory
  keywords: ['Backend initialization required', 'Module not installed', 'Required plugins are not installed']
  pattern: 'Backend initialization required|(?<!(?<!\bError): |\w )Module not installed(?! *\S)|Required plugins are not installed'
  category: config
  retry_helps: false
  explanation: >-
    The `.terraform` directory is missing or older than the configuration. Each job starts without it.
  fix: >-
    Run `terraform init -input=false` in this job, in the same directory or with the same `-chdir`. For
    `validate` alone, add `-backend=false`.
  examples:
    - 'Error: Backend initialization required, please run "terraform init"'
    - |-
      ╷
      │ Error: Module not installed
      │
      │   on main.tf line 1:
      │    1: module "network" { source = "./network" }
      ╵
  counterexamples:
    - 't/pod.t .. skipped: Module not installed'

- id: terraform-backend-changed
  title: The backend differs from the one in .terraform
  keywords: ['Backend configuration changed']
  pattern: 'Backend configuration changed(?!!)'
  category: config
  retry_helps: false
  explanation: >-
    A cached `.terraform` directory was initialized with other backend settings, often those of another
    environment.
  fix: >-
    Run `terraform init -reconfigure`, and cache only providers (`TF_PLUGIN_CACHE_DIR`). Use
    `-migrate-state` only if you mean to move the state: it can overwrite the one at the new address.
  examples:
    - 'Error: Backend configuration changed'
  counterexamples:
    - 'Backend configuration changed!'

- id: terraform-lock-file-mismatch
  title: .terraform.lock.hcl does not fit the providers in use
  keywords: ['Inconsistent dependency lock file', 'match any of the checksums', 'does not match configured version']
  category: dependency
  retry_helps: false
  explanation: >-
    The lock file is missing, pins a version that the constraints exclude, or has no checksum for this
    platform.
  fix: >-
    If the job has not run `terraform init`, add it. Otherwise run `terraform init -upgrade` after a
    change of constraints, or `terraform providers lock -platform=linux_amd64` with every platform you
    use, and commit the file. Plan and apply must use the same one. Treat a checksum that changed for no
    reason as a suspect download.
  examples:
    - 'Error: Inconsistent dependency lock file'
    - 'the cached package for registry.terraform.io/hashicorp/aws 5.40.0 (in .terraform/providers) does not match any of the checksums recorded in the dependency lock file'

- id: terraform-provider-unresolved
  title: No provider release fits the configuration
  keywords: ['no available releases match', 'does not have a provider named']
  category: dependency
  retry_helps: false
  explanation: >-
    The modules' version constraints exclude each other, or the provider's source address is wrong.
  fix: >-
    Run `terraform providers` to see what each module asks for, and align the constraints. A provider
    outside the `hashicorp` namespace needs its `source` in the `required_providers` of every module
    that uses it.
  examples:
    - 'Could not retrieve the list of available versions for provider hashicorp/aws: no available releases match the given constraints ~> 4.0, >= 5.0.0'

- id: terraform-provider-install-failed
  title: Terraform could not install a provider or module
  role: symptom
  keywords: ['Failed to query available provider', 'Failed to install provider', 'Failed to download module']
  category: dependency
  explanation: >-
    The text under this heading says whether the network, the credentials or the version is at fault.
  fix: >-
    For version constraints, run `terraform providers`. A private registry needs a `TF_TOKEN_<host>`
    variable and a Git module needs Git credentials. `TF_LOG=debug terraform init` shows each request.
  examples:
    - 'Error: Failed to query available provider packages'

- id: terraform-core-version
  title: This Terraform version is outside required_version
  keywords: ['Unsupported Terraform Core version', 'Unsupported OpenTofu Core version']
  category: dependency
  retry_helps: false
  explanation: >-
    The configuration or one of its modules does not allow the version that the job runs.
  fix: >-
    Pin the job's image to a version that the quoted `required_version` allows, or widen the constraint
    if the upgrade is intended.
  examples:
    - 'Error: Unsupported Terraform Core version'

- id: terraform-variable-unset
  title: A required Terraform variable has no value
  keywords: ['No value for required variable']
  category: config
  retry_helps: false
  explanation: >-
    The variable quoted in the message has no default, and nothing in this job sets it.
  fix: >-
    Set `TF_VAR_<name>` (the name is case-sensitive) or pass `-var-file`. If a CI variable should supply
    it, check its protection and environment scope; `*.tfvars` files are often ignored by Git.
  examples:
    - |-
      ╷
      │ Error: No value for required variable
      │
      │   on main.tf line 1:
      │    1: variable "region" {}
      │
      │ The root module input variable "region" is not set, and has no default
      ╵

- id: terraform-schema-mismatch
  title: A Terraform block does not fit its schema
  keywords: ['Unsupported argument', 'Unsupported block type', 'Missing required argument', 'Unsupported attribute']
  pattern: '(?<!(?<!\bError): |\w )(?:Unsupported (?:argument|block type|attribute)|Missing required argument)(?! *\S)'
  category: config
  retry_helps: false
  explanation: >-
    The configuration uses a name that the provider, module or object does not have, or leaves out a
    required one.
  fix: >-
    Correct the line that the message quotes. If that code has not changed, a provider or module was
    upgraded: compare the versions that `terraform init` printed with the last good run, pin them, and
    commit `.terraform.lock.hcl`.
  examples:
    - |-
      ╷
      │ Error: Unsupported argument
      │
      │   on main.tf line 2, in resource "terraform_data" "app":
      │    2:   size = 1
      │
      │ An argument named "size" is not expected here.
      ╵
    - 'Error: Missing required argument'
  counterexamples:
    - 'Missing required argument: project'
    - 'Unsupported argument type float'
    - 'error: Missing required argument'

- id: terraform-undeclared-reference
  title: Terraform code refers to an undeclared {kind}
  keywords: ['Reference to undeclared']
  pattern: 'Reference to undeclared (?P<kind>input variable|local value|resource|module)'
  category: config
  retry_helps: false
  explanation: >-
    Names are local to a module, and this module declares none by that name.
  fix: >-
    Correct the name on the quoted line, or declare the {kind} in the same directory; values cross
    modules only as variables and outputs. If it works locally, look for an uncommitted file with `git
    status --ignored`.
  examples:
    - 'Error: Reference to undeclared input variable'
    - 'Error: Reference to undeclared resource'

- id: terraform-unknown-instances
  title: Terraform cannot evaluate {argument} while planning
  keywords: ['Invalid for_each argument', 'Invalid count argument']
  pattern: 'Invalid (?P<argument>for_each|count) argument'
  category: config
  retry_helps: false
  explanation: >-
    `{argument}` must be known before apply and of the right type. Most often it depends on a resource
    that does not exist yet.
  fix: >-
    Derive it from variables or literals: for `for_each`, use a map with fixed keys and keep computed
    ids in the values. If the message complains of a list, wrap it in `toset()`.
  examples:
    - 'Error: Invalid for_each argument'

- id: terraform-plan-stale
  title: The saved Terraform plan is out of date
  keywords: ['Saved plan is stale']
  category: config
  retry_helps: false
  explanation: >-
    The state changed after the plan was made, through another pipeline or a partial apply of this one.
  fix: >-
    Run the plan job again, review it, then apply. Retrying only the apply job reuses the same plan.
  examples:
    - 'Error: Saved plan is stale'

- id: terraform-prevent-destroy
  title: The plan would destroy a protected resource
  keywords: ['Instance cannot be destroyed']
  category: config
  retry_helps: false
  explanation: >-
    The resource has `lifecycle.prevent_destroy`, and the plan deletes or replaces it.
  fix: >-
    Look for `forces replacement` in the plan and undo that change; if only its key or address changed,
    add a `moved` block. Remove `prevent_destroy` only if losing the resource and its data is intended.
  examples:
    - 'Error: Instance cannot be destroyed'

- id: terraform-resource-exists
  title: The resource exists but is not in the Terraform state
  keywords: ['already exists - to be managed', 'EntityAlreadyExists', 'BucketAlreadyOwnedByYou', 'googleapi: Error 409']
  pattern: 'already exists - to be managed via Terraform|creating .{1,300}?(?:EntityAlreadyExists|BucketAlreadyOwnedByYou)|Error creating [^\n]{1,100}?googleapi: Error 409: [^\n]{0,300}?(?:[Aa]lready exists|already own)'
  category: config
  retry_helps: false
  explanation: >-
    Something with this name was created by hand, from another state, or by an apply that died before
    saving.
  fix: >-
    Check with `terraform state list` that the job uses the intended backend and workspace. If it does,
    adopt the resource with an `import` block, or choose another name.
  examples:
    - 'Error: A resource with the ID "/subscriptions/0000/resourceGroups/app" already exists - to be managed via Terraform this resource needs to be imported into the State.'
    - 'Error: creating IAM Role (app): operation error IAM: CreateRole, https response error StatusCode: 409, RequestID: 0000, EntityAlreadyExists: Role with name app already exists.'
    - 'Error: Error creating Network: googleapi: Error 409: The resource ''projects/my-project/global/networks/app'' already exists, alreadyExists'

- id: terraform-succeeded
  title: Terraform finished
  role: success
  keywords: ['Apply complete!', 'Destroy complete!', 'successfully initialized!', 'Success! The configuration is valid']
  pattern: '(?:Apply|Destroy) complete! Resources: |(?:Terraform|OpenTofu) has been successfully initialized!|Success! The configuration is valid'
  examples:
    - 'Apply complete! Resources: 1 added, 0 changed, 0 destroyed.'
    - 'Success! The configuration is valid.'
  counterexamples:
    - 'terraform_data.app: Creation complete after 0s'
    - 'Plan: 1 to add, 0 to change, 0 to destroy.'
