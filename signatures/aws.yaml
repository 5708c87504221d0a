# The AWS CLI and SDKs, also as Terraform reports them.
- id: aws-no-credentials
  title: The job has no AWS credentials
  keywords: ['Unable to locate credentials', 'No valid credential sources', 'NoCredentialProviders', 'load credentials from any', 'Unable to load AWS credentials']
  category: auth
  retry_helps: false
  explanation: >-
    Nothing was found in the environment, a profile, a web identity token or an instance role.
  fix: >-
    If they are CI variables, check that this branch and environment receive them: protected ones reach
    only protected refs. For OIDC, set `AWS_ROLE_ARN` and `AWS_WEB_IDENTITY_TOKEN_FILE`. `aws configure
    list` shows what is picked up.
  examples:
    - 'Unable to locate credentials. You can configure credentials by running "aws configure".'
    - 'Error: No valid credential sources found'
    - 'CredentialsProviderError: Could not load credentials from any providers'

- id: aws-credentials-invalid
  title: AWS rejected the credentials as invalid or expired
  keywords: ['security token included in the request', 'InvalidAccessKeyId', 'SignatureDoesNotMatch', '(ExpiredToken)']
  pattern: 'security token included in the request is (?:invalid|expired)|InvalidAccessKeyId|SignatureDoesNotMatch|\(ExpiredToken\)'
  category: auth
  explanation: >-
    The key was rotated or copied wrongly, or temporary credentials ran out or lack their session token.
  fix: >-
    Run `aws sts get-caller-identity` first in the job. If it fails, update the key pair, watching for
    stray blanks and a stale `AWS_SESSION_TOKEN`. If credentials expire during the job, assume the role
    later or with a longer `--duration-seconds`.
  examples:
    - 'An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid.'
    - 'An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'

- id: aws-action-denied
  title: AWS does not allow {action}
  keywords: ['is not authorized to perform']
  pattern: '(?P<principal>arn:aws[\w-]*:\S+) is not authorized to perform:? (?P<action>[\w-]+:\w+)'
  category: auth
  retry_helps: false
  explanation: >-
    The credentials are valid, but IAM does not let `{principal}` do this.
  fix: >-
    If that is the identity you meant to use, allow `{action}` on the resource in its policy. The end of
    the message names the kind of policy at fault; an explicit deny cannot be overridden by an allow.
    For `sts:AssumeRole`, the target role's trust policy must also admit it.
  examples:
    - 'An error occurred (AccessDeniedException) when calling the GetAuthorizationToken operation: User: arn:aws:iam::123456789012:user/ci is not authorized to perform: ecr:GetAuthorizationToken on resource: * because no identity-based policy allows the ecr:GetAuthorizationToken action'

- id: aws-access-denied
  title: AWS denied the {operation} call
  keywords: ['(AccessDenied', '(UnauthorizedOperation)', '(403) when calling', 'api error AccessDenied', 'api error UnauthorizedOperation']
  pattern: '\((?:AccessDenied(?:Exception)?|UnauthorizedOperation|403)\) when calling the (?P<operation>\w+)|operation error [\w -]{1,60}: (?P<operation>\w+)(?=, [^\n]{0,400}?api error (?:AccessDenied|UnauthorizedOperation)(?![^\n]*is not authorized to perform))'
  category: auth
  retry_helps: false
  explanation: >-
    An identity or resource policy does not allow the call.
  fix: >-
    Check who the job is with `aws sts get-caller-identity`, then what its policy says about
    `{operation}`. On S3, listing needs `s3:ListBucket` on the bucket and objects need `BUCKET/*`; a
    bucket policy, an ACL option or a KMS key can also deny, and a missing object gives 403 to those who
    may not list.
  examples:
    - 'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'
    - 'operation error S3: PutObject, https response error StatusCode: 403, RequestID: 0000, api error AccessDenied: Access Denied'

- id: aws-oidc-trust
  title: The AWS role does not trust this job's OIDC token
  refines: aws-access-denied
  keywords: ['perform sts:AssumeRoleWithWebIdentity']
  pattern: 'Not authorized to perform sts:AssumeRoleWithWebIdentity'
  category: auth
  retry_helps: false
  explanation: >-
    The token's claims do not meet the role's trust policy, or the role ARN is wrong.
  fix: >-
    Compare the token's `sub` and `aud` with the conditions in `aws iam get-role --role-name ROLE`.
    `sub` changes with the branch, tag or environment and is case-sensitive; wildcards need
    `StringLike`.
  examples:
    - 'An error occurred (AccessDenied) when calling the AssumeRoleWithWebIdentity operation: Not authorized to perform sts:AssumeRoleWithWebIdentity'

- id: aws-region-missing
  title: No AWS region is set
  keywords: ['You must specify a region', 'Input required and not supplied: aws-region', 'Region is missing']
  category: config
  retry_helps: false
  explanation: >-
    The job has no AWS configuration to take a region from.
  fix: >-
    Set both `AWS_REGION` and `AWS_DEFAULT_REGION`, since tools differ in which they read, or pass
    `--region`. If a variable should supply it, it is empty in this job.
  examples:
    - 'You must specify a region. You can also configure your region by running "aws configure".'

- id: aws-profile-missing
  title: AWS profile {profile} does not exist
  keywords: ['The config profile (']
  pattern: 'The config profile \((?P<profile>[^)]*)\) could not be found'
  category: config
  retry_helps: false
  explanation: >-
    `AWS_PROFILE` or `--profile` names a profile that is not in the job's `~/.aws`.
  fix: >-
    Unset `AWS_PROFILE` and drop `--profile` so that the job's own credentials are used, or create it
    with `aws configure set region REGION --profile {profile}` and give it credentials.
  examples:
    - 'The config profile (staging) could not be found'

- id: aws-ecr-repository-missing
  title: ECR repository {name} does not exist
  keywords: ['does not exist in the registry with id']
  pattern: 'The repository with name ''(?P<name>[^'']+)'' does not exist in the registry with id ''(?P<account>\d+)'''
  category: config
  retry_helps: false
  explanation: >-
    By default ECR does not create a repository on push, and each region has its own.
  fix: >-
    Check the region and the account ({account}) in the image name. If they are right, run `aws ecr
    create-repository --repository-name {name}`.
  examples:
    - 'name unknown: The repository with name ''app'' does not exist in the registry with id ''123456789012'''

- id: aws-stack-not-updatable
  title: The CloudFormation stack is in state {state}
  keywords: ['state and can not be updated']
  pattern: 'is in (?P<state>[A-Z_]+) state and can not be updated'
  category: infra
  explanation: >-
    An earlier operation on the stack is still running, or failed and left it unable to take updates.
  fix: >-
    For a state ending in `IN_PROGRESS`, wait and retry. For `UPDATE_ROLLBACK_FAILED`, run `aws
    cloudformation continue-update-rollback`. `ROLLBACK_COMPLETE` means that creation failed: read why
    in `describe-stack-events`, then delete the stack, which is the only way on and removes what it
    still owns.
  examples:
    - 'An error occurred (ValidationError) when calling the CreateChangeSet operation: Stack:arn:aws:cloudformation:eu-west-1:123456789012:stack/app/0000 is in ROLLBACK_COMPLETE state and can not be updated.'

- id: aws-wait-failed
  title: what the AWS CLI waited for did not succeed
  role: symptom
  keywords: ['Waiter ', 'Failed to create/update the stack']
  pattern: 'Waiter \w+ failed: |Failed to create/update the stack'
  explanation: >-
    The resource failed or took too long; the reason is in its events.
  fix: >-
    For a stack, find the first failed resource in `aws cloudformation describe-stack-events
    --stack-name NAME`. For ECS, read the events in `aws ecs describe-services` and `stoppedReason` in
    `aws ecs describe-tasks`.
  examples:
    - 'Waiter ServicesStable failed: Max attempts exceeded'
    - 'Failed to create/update the stack. Run the following command'

- id: aws-stack-deployed
  title: CloudFormation deployed the stack
  role: success
  keywords: ['Successfully created/updated stack']
  examples:
    - 'Successfully created/updated stack - app'
  counterexamples:
    - 'Failed to create/update the stack. Run the following command'

- id: aws-throttled
  title: AWS throttled the requests
  keywords: ['Throttling', 'RequestLimitExceeded', '(SlowDown)']
  pattern: 'Throttling(?:Exception)?(?:: Rate exceeded|\) when calling)|RequestLimitExceeded(?:: |\) when calling)|\(SlowDown\) when calling'
  category: network
  retry_helps: true
  explanation: >-
    Too many calls reached this API; most limits are shared by all callers in the account and
    region.
  fix: >-
    Retry. Let the client wait longer with `AWS_RETRY_MODE=adaptive` and `AWS_MAX_ATTEMPTS=10`, and
    make fewer calls at once, for example with a lower `-parallelism` in Terraform.
  examples:
    - 'An error occurred (ThrottlingException) when calling the DescribeTaskDefinition operation: Rate exceeded'
    - 'api error Throttling: Rate exceeded'
  counterexamples:
    - 'Throttling request took 1.04s'
