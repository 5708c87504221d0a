# gcloud and the Google Cloud client libraries.
- id: gcloud-no-credentials
  title: The job is not signed in to Google Cloud
  keywords: ['have an active account selected', 'could not find default credentials', 'default credentials were not found', 'load the default credentials']
  category: auth
  retry_helps: false
  explanation: >-
    gcloud has its own login, and client libraries and Terraform use application default credentials;
    the one needed here is missing.
  fix: >-
    For gcloud, run `gcloud auth login --cred-file=FILE` in this job. For the others, set
    `GOOGLE_APPLICATION_CREDENTIALS` to the file's path, not its content. If the file is a protected CI
    variable, this branch may not get it.
  examples:
    - 'ERROR: (gcloud.run.deploy) You do not currently have an active account selected.'
    - 'google: could not find default credentials'

- id: gcloud-permission-denied
  title: Google Cloud does not grant {permission}
  refines: network-http-403
  keywords: ['denied on resource', ''' permission for ', ' access to the Google Cloud Storage', '" permission(s) for']
  pattern: 'Permission \\?[''"](?P<permission>\w+\.\w+\.\w+)\\?[''"] denied on resource|Required ''(?P<permission>\w+\.\w+\.\w+)'' permission for |does not have (?P<permission>storage\.\w+\.\w+) access to|(?:googleapi: Error 403: )?Required "(?P<permission>\w+\.\w+\.\w+)" permission\(s\) for'
  category: auth
  retry_helps: false
  explanation: >-
    The account lacks this permission, or the resource does not exist; Google does not say which.
  fix: >-
    Check the project and resource name, and the account in `gcloud auth list`. Then grant a role that
    has `{permission}`, on the resource itself where you can. For `iam.serviceAccounts.getAccessToken`
    under workload identity federation, that is `roles/iam.workloadIdentityUser` on the service account.
  examples:
    - 'ERROR: (gcloud.artifacts.repositories.describe) PERMISSION_DENIED: Permission ''artifactregistry.repositories.get'' denied on resource (or it may not exist).'
    - 'googleapi: Error 403: Required "container.clusters.get" permission(s) for "projects/my-project/zones/europe-west1-b/clusters/app".'

- id: gcloud-api-disabled
  title: A Google Cloud API is not enabled in project {project}
  refines: network-http-403
  keywords: ['has not been used in project']
  pattern: 'has not been used in project (?P<project>[\w-]+)'
  category: config
  retry_helps: false
  explanation: >-
    Each API must be switched on in the project that the call is charged to.
  fix: >-
    Run `gcloud services enable SERVICE --project {project}`, with the service named in the message's
    link, and allow a few minutes. If that is not your target project, it is probably the one that owns
    the credentials.
  examples:
    - 'googleapi: Error 403: Compute Engine API has not been used in project 123456789012 before or it is disabled.'

- id: gcloud-oidc-rejected
  title: The workload identity provider rejects this job's token
  keywords: ['rejected by the attribute condition']
  category: auth
  retry_helps: false
  explanation: >-
    The token is valid, but its claims do not meet the provider's attribute condition.
  fix: >-
    Read `attributeCondition` in `gcloud iam workload-identity-pools providers describe`, and compare it
    with this job's project path and ref. A renamed or moved repository no longer matches.
  examples:
    - 'unauthorized_client: The given credential is rejected by the attribute condition.'

- id: gcloud-run-container-failed
  title: The Cloud Run container did not start listening
  keywords: ['failed to start and listen on the port']
  category: workload
  retry_helps: false
  explanation: >-
    The new revision crashed at start, or did not open its port in time.
  fix: >-
    Read the revision's logs at the link in the message: a crash on a missing setting is the usual
    reason. Otherwise listen on `0.0.0.0:$PORT`, not on localhost, and build the image for
    `linux/amd64`.
  examples:
    - 'ERROR: (gcloud.run.deploy) Revision ''app-00002-wuv'' is not ready and cannot serve traffic. The user-provided container failed to start and listen on the port defined provided by the PORT=8080 environment variable within the allocated timeout.'

- id: gcloud-quota-exceeded
  title: The Google Cloud quota {quota} is used up
  refines: network-http-403
  keywords: [''' exceeded. ']
  pattern: 'Quota ''(?P<quota>[A-Z][A-Z\d_]+)'' exceeded\. +Limit'
  category: resources
  explanation: >-
    The project already has as much of this resource as it may, in that region or globally.
  fix: >-
    See the use with `gcloud compute regions describe REGION` (for a global quota, `gcloud compute
    project-info describe`). Free what earlier pipelines left behind, use another region, or request
    an increase of `{quota}`.
  examples:
    - 'Error: Error creating instance: googleapi: Error 403: Quota ''CPUS'' exceeded.  Limit: 8.0 in region europe-west1.'

- id: gcloud-resource-in-use
  title: '{resource} is still used by {user}'
  keywords: ['is already being used by']
  pattern: 'resource ''(?P<resource>[^''\n]+)'' is already being used by\s+''(?P<user>[^''\n]+)'''
  category: infra
  explanation: Google Cloud deletes nothing that another resource still refers to.
  fix: >-
    Delete or detach `{user}` first. Firewall rules, forwarding rules and endpoint groups that a cluster
    made for its load balancers outlive it, so remove its Services and Ingresses before the cluster. In
    Terraform, `create_before_destroy` on the used resource lets a replacement go through.
  examples:
    - "googleapi: Error 400: The network resource 'projects/app/global/networks/main' is already being used by 'projects/app/global/firewalls/k8s-fw'"
