# The Kubernetes API and kubectl: missing objects, credentials and RBAC, validation, admission, quota, kubeconfig.

- id: k8s-object-not-found
  title: '{kind} {name} does not exist'
  keywords: ['(NotFound): ', '.apps "', '.batch "', '.io "', 'volumeclaim']
  pattern: '(?:\(NotFound\): (?:error when \w+ "[^"\n]+": )?(?P<kind>[\w.-]+)|(?<![\w.-])(?P<kind>persistentvolumeclaims?|[A-Za-z]{1,60}\.(?:apps|batch|[a-z0-9.-]{1,60}\.io))) "(?P<name>[^"\n]+)" not found'
  category: config
  explanation: >-
    The API server has no such object in the namespace and cluster that were asked.
  fix: >-
    Look for it with `kubectl get {kind} -A | grep {name}`. If it is in another namespace, pass `-n`. If it is
    nowhere, compare `kubectl config current-context` with the cluster you meant, and check that the step
    which creates it ran first. For a clean-up, add `--ignore-not-found` to `kubectl delete`.
  examples:
    - 'Error from server (NotFound): deployments.apps "app" not found'
    - 'Error from server (NotFound): pods "app-0" not found'
    - 'failed to get source: GitRepository.source.toolkit.fluxcd.io "app" not found'
    - 'persistentvolumeclaim "data" not found'
  counterexamples:
    - 'Error: path "./chart" not found'

- id: k8s-secret-not-found
  title: Secret {name} does not exist
  refines: k8s-object-not-found
  keywords: ['ecret "', 'ecrets "']
  pattern: '\b[Ss]ecrets? "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    Something refers to a Secret that is not in its namespace.
  fix: >-
    Find out who should create `{name}`; compare with `kubectl get secret -A | grep {name}`, since a pod can
    use only Secrets of its own namespace. If an operator makes it (external-secrets, cert-manager,
    sealed-secrets), the reason is in the status of that operator's resource. Otherwise create it before the
    workload or correct the reference.
  examples:
    - 'Error: secret "db-password" not found'
    - 'Error from server (NotFound): secrets "db-password" not found'
    - 'MountVolume.SetUp failed for volume "tls" : secret "app-tls" not found'
  counterexamples:
    - 'configmap "settings" not found'

- id: k8s-configmap-not-found
  title: ConfigMap {name} does not exist
  refines: k8s-object-not-found
  keywords: ['configmap "', 'configmaps "', 'ConfigMap "']
  pattern: '\b(?:configmaps?|ConfigMap) "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    Something refers to a ConfigMap that is not in its namespace.
  fix: >-
    Compare with `kubectl get configmap -A | grep {name}`. Create it in the namespace of the workload, or
    correct the reference. A hash after the name comes from Kustomize, which rewrites only the references it
    knows in the same build. A Helm pre-install hook runs before the chart's ordinary ConfigMaps exist.
  examples:
    - 'Error: configmap "settings" not found'
    - 'Error from server (NotFound): configmaps "settings" not found'
  counterexamples:
    - 'secret "settings" not found'

- id: k8s-namespace-not-found
  title: Namespace {name} does not exist
  refines: k8s-object-not-found
  keywords: ['namespaces "']
  pattern: 'namespaces "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    An object is addressed to a namespace that nothing has created in this cluster.
  fix: >-
    If the name is right, create it first: `kubectl create namespace {name}`, `--create-namespace` for Helm,
    or the sync option `CreateNamespace=true` for Argo CD. If it should be there already, check `kubectl
    config current-context`.
  examples:
    - 'Error from server (NotFound): error when creating "app.yaml": namespaces "staging" not found'
  counterexamples:
    - 'namespaces "staging" already exists'

- id: k8s-service-account-not-found
  title: ServiceAccount {name} does not exist
  refines: k8s-object-not-found
  keywords: ['serviceaccount "', 'serviceaccounts "']
  pattern: '(?:error looking up service account \S+ )?serviceaccounts? "(?P<name>[^"\n]+)" not found'
  category: config
  explanation: >-
    No pod is admitted until the ServiceAccount that it names exists in its namespace.
  fix: >-
    Create `{name}` in the pod's namespace or correct `serviceAccountName`. A Helm or Argo CD hook runs before
    ordinary resources, so its ServiceAccount must be an earlier hook. The account `default` appears a moment
    after a new namespace does: wait for it.
  examples:
    - 'Error from server (Forbidden): pods "app" is forbidden: error looking up service account default/app: serviceaccount "app" not found'
    - 'Error from server (NotFound): serviceaccounts "app" not found'

- id: k8s-namespace-terminating
  title: Namespace {name} is being deleted
  keywords: ['because it is being terminated']
  pattern: 'unable to create new content in namespace (?P<name>\S+) because it is being terminated'
  category: infra
  explanation: >-
    The namespace accepts nothing new until its deletion has finished.
  fix: >-
    Wait with `kubectl wait --for=delete namespace/{name} --timeout=5m`, then create it again. If it stays,
    `kubectl describe namespace {name}` names the finalizers or the unavailable API that hold it. Removing
    finalizers by hand skips their clean-up and can orphan disks and load balancers.
  examples:
    - 'configmaps "app" is forbidden: unable to create new content in namespace review because it is being terminated'

- id: k8s-already-exists
  title: '{kind} {name} already exists'
  keywords: ['(AlreadyExists)', 'error: failed to create']
  pattern: '(?:\(AlreadyExists\): (?:error when creating "[^"\n]+": )?|error: failed to create \w+:? )(?P<kind>[\w.-]+) "(?P<name>[^"\n]+)" already exists'
  category: config
  retry_helps: false
  explanation: >-
    `kubectl create` fails when an earlier run has left the object behind.
  fix: >-
    Make the step repeatable: use `kubectl apply -f`, or `kubectl create ... --dry-run=client -o yaml |
    kubectl apply -f -`. If the script ignores this error on purpose, the failure is further down.
  examples:
    - 'Error from server (AlreadyExists): namespaces "staging" already exists'
    - 'error: failed to create configmap: configmaps "app" already exists'

- id: k8s-rbac-forbidden
  title: '{user} may not {verb} {resource}'
  keywords: ['forbidden: User "']
  pattern: 'forbidden: User "(?P<user>[^"\n]+)" cannot (?P<verb>\w+) (?:resource|path) "(?P<resource>[^"\n]+)"(?: in API group "[^"\n]*"(?: in the namespace "[^"\n]+"| at the cluster scope)?)?'
  category: auth
  retry_helps: false
  explanation: >-
    The API server knows who is asking, but no role bound to that identity allows the request.
  fix: >-
    First check that `{user}` is the identity you meant: a `default` ServiceAccount or `system:anonymous`
    means that the intended credentials were not picked up. Otherwise add `{verb}` on `{resource}`, in the API
    group that the message names, to a Role bound to it (a ClusterRole with a ClusterRoleBinding for "at the
    cluster scope"). See what it has with `kubectl auth can-i --list --as {user} -n NAMESPACE`.
  examples:
    - 'Error from server (Forbidden): secrets is forbidden: User "system:serviceaccount:ci:deployer" cannot list resource "secrets" in API group "" in the namespace "default"'
    - 'Error from server (Forbidden): namespaces is forbidden: User "dev" cannot create resource "namespaces" in API group "" at the cluster scope'
  counterexamples:
    - 'pods "app" is forbidden: exceeded quota: compute'

- id: k8s-rbac-escalation
  title: The deployer may not grant permissions that it lacks
  keywords: ['attempting to grant RBAC permissions']
  pattern: 'is attempting to grant RBAC permissions not currently held'
  category: auth
  retry_helps: false
  explanation: >-
    Kubernetes lets an identity create or bind a role only if it holds every permission in that role.
  fix: >-
    Give the deploying identity the rules listed after the message, or have a cluster administrator apply the
    roles separately. The verbs `escalate` and `bind` also lift the check, but let their holder grant itself
    anything.
  examples:
    - 'roles.rbac.authorization.k8s.io "app" is forbidden: user "dev" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'

- id: k8s-unauthorized
  title: The Kubernetes API rejected the credentials
  keywords: ['You must be logged in to the server', 'asked for the client to provide credentials']
  pattern: 'You must be logged in to the server(?: \([^)\n]+\))?|the server has asked for the client to provide credentials'
  category: auth
  retry_helps: false
  explanation: >-
    The token or client certificate is expired, revoked or meant for another cluster. Roles play no part yet.
  fix: >-
    Issue a new token or kubeconfig and update the CI variable that holds it; `kubectl config current-context`
    shows which entry is used. On EKS, the IAM role from `aws sts get-caller-identity` needs an access entry
    or a line in `aws-auth`.
  examples:
    - 'error: You must be logged in to the server (Unauthorized)'
    - 'error: error validating "app.yaml": error validating data: failed to download openapi: the server has asked for the client to provide credentials; if you choose to ignore these errors, turn validation off with --validate=false'

- id: k8s-no-kubeconfig
  title: No kubeconfig was found
  keywords: ['localhost:8080', 'no configuration has been provided']
  pattern: 'The connection to the server localhost:8080 was refused|"?http://localhost:8080/(?:api\?timeout=\w+|version(?:\?timeout=\w+)?|openapi/v\d\?timeout=\w+)"?: dial tcp \S+ connect: connection refused|invalid configuration: no configuration has been provided'
  category: config
  retry_helps: false
  explanation: >-
    With no kubeconfig or no current context, Kubernetes clients have no server to call and fall back to
    localhost:8080.
  fix: >-
    Point `KUBECONFIG` at the file, and select a context with `kubectl config use-context`. In GitLab the
    variable must be of type File, and a protected or environment-scoped one is missing on other branches and
    environments. With the GitLab agent, the project must be listed under `ci_access`.
  examples:
    - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
    - 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused'
    - 'couldn''t get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused'
    - 'error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
  counterexamples:
    - 'Get "http://localhost:8080/health": dial tcp 127.0.0.1:8080: connect: connection refused'

- id: k8s-api-refused
  title: The Kubernetes API at {server} refused the connection
  keywords: ['did you specify the right host or port']
  pattern: 'The connection to the server (?!localhost:8080 )(?P<server>\S+) was refused'
  category: network
  explanation: >-
    Nothing listens at the address in the kubeconfig.
  fix: >-
    Compare `{server}` with the cluster's present endpoint: a rebuilt cluster needs a new kubeconfig, and one
    copied from k3s or kind says 127.0.0.1, which inside a job is the job itself. If the address is right, the
    API server is down; try `kubectl get --raw /readyz`.
  examples:
    - 'The connection to the server 192.0.2.10:6443 was refused - did you specify the right host or port?'
  counterexamples:
    - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'

- id: k8s-context-not-found
  title: The kubeconfig has no context {name}
  keywords: ['no context exists with', 'context was not found for', ': context "']
  pattern: 'no context exists with the name: "(?P<name>[^"\n]+)"|context was not found for specified context: (?P<name>[^\s,\]]+)|(?:error|unreachable): context "(?P<name>[^"\n]+)" does not exist'
  category: config
  retry_helps: false
  explanation: >-
    The job asks for a context that its kubeconfig does not hold.
  fix: >-
    List the real names with `kubectl config get-contexts`; an empty list means that `KUBECONFIG` is unset in
    this job. A GitLab agent's context is `path/to/agent-project:agent-name`, and appears only in projects
    that the agent's `ci_access` allows.
  examples:
    - 'error: no context exists with the name: "prod"'
    - 'Error in configuration: context was not found for specified context: prod'
    - 'Error: Kubernetes cluster unreachable: context "prod" does not exist'

- id: k8s-kubeconfig-invalid
  title: The kubeconfig {file} cannot be loaded
  keywords: ['error loading config file "']
  pattern: 'error loading config file "(?P<file>[^"\n]+)": (?:yaml: |couldn''t get version/kind|illegal base64|open )[^\n]{0,100}'
  category: config
  retry_helps: false
  explanation: >-
    The file is unreadable or does not hold a kubeconfig.
  fix: >-
    Most often the CI variable is still base64-encoded or lost its line breaks: store it as a File variable,
    or write it with `echo "$VARIABLE" | base64 -d`. `KUBECONFIG` takes a path, never the content. Test with
    `kubectl config get-contexts`, which prints no credentials.
  examples:
    - 'error: error loading config file "kubeconfig": yaml: line 1: did not find expected node content'

- id: k8s-credential-plugin-missing
  title: The credential plugin {name} is not installed
  keywords: ['getting credentials: exec: executable']
  pattern: 'getting credentials: exec: executable (?P<name>\S+) not found'
  category: dependency
  retry_helps: false
  explanation: >-
    The kubeconfig gets its token from a program that is not on the job's `PATH`.
  fix: >-
    Install `{name}` in the job's image, or use a kubeconfig with a ServiceAccount token.
  examples:
    - 'Unable to connect to the server: getting credentials: exec: executable gke-gcloud-auth-plugin not found'

- id: k8s-invalid-object
  title: '{kind} {name} has an invalid {field}'
  keywords: ['" is invalid: ']
  pattern: '(?<![\w.-])(?P<kind>[A-Z][\w.-]{1,100}) "(?P<name>[^"\n]*)" is invalid: \[?(?P<field>[^\s:]+): (?:Invalid value|Required value|Unsupported value|Duplicate value|Not found|Forbidden|Too long|Too many)'
  category: config
  retry_helps: false
  explanation: >-
    The API server's validation refused the object; the rule that it breaks follows the field's name.
  fix: >-
    Correct `{field}` in the rendered manifest; an empty or odd value usually comes from an unset variable or
    chart value. `kubectl apply --dry-run=server -f FILE` repeats the check without changing anything.
  examples:
    - 'The Service "app" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
    - 'Deployment.apps "app" is invalid: spec.template.spec.containers[0].image: Required value'

- id: k8s-invalid-name
  title: '{value} is not a valid Kubernetes name or label'
  refines: k8s-invalid-object
  keywords: ['RFC 1123', 'must be no more than 63', 'DNS-1035 label']
  pattern: 'Invalid value: "(?P<value>[^"\n]*)": (?:a lowercase RFC 1123|a DNS-1035 label|must be no more than 63)'
  category: config
  retry_helps: false
  explanation: >-
    Most names allow only lower-case letters, digits and hyphens, and must start and end with a letter or
    digit. Label values and the names of Services and namespaces stop at 63 characters.
  fix: >-
    Shorten and clean the value where it is built. For a branch name use `CI_COMMIT_REF_SLUG`, cut to leave
    room for prefixes; in a chart use `| lower | trunc 63 | trimSuffix "-"`.
  examples:
    - 'The ConfigMap "App_x" is invalid: metadata.name: Invalid value: "App_x": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character'
    - 'The Service "1app" is invalid: metadata.name: Invalid value: "1app": a DNS-1035 label must consist of lower case alphanumeric characters or ''-'''
    - 'metadata.labels: Invalid value: "review-feature-add-a-login-page-with-single-sign-on-and-two-factors": must be no more than 63 characters'

- id: k8s-immutable-field
  title: An immutable field was changed
  refines: k8s-invalid-object
  keywords: ['field is immutable', 'is immutable after creation', 'pod updates may not change']
  pattern: 'field is immutable|spec is immutable after creation|pod updates may not change fields other than'
  category: config
  retry_helps: false
  explanation: >-
    The manifest changes a field that is fixed once the object exists, such as a Deployment's selector, a
    Job's template or a claim's storage class.
  fix: >-
    See the change with `kubectl diff -f FILE` and restore the old value, or replace the object. Give a Job a
    new name for each run, or delete the finished one first. Deleting a Deployment stops its pods until the
    new ones start, and deleting a PersistentVolumeClaim can destroy its data.
  examples:
    - 'The Deployment "app" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"web"}}: field is immutable'
    - 'The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests for bound claims'
    - 'The Pod "app" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`'

- id: k8s-statefulset-immutable
  title: A StatefulSet update changes a field that is fixed
  refines: k8s-invalid-object
  keywords: ['updates to statefulset spec for fields other than']
  category: config
  retry_helps: false
  explanation: >-
    Only the listed fields of a StatefulSet can change. The usual offenders are `volumeClaimTemplates` (size,
    class or labels), `selector`, `serviceName` and `podManagementPolicy`.
  fix: >-
    Compare the manifest with `kubectl get statefulset NAME -o yaml` and restore the old value. To keep the
    change, run `kubectl delete statefulset NAME --cascade=orphan`, which leaves pods and volumes in place,
    and apply again; existing claims must be resized one by one. On Kubernetes 1.22, `minReadySeconds` causes
    this even with an unchanged manifest.
  examples:
    - 'The StatefulSet "app" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'

- id: k8s-annotations-too-long
  title: The object is too large for client-side apply
  refines: k8s-invalid-object
  keywords: ['metadata.annotations: Too long']
  category: config
  retry_helps: false
  explanation: >-
    Client-side apply copies the whole object into an annotation, and annotations are limited to 256 KiB.
    Large CRDs and dashboards exceed that.
  fix: >-
    Use `kubectl apply --server-side`, or the sync option `ServerSideApply=true` in Argo CD.
  examples:
    - 'The ConfigMap "dashboards" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'

- id: k8s-unknown-field
  title: The cluster's schema has no field {field}
  keywords: ['strict decoding error', 'ValidationError(', 'field not declared in schema']
  pattern: 'strict decoding error: unknown field "(?P<field>[^"\n]+)"|ValidationError\([^)\n]+\): unknown field "(?P<field>[^"\n]+)"|(?<!\S)\.(?P<field>\S{1,300}): field not declared in schema'
  category: config
  retry_helps: false
  explanation: >-
    The manifest sets a field that is misspelt, indented under the wrong parent, or newer than the installed
    CRD or cluster.
  fix: >-
    Compare `{field}` with `kubectl explain KIND --recursive`, and move, rename or remove it. If a newer
    operator has the field, apply that release's CRDs first: `helm upgrade` does not update a chart's `crds/`
    folder. Turning validation off only drops the field silently.
  examples:
    - 'Error from server (BadRequest): error when creating "app.yaml": ConfigMap in version "v1" cannot be handled as a ConfigMap: strict decoding error: unknown field "dta"'
    - 'error validating data: ValidationError(Deployment.spec): unknown field "replica" in io.k8s.api.apps.v1.DeploymentSpec'
    - 'Error from server: failed to create typed patch object (default/app; /v1, Kind=ConfigMap): .dta: field not declared in schema'
  counterexamples:
    - 'Warning: unknown field "spec.replica"'

- id: k8s-wrong-type
  title: The value of {field} has the wrong type
  keywords: ['cannot be handled as a', 'got &value.valueUnstructured', 'invalid type for io.k8s']
  pattern: 'cannot be handled as a \w+: json: cannot unmarshal \w+ into Go struct field (?P<field>\S+) of type \S+|(?<!\S)\.(?P<field>\S{1,300}): expected [\w ()]{1,40}, got &value\.valueUnstructured|ValidationError\((?P<field>[^)\n]+)\): invalid type for'
  category: config
  retry_helps: false
  explanation: >-
    YAML reads unquoted `8080`, `true` and `no` as numbers and booleans, while environment values, labels,
    annotations and ConfigMap data must be strings.
  fix: >-
    Quote the value of `{field}` (`| quote` in a chart). If the message asks for a number, list or map
    instead, remove the quotes or mend the indentation; `kubectl explain` gives the type.
  examples:
    - 'ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal number into Go struct field ConfigMap.data of type string'
    - 'failed to create typed patch object (default/app; /v1, Kind=ConfigMap): .data.port: expected string, got &value.valueUnstructured{Value:1}'
    - 'ValidationError(Deployment.spec.replicas): invalid type for io.k8s.api.apps.v1.DeploymentSpec.replicas: got "string", expected "integer"'

- id: k8s-secret-not-base64
  title: A Secret's data is not base64
  keywords: ['as a Secret: illegal base64']
  pattern: 'cannot be handled as a Secret: illegal base64 data'
  category: config
  retry_helps: false
  explanation: >-
    Values under `data` must be base64; one is plain text or an unreplaced placeholder.
  fix: >-
    Put plain values under `stringData`, or encode them with `printf %s "$VALUE" | base64 -w0` (`| b64enc` in
    a chart).
  examples:
    - 'Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 1'

- id: k8s-kind-not-served
  title: The cluster does not serve the kind {kind}
  keywords: ['no matches for kind', 'have a resource type "']
  pattern: 'no matches for kind "(?P<kind>[^"\n]+)" in (?:version|group) "[^"\n]*"|the server doesn''t have a resource type "(?P<kind>[^"\n]+)"'
  category: dependency
  explanation: >-
    Its CRD is not installed, or does not have the version that was asked for.
  fix: >-
    Run `kubectl api-resources | grep -i {kind}`. If it is listed, use that `apiVersion`. If not, install the
    CRDs in an earlier step and wait with `kubectl wait --for=condition=Established crd/NAME`; in Flux, put
    them in a Kustomization that this one names in `dependsOn`.
  examples:
    - 'error: resource mapping not found for name: "app" namespace: "" from "app.yaml": no matches for kind "Widget" in version "example.com/v1"'
    - 'error: the server doesn''t have a resource type "widgets"'

- id: k8s-api-version-removed
  title: Kubernetes no longer serves {kind} as {version}
  refines: k8s-kind-not-served
  keywords: ['no matches for kind']
  pattern: 'no matches for kind "(?P<kind>[^"\n]+)" in version "(?P<version>(?:extensions|apps|batch|policy|autoscaling|(?:networking|rbac\.authorization|apiextensions|admissionregistration|scheduling|discovery|certificates)\.k8s\.io)/v\dbeta\d)"'
  category: config
  retry_helps: false
  explanation: >-
    The manifest uses a beta API that this cluster's release has removed.
  fix: >-
    Change `apiVersion` to the one in `kubectl api-resources | grep {kind}` and adapt the fields, or upgrade
    the chart; PodSecurityPolicy has no successor and must be dropped. If the old version is only in a stored
    Helm release, rewrite it with the `helm mapkubeapis` plugin.
  examples:
    - 'error: resource mapping not found for name: "app" namespace: "" from "app.yaml": no matches for kind "CronJob" in version "batch/v1beta1"'
  counterexamples:
    - 'no matches for kind "Widget" in version "example.com/v1beta1"'

- id: k8s-admission-denied
  title: Admission webhook {webhook} refused the object
  keywords: ['denied the request']
  pattern: 'admission webhook "(?P<webhook>[^"\n]+)" denied the request'
  category: config
  retry_helps: false
  explanation: >-
    An operator or policy engine checked the object and refused it. Its reason follows the colon, or stands on
    the next lines.
  fix: >-
    Change the manifest as the reason says, and test with `kubectl apply --dry-run=server -f FILE`. If the
    rule should not apply here, ask the owner of `{webhook}` for an exception.
  examples:
    - 'Error from server (Forbidden): error when creating "app.yaml": admission webhook "validation.gatekeeper.sh" denied the request: [required-labels] you must provide labels: {"team"}'
  counterexamples:
    - 'failed calling webhook "validation.gatekeeper.sh"'

- id: k8s-admission-policy-denied
  title: Admission policy {policy} refused the object
  refines: k8s-invalid-object
  keywords: ['ValidatingAdmissionPolicy ''']
  pattern: 'ValidatingAdmissionPolicy ''(?P<policy>[^''\n]+)'' with binding ''[^''\n]+'' denied request'
  category: config
  retry_helps: false
  explanation: >-
    The object breaks a rule that the cluster's administrators set.
  fix: >-
    Read the rule with `kubectl get validatingadmissionpolicy {policy} -o yaml`, change the manifest to meet
    it, and test with `kubectl apply --dry-run=server -f FILE`.
  examples:
    - 'deployments.apps "app" is forbidden: ValidatingAdmissionPolicy ''max-replicas'' with binding ''max-replicas'' denied request: failed expression: object.spec.replicas <= 5'

- id: k8s-pod-security-violation
  title: The pod breaks the {level} Pod Security level
  keywords: ['violates PodSecurity']
  pattern: 'violates PodSecurity "(?P<level>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    The namespace enforces a Pod Security Standard, so the pod is not created.
  fix: >-
    Set what the message lists. For `restricted` that is usually `runAsNonRoot: true`,
    `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]` and `seccompProfile.type: RuntimeDefault` in
    the `securityContext` of every container, init containers included.
  examples:
    - 'Error from server (Forbidden): pods "app" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false)'
  counterexamples:
    - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

- id: k8s-pod-security-warning
  title: Pod Security warning
  role: noise
  keywords: ['would violate PodSecurity']
  explanation: >-
    The object was accepted. Where the namespace also enforces the level, its pods are refused with a message
    of their own.
  examples:
    - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false)'

- id: k8s-webhook-unreachable
  title: The API server cannot call webhook {webhook}
  keywords: ['failed calling webhook']
  pattern: 'failed calling webhook "(?P<webhook>[^"\n]+)"(?:[^\n]{0,400}?(?:connection refused|no endpoints available for service|context deadline exceeded|i/o timeout|x509: [a-z ]+|service "[^"\n]+" not found))?'
  category: infra
  explanation: >-
    The object was never judged: the admission webhook that must see it did not answer, or its certificate is
    not trusted.
  fix: >-
    Check the pods behind the Service in the message's URL. Just after an install, wait for them with `kubectl
    rollout status` and retry. A time-out points to a firewall between the control plane and the webhook's
    port, and an x509 error to a stale `caBundle`. If the operator was uninstalled, remove its leftover entry
    in `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations`, which ends that check for
    the whole cluster.
  examples:
    - 'Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://hook.default.svc:443/?timeout=10s": service "hook" not found'
    - 'Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://hook.default.svc:443/?timeout=10s": dial tcp 10.96.0.20:443: connect: connection refused'
    - 'Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://hook.default.svc:443/?timeout=10s": no endpoints available for service "hook"'

- id: k8s-quota-exceeded
  title: ResourceQuota {quota} is used up
  keywords: ['exceeded quota: ']
  pattern: 'exceeded quota: (?P<quota>[^\s,]+), requested: '
  category: resources
  explanation: >-
    The request would take the namespace over its quota.
  fix: >-
    See the use with `kubectl describe resourcequota {quota} -n NAMESPACE`, then lower the requests, remove
    unused workloads or have the quota raised. A rolling update needs room for its extra pods; `maxSurge: 0`
    with `maxUnavailable: 1` avoids that, at the cost of one pod during the rollout.
  examples:
    - 'pods "app" is forbidden: exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=3, limited: limits.cpu=4'

- id: k8s-quota-needs-resources
  title: ResourceQuota {quota} requires requests and limits
  keywords: ['failed quota: ']
  pattern: 'failed quota: (?P<quota>[^\s:]+): must specify'
  category: config
  retry_helps: false
  explanation: >-
    A namespace with a compute quota admits only pods whose containers all state the resources that it counts.
  fix: >-
    Set the listed `resources` on every container, sidecars and init containers included, or add a LimitRange
    with defaults to the namespace.
  examples:
    - 'Error from server (Forbidden): pods "app" is forbidden: failed quota: compute: must specify limits.cpu for: app'

- id: k8s-update-conflict
  title: '{name} changed while it was being updated'
  keywords: ['the object has been modified; please apply']
  pattern: '(?:Error from server \(Conflict\)|(?:UPGRADE|INSTALLATION) FAILED): [^\n]{0,300}?Operation cannot be fulfilled on \S+ "(?P<name>[^"\n]+)": the object has been modified'
  category: infra
  retry_helps: true
  explanation: >-
    Another writer updated the object between the read and the write.
  fix: >-
    Retry. If it fails every time, the manifest was exported from a cluster: remove `metadata.resourceVersion`
    from it and use `kubectl apply`.
  examples:
    - 'Error from server (Conflict): error when replacing "app.yaml": Operation cannot be fulfilled on configmaps "app": the object has been modified; please apply your changes to the latest version and try again'
    - 'Error: UPGRADE FAILED: cannot patch "app" with kind Deployment: Operation cannot be fulfilled on deployments.apps "app": the object has been modified; please apply your changes to the latest version and try again'

- id: k8s-field-manager-conflict
  title: Server-side apply conflicts with {manager}
  keywords: ['Apply failed with ']
  pattern: 'Apply failed with \d+ conflicts?: conflicts? with "(?P<manager>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    Another field manager owns a field that this manifest sets to a different value.
  fix: >-
    If `{manager}` should keep the field, as an autoscaler keeps `replicas`, remove it from the manifest. If
    the manifest should win, apply with `--force-conflicts`, which overwrites the other value.
  examples:
    - 'error: Apply failed with 1 conflict: conflict with "helm": .data.mode'

- id: k8s-yaml-syntax
  title: A manifest is not valid YAML
  keywords: ['error converting YAML to JSON', 'MalformedYAMLError']
  pattern: '(?:error converting YAML to JSON|MalformedYAMLError): yaml: [^\n]{1,80}'
  category: config
  retry_helps: false
  explanation: >-
    The parser stopped at the line given, counted from the start of that YAML document; the mistake is often
    just above it.
  fix: >-
    Look there for wrong indentation, a tab, or an unquoted value with `: `, `{` or `*`. If the file passes
    through `envsubst` or `sed`, read the result, since an empty or multi-line value breaks it. `yamllint
    FILE` finds the place.
  examples:
    - 'error: error parsing app.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'
    - 'Error: accumulating resources: accumulating resources from ''app.yaml'': MalformedYAMLError: yaml: line 2: mapping values are not allowed in this context in File: app.yaml'

- id: k8s-not-a-manifest
  title: kubectl was given no Kubernetes object
  keywords: ['apiVersion not set', 'kind not set', 'no objects passed to', 'Object ''Kind'' is missing']
  pattern: 'error validating data: \[?(?:apiVersion|kind) not set|no objects passed to (?:apply|create)|Object ''Kind'' is missing'
  category: config
  retry_helps: false
  explanation: >-
    The input is empty, or a document in it lacks `apiVersion` or `kind`.
  fix: >-
    After a pipe, the command before it failed or rendered nothing: read its error and add `set -o pipefail`.
    With a folder, move out values files and other YAML that is no manifest, and use `kubectl apply -k` for a
    kustomization.
  examples:
    - 'error: error validating "values.yaml": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false'
    - 'error: no objects passed to apply'
    - 'error: unable to decode "values.yaml": Object ''Kind'' is missing in ''{"replicas":1}'''

- id: k8s-manifest-path-missing
  title: kubectl cannot find {path}
  keywords: ['error: the path "']
  pattern: 'error: the path "(?P<path>[^"\n]+)" does not exist'
  category: config
  retry_helps: false
  explanation: >-
    The file or folder given to `-f` is not in the job's working directory.
  fix: >-
    Check the spelling and case of `{path}` with `ls`. If an earlier job generates it, pass it on as an
    artifact.
  examples:
    - 'error: the path "deploy/app.yaml" does not exist'

- id: k8s-etcd-unavailable
  title: The cluster's etcd did not answer in time
  keywords: ['etcdserver: request timed out', 'etcdserver: leader changed']
  category: infra
  retry_helps: true
  explanation: >-
    The API server's store was overloaded or electing a leader, as happens during a control-plane upgrade.
  fix: >-
    Retry. If it recurs, have the cluster's owner check `kubectl get --raw '/readyz?verbose'` and the latency
    of etcd's disks.
  examples:
    - 'Error from server: etcdserver: request timed out'
    - 'Error from server: etcdserver: leader changed'

- id: k8s-aggregated-api-down
  title: The API {api} is registered but does not answer
  keywords: ['complete list of server APIs']
  pattern: 'unable to retrieve the complete list of server APIs: (?P<api>[^\s:]+): (?:the server is currently unable to handle the request|stale GroupVersion discovery)'
  category: infra
  explanation: >-
    Discovery fails because the service behind an aggregated API, often metrics-server, is down.
  fix: >-
    Find it with `kubectl get apiservice | grep False` and repair the pods behind it. If that add-on was
    uninstalled, delete its leftover APIService.
  examples:
    - 'unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'

- id: k8s-last-applied-warning
  title: Missing last-applied-configuration annotation
  role: noise
  keywords: ['is missing the kubectl.kubernetes.io/last-applied']
  explanation: >-
    The object was created without `kubectl apply`; the annotation is added and the apply goes on.
  examples:
    - 'Warning: resource roles/app is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. The missing annotation will be patched automatically.'

- id: k8s-nothing-listed
  title: kubectl had nothing to list
  role: noise
  keywords: ['No resources found']
  explanation: An empty list is no error, and `kubectl get` exits with 0.
  examples:
    - 'No resources found in app namespace.'

- id: k8s-port-forward-closed
  title: A forwarded connection was closed
  role: noise
  keywords: ['error copying from local connection to remote stream', 'error copying from remote stream to local connection']
  explanation: A client hung up on `kubectl port-forward`, which goes on serving the others.
  examples:
    - 'error copying from local connection to remote stream: read tcp4 127.0.0.1:8080->127.0.0.1:51234: read: connection reset by peer'

- id: k8s-object-too-large
  title: An object is larger than Kubernetes stores
  refines: k8s-invalid-object
  keywords: [' 1048576 ', 'entity too large: limit is']
  pattern: 'Too long: (?:must have at most|may not be more than) 1048576 |Request entity too large: limit is \d+'
  category: config
  retry_helps: false
  explanation: >-
    A Secret or ConfigMap holds 1 MiB at most. Helm keeps the whole chart of a release in one
    Secret.
  fix: >-
    For a Secret named `sh.helm.release...`, list stray archives, binaries and `.git` in the chart's
    `.helmignore`, or split the chart. Otherwise move the large data into an image or a volume.
  examples:
    - 'Error: create: failed to create: Secret "sh.helm.release.v1.app.v1" is invalid: data: Too long: must have at most 1048576 bytes'
    - 'Error: create: failed to create: Request entity too large: limit is 3145728'

- id: k8s-api-overloaded
  title: The Kubernetes API could not serve the request
  keywords: ['unable to return a response in the time', 'has received too many requests', '(ServiceUnavailable): the server']
  category: infra
  retry_helps: true
  explanation: The API server, or an add-on API behind it, was overloaded or restarting.
  fix: >-
    Retry. If it recurs, check `kubectl get --raw '/readyz?verbose'`, and `kubectl get apiservice |
    grep False` for an add-on that is down.
  examples:
    - 'Error from server (Timeout): the server was unable to return a response in the time allotted, but may still be processing the request'
    - 'Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later'
    - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
