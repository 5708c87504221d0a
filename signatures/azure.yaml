# The Azure CLI and Entra ID sign-in.
- id: azure-not-logged-in
  title: The job is not signed in to Azure
  keywords: ['run ''az login''']
  pattern: '[Pp]lease run ''az login'' to (?:setup|set up) (?:an )?account'
  category: auth
  retry_helps: false
  explanation: >-
    The Azure CLI does not sign in from environment variables, and a login does not carry over between
    jobs.
  fix: >-
    Run `az login --service-principal -u "$AZURE_CLIENT_ID" --tenant "$AZURE_TENANT_ID"` with
    `--federated-token` or `-p` in this job. Terraform uses `ARM_CLIENT_ID` and its related variables
    instead, and falls back to the CLI when they are missing.
  examples:
    - 'ERROR: Please run ''az login'' to setup account.'

- id: azure-client-secret-invalid
  title: The Azure client secret is expired or wrong
  keywords: ['AADSTS7000222', 'AADSTS7000215']
  category: auth
  retry_helps: false
  explanation: >-
    Entra ID knows the application but refused its secret.
  fix: >-
    Create one with `az ad app credential reset --id APP_ID --append` (without `--append`, all its other
    secrets stop working) and store its value, not its id, in the CI variable. A federated credential
    has no secret to expire.
  examples:
    - 'AADSTS7000222: The provided client secret keys for app ''00000000-0000-0000-0000-000000000000'' are expired.'
    - 'AADSTS7000215: Invalid client secret provided.'

- id: azure-oidc-rejected
  title: No Azure federated credential matches this job's token
  keywords: ['No matching federated identity record']
  category: auth
  retry_helps: false
  explanation: >-
    Issuer, subject and audience must all match, and the subject changes with the branch, tag or
    environment.
  fix: >-
    Compare the subject in the message with `az ad app federated-credential list --id APP_ID`, letter
    case included, and add a credential for it if this ref should have access.
  examples:
    - 'AADSTS700213: No matching federated identity record found for presented assertion subject ''repo:team/app:ref:refs/heads/main''.'

- id: azure-action-denied
  title: Azure does not allow {action}
  keywords: ['does not have authorization to']
  pattern: 'does not have authorization to perform action ''(?P<action>[^'']+)'''
  category: auth
  explanation: >-
    The identity is signed in, but has no role with this action at that scope.
  fix: >-
    Check the subscription with `az account show`, then run `az role assignment create --assignee
    OBJECT_ID --role ROLE --scope SCOPE` with a role that has `{action}`. Contributor cannot assign
    roles. A new assignment takes some minutes and a fresh login.
  examples:
    - '(AuthorizationFailed) The client ''ci'' with object id ''0000'' does not have authorization to perform action ''Microsoft.Resources/subscriptions/resourcegroups/write'' over scope ''/subscriptions/0000/resourcegroups/app'' or the scope is invalid.'

- id: azure-subscription-missing
  title: The Azure identity cannot see the subscription
  keywords: ['No subscriptions found for', 'The subscription of ']
  pattern: 'No subscriptions found for |The subscription of ''[^'']*'' doesn''t exist in cloud'
  category: auth
  retry_helps: false
  explanation: >-
    An identity sees only subscriptions of its tenant in which it has a role.
  fix: >-
    Check the tenant and subscription ids against `az account list --all`, and give the identity a role
    there. For tenant-level work, log in with `--allow-no-subscriptions`.
  examples:
    - 'ERROR: No subscriptions found for 00000000-0000-0000-0000-000000000000.'
    - 'ERROR: The subscription of ''staging'' doesn''t exist in cloud ''AzureCloud''.'
