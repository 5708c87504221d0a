# Argo CD: the CLI's sync and wait, hooks, the repo-server, projects, RBAC and tokens.

- id: argocd-revision-not-found
  title: Argo CD cannot find revision {revision}
  keywords: ['to a commit SHA']
  pattern: '[Uu]nable to resolve ''(?P<revision>[^''\n]+)'' to a commit SHA'
  category: config
  retry_helps: false
  explanation: >-
    The repository has no branch or tag of that name, so no manifests can be generated.
  fix: >-
    Run `git ls-remote REPO_URL {revision}` for each source and correct `targetRevision`; the branch may have
    been deleted by a merge, or never pushed. On Argo CD 2.11.0 with several sources, this also happens when
    the revisions are right: upgrade to 2.11.4 or later.
  examples:
    - 'rpc error: code = Unknown desc = Unable to resolve ''release'' to a commit SHA'
    - 'ComparisonError: Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = unable to resolve ''feature/login'' to a commit SHA'

- id: argocd-path-not-found
  title: The application's path {path} is not in the repository
  keywords: ['app path does not exist']
  pattern: '(?<!\S)(?P<path>\S{1,300}): app path does not exist'
  category: config
  retry_helps: false
  explanation: >-
    The source's `path` names no folder at the revision being synced.
  fix: >-
    Check with `git ls-tree REVISION {path}` and correct `spec.source.path`, which is relative to the
    repository's root. If the folder was pushed just now, run `argocd app get APP --hard-refresh`.
  examples:
    - 'ComparisonError: Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = deploy/prod: app path does not exist'

- id: argocd-repository-auth
  title: Argo CD cannot log in to the Git repository
  keywords: ['failed to list refs: ', 'repository not accessible', 'desc = authentication required', 'desc = repository not found']
  pattern: '(?:failed to list refs: |repository not accessible: [^\n]{0,300}?|desc = )(?:authentication required|authorization failed|repository not found|ssh: handshake failed: ssh: unable to authenticate|error creating SSH agent)(?:: HTTP Basic: Access denied)?'
  category: auth
  retry_helps: false
  explanation: >-
    The repo-server has no credentials for this URL, or the Git server refused them. "repository not
    found" can also be a wrong URL.
  fix: >-
    Run `argocd repo list --refresh hard`. Renew an expired token or key with `argocd repo add URL --upsert`
    and the new credentials. If the repository is not listed, the application's `repoURL` matches no stored
    credential: compare host, path and HTTPS against SSH.
  examples:
    - 'failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = failed to list refs: authentication required'
    - 'rpc error: code = Unknown desc = authentication required'
    - 'InvalidSpecError: repository not accessible: rpc error: code = Unknown desc = error testing repository connectivity: authorization failed'
    - 'rpc error: code = Unknown desc = repository not found'

- id: argocd-permission-denied
  title: Argo CD denied access, or the application does not exist
  keywords: ['PermissionDenied desc = permission denied']
  pattern: 'code = PermissionDenied desc = permission denied'
  category: auth
  retry_helps: false
  explanation: >-
    Argo CD gives the same answer for a missing permission and for an application that does not exist, even to
    an administrator.
  fix: >-
    Check the name with `argocd app list`; an application outside Argo CD's own namespace is `NAMESPACE/APP`.
    If it exists, test `argocd account can-i sync applications PROJECT/APP`, and grant the account `get` and
    `sync` in `argocd-rbac-cm` or in its project role.
  examples:
    - 'rpc error: code = PermissionDenied desc = permission denied'
    - 'rpc error: code = PermissionDenied desc = permission denied: applications, sync, my-project/app, sub: ci, iat: 2025-01-10T08:00:00Z'

- id: argocd-unauthenticated
  title: Argo CD rejected the token or password
  keywords: ['Unauthenticated desc = ']
  pattern: 'code = Unauthenticated desc = (?:invalid session(?:: [^\n"]{1,100})?|no session information|Invalid username or password)'
  category: auth
  retry_helps: false
  explanation: >-
    The credential is expired, revoked, wrong or absent; "no session information" means that none was sent.
  fix: >-
    Create a token with `argocd account generate-token --account NAME` (or `argocd proj role create-token
    PROJECT ROLE`) and store it in `ARGOCD_AUTH_TOKEN`. If none was sent, check that the variable reaches this
    job: a protected one is missing on unprotected branches. Tokens from `argocd login` last 24 hours by
    default.
  examples:
    - 'rpc error: code = Unauthenticated desc = invalid session: token has invalid claims: token is expired'
    - 'rpc error: code = Unauthenticated desc = no session information'
    - 'rpc error: code = Unauthenticated desc = Invalid username or password'

- id: argocd-server-unspecified
  title: The argocd CLI has no server address
  keywords: ['Argo CD server address unspecified']
  category: config
  retry_helps: false
  explanation: >-
    There is no earlier `argocd login`, no `--server` and no `ARGOCD_SERVER`.
  fix: >-
    Set `ARGOCD_SERVER` to the host name, without `https://`, along with `ARGOCD_AUTH_TOKEN`. If it is
    defined, check that it is not protected or scoped to another environment.
  examples:
    - 'Argo CD server address unspecified'

- id: argocd-operation-in-progress
  title: Another Argo CD operation is running on the application
  keywords: ['another operation is already in progress']
  category: infra
  retry_helps: true
  explanation: >-
    An application runs one operation at a time, and an automatic sync or another pipeline started first.
  fix: >-
    Run `argocd app wait APP --operation` before the sync, and give the deploy jobs one `resource_group`. If
    the operation is stuck, `argocd app terminate-op APP` ends it and may leave it half applied.
  examples:
    - 'rpc error: code = FailedPrecondition desc = another operation is already in progress'
  counterexamples:
    - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

- id: argocd-requires-pruning
  title: Resources that left Git still need pruning
  keywords: ['resources require pruning', 'ignored (requires pruning)']
  pattern: '\d+ resources require pruning|ignored \(requires pruning\)'
  category: config
  retry_helps: false
  explanation: >-
    The cluster holds resources that the manifests no longer have, and the sync was not allowed to delete
    them.
  fix: >-
    Review the rows marked `requires pruning`. If they should go, sync with `--prune`, which deletes them, and
    with a PersistentVolumeClaim or Namespace its data. To keep one, restore it in Git or annotate it with
    `argocd.argoproj.io/compare-options: IgnoreExtraneous`.
  links: [https://github.com/argoproj/argo-cd/blob/master/docs/user-guide/sync-options.md]
  examples:
    - '2 resources require pruning'
    - 'ignored (requires pruning)'

- id: argocd-not-permitted-in-project
  title: Project {project} does not allow this source, destination or kind
  keywords: ['not permitted in project', 'allowed destinations in project']
  pattern: '(?:(?:application repo|application destination|resource|namespace) [^\n]{1,300}? is not permitted|do not match any of the allowed destinations) in project ''?(?P<project>[\w.-]*\w)'
  category: config
  retry_helps: false
  explanation: >-
    An AppProject limits the repositories, clusters, namespaces and kinds that its applications may use.
  fix: >-
    Compare the application with `argocd proj get {project}`. Correct the application, or have the project's
    owner extend `sourceRepos`, `destinations` or `clusterResourceWhitelist`, whichever covers the thing
    named.
  examples:
    - 'resource :Namespace is not permitted in project my-project'
    - 'InvalidSpecError: application repo https://git.example.com/app.git is not permitted in project ''my-project'''
    - 'application destination server ''https://kubernetes.default.svc'' and namespace ''prod'' do not match any of the allowed destinations in project ''my-project'''

- id: argocd-project-not-found
  title: Argo CD project {project} does not exist
  keywords: ['referencing project ']
  pattern: 'referencing project (?P<project>\S+) which does not exist'
  category: config
  retry_helps: false
  explanation: >-
    The application's `spec.project` names no AppProject in Argo CD's namespace.
  fix: >-
    Compare `{project}` with `argocd proj list`; correct the name, or apply the AppProject before the
    application.
  examples:
    - 'InvalidSpecError: Application referencing project my-project which does not exist'

- id: argocd-cluster-not-found
  title: Cluster {name} is not registered in Argo CD
  keywords: ['no clusters with this name']
  pattern: 'there are no clusters with this name: (?P<name>[\w.:/@-]+)'
  category: config
  retry_helps: false
  explanation: >-
    The application's destination names a cluster that this Argo CD does not know.
  fix: >-
    Compare `spec.destination.name` with `argocd cluster list`, or register it with `argocd cluster add
    CONTEXT --name {name}`. Argo CD's own cluster is called `in-cluster`.
  examples:
    - 'InvalidSpecError: there are no clusters with this name: prod'

- id: argocd-crd-missing
  title: The destination cluster does not serve {kind}
  keywords: ['The Kubernetes API could not find']
  pattern: 'The Kubernetes API could not find (?:version "[^"\n]+" of )?(?P<kind>\S+) for requested resource'
  category: dependency
  retry_helps: false
  explanation: >-
    Argo CD checks every resource before it applies any, and this one's CRD, or that version of it, is not
    installed.
  fix: >-
    Install the operator or CRD for `{kind}` first, or use the `apiVersion` that `kubectl api-resources`
    shows. If an earlier wave of the same sync creates the CRD indirectly, annotate the resource with
    `argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true`.
  links: [https://github.com/argoproj/argo-cd/blob/master/docs/user-guide/sync-options.md]
  examples:
    - 'The Kubernetes API could not find example.com/Widget for requested resource default/app. Make sure the "Widget" CRD is installed on the destination cluster.'

- id: argocd-sync-window
  title: A sync window blocks the sync
  keywords: ['blocked by sync window']
  pattern: 'sync: blocked by sync window'
  category: config
  explanation: >-
    The application's project forbids syncs at this time.
  fix: >-
    See the schedule with `argocd proj windows list PROJECT` and run the job when it allows. For an urgent
    change, the project's owner can set `manualSync: true` on the window.
  examples:
    - 'rpc error: code = PermissionDenied desc = cannot sync: blocked by sync window'

- id: argocd-auto-sync-revision
  title: Automatic sync pins the application to {target}
  keywords: ['auto-sync currently set to']
  pattern: 'auto-sync currently set to (?P<target>[^\s"]+)'
  category: config
  retry_helps: false
  explanation: >-
    With automatic sync on, Argo CD refuses to sync any revision but the application's own target.
  fix: >-
    Drop `--revision`, or move the target with `argocd app set APP --revision REVISION`. To sync arbitrary
    commits from CI, turn automatic sync off for the application.
  examples:
    - 'rpc error: code = FailedPrecondition desc = Cannot sync to release: auto-sync currently set to main'

- id: argocd-app-exists
  title: The application already exists with another spec
  keywords: ['existing application spec is different']
  category: config
  retry_helps: false
  explanation: >-
    `argocd app create` does not change an existing application unless told to.
  fix: >-
    Check with `argocd app get APP` that the name is not someone else's, then add `--upsert`, which overwrites
    its spec.
  examples:
    - 'rpc error: code = InvalidArgument desc = existing application spec is different, use upsert flag to force update'

- id: argocd-manifest-generation-failed
  title: Argo CD could not generate the manifests
  role: symptom
  keywords: ['failed to generate manifest', 'Manifest generation error']
  category: config
  explanation: >-
    The repo-server could not fetch or render a source; the reason stands at the end of the message.
  fix: >-
    Run the `helm template` or `kustomize build` that the message shows, at the same revision. An error marked
    `(cached)` is replayed until you run `argocd app get APP --hard-refresh`. For `DeadlineExceeded`, check
    the load and restarts of `argocd-repo-server`.
  examples:
    - 'ComparisonError: Failed to load target state: failed to generate manifest for source 1 of 1'
    - 'rpc error: code = Unknown desc = Manifest generation error (cached): plugin sidecar failed'

- id: argocd-sync-tasks-failed
  title: some resources or hooks of the sync failed
  role: symptom
  keywords: ['one or more objects failed to apply', 'one or more synchronization tasks']
  explanation: >-
    The reason follows `reason:`, or stands in the row of the resource or hook that failed.
  fix: >-
    Run `argocd app get APP --show-operation` and read the rows marked `SyncFailed` or `Failed`. For a hook,
    read `kubectl logs job/NAME -n NAMESPACE`; the delete policy `HookFailed` removes the Job along with its
    log.
  examples:
    - 'one or more objects failed to apply'
    - 'one or more synchronization tasks completed unsuccessfully'
    - 'one or more synchronization tasks are not valid'

- id: argocd-operation-failed
  title: the Argo CD sync ended in phase {phase}
  role: symptom
  keywords: ['Operation has completed with phase']
  pattern: 'Operation has completed with phase: (?P<phase>Failed|Error)'
  fix: >-
    Read `Message:` and the failed rows in `argocd app get APP --show-operation`. `Health Status: Healthy`
    there describes what was running before.
  examples:
    - 'Operation has completed with phase: Failed'
    - 'Operation has completed with phase: Error'

- id: argocd-degraded
  title: the application became Degraded
  role: symptom
  keywords: ['to Degraded']
  pattern: 'health state has transitioned from \w+ to Degraded'
  category: workload
  explanation: >-
    The manifests were applied, but a resource failed its health check.
  fix: >-
    Find the `Degraded` resource with `argocd app get APP --output tree=detailed`, then read `kubectl
    describe` and `kubectl logs --previous` for its pods.
  examples:
    - 'application ''argocd/app'' health state has transitioned from Progressing to Degraded'
  counterexamples:
    - 'Updated health status: Degraded -> Healthy'

- id: argocd-wait-timeout
  title: argocd gave up waiting after {seconds} s
  role: symptom
  keywords: ['match desired state']
  pattern: 'timed out \((?P<seconds>\d+)s\) waiting for app "[^"\n]+" match desired state'
  category: timeout
  explanation: >-
    The application was not synced and healthy when `--timeout` ran out.
  fix: >-
    Run `argocd app get APP --show-operation`, and `kubectl describe` whatever is still `Progressing`,
    `Missing` or `OutOfSync`. Raise `--timeout` only if it turned healthy by itself later.
  examples:
    - 'timed out (300s) waiting for app "argocd/app" match desired state'

- id: argocd-grpc-web-fallback
  title: argocd fell back to gRPC-Web
  role: noise
  keywords: ['Failed to invoke grpc call. Use flag --grpc-web']
  explanation: >-
    A proxy in front of the server does not pass gRPC, so the CLI went on with gRPC-Web.
  examples:
    - 'Failed to invoke grpc call. Use flag --grpc-web in grpc calls. To avoid this warning message, use flag --grpc-web.'

- id: argocd-synced
  title: Argo CD synced the application
  role: success
  keywords: ['successfully synced']
  pattern: 'successfully synced \((?:all tasks run|no more tasks)\)|Message: +successfully synced'
  examples:
    - 'successfully synced (all tasks run)'
    - 'successfully synced (no more tasks)'
  counterexamples:
    - 'one or more synchronization tasks completed unsuccessfully'
    - 'secret successfully synced'

- id: argocd-shared-resource
  title: '{resource} belongs to two Argo CD applications'
  keywords: ['is part of applications ']
  pattern: '(?<![\w/])(?P<resource>\w{1,80}/[\w.:-]{1,253}) is part of applications (?P<first>\S+) and (?P<second>[\w./-]*\w)'
  category: config
  retry_helps: false
  explanation: >-
    Both render it, so each sync overwrites the other's. With `FailOnSharedResource=true` the sync
    fails; otherwise this is a warning.
  fix: >-
    Keep `{resource}` in only one of `{first}` and `{second}`. Before removing it from the other,
    annotate it with `argocd.argoproj.io/sync-options: Prune=false`, or that application may delete
    it.
  examples:
    - 'SharedResourceWarning: Deployment/app is part of applications argocd/app and app-copy'

- id: argocd-resource-degraded
  title: '{kind} {name} is Degraded'
  keywords: ['Sync Degraded', 'Synced Degraded']
  pattern: '(?<![\w.])(?P<kind>[A-Z]\w{1,60}) (?:[a-z0-9-]{1,63} )?(?P<name>[a-z0-9][\w.-]{0,250}) (?:Synced|OutOfSync) Degraded'
  category: workload
  explanation: The manifest was applied, but the resource fails its health check. The CLI does not print why.
  fix: >-
    Run `argocd app get APP --output tree=detailed` for the health message, then `kubectl describe {kind}
    {name}` and `kubectl logs --previous` on its pods. A crash at start, a failed probe or an image that
    cannot be pulled is the usual reason.
  examples:
    - 'apps  Deployment  shop  api  Synced  Degraded        deployment.apps/api created'
