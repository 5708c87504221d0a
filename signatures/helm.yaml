# Helm: templates, values, repositories, dependencies, releases and hooks.

- id: helm-nil-value
  title: A chart reads {value}, whose parent is not set
  keywords: ['nil pointer evaluating']
  pattern: '(?:at <(?P<value>[^>\n]+)>: nil pointer evaluating|nil pointer evaluating interface \{\}\.(?P<value>\w+))'
  category: config
  retry_helps: false
  explanation: >-
    The template takes a key from a map that the values do not define.
  fix: >-
    Define the parent of `{value}` in `values.yaml`, or pass the values file that has it; check its spelling
    and indentation. If it is optional, guard it with `with` or `dig`. After a chart upgrade, `--reuse-values`
    hides new defaults: use `--reset-then-reuse-values`.
  examples:
    - 'Error: template: app/templates/deployment.yaml:1:10: executing "app/templates/deployment.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag'

- id: helm-required-value
  title: The chart refused its values at {location}
  keywords: ['execution error at (']
  pattern: 'execution error at \((?P<location>[^)\n]+)\):'
  category: config
  retry_helps: false
  explanation: >-
    A `required` or `fail` in the template stopped the rendering; the text after it is the chart author's.
  fix: >-
    Supply the value that the message asks for with `-f` or `--set`. If the job sets it from a variable, that
    variable is probably empty on this branch or environment.
  examples:
    - 'Error: execution error at (app/templates/deployment.yaml:1:3): image.tag is required'

- id: helm-template-syntax
  title: Template syntax error at {location}
  keywords: ['parse error at (']
  pattern: 'parse error at \((?P<location>[^)\n]+)\):'
  category: config
  retry_helps: false
  explanation: >-
    The Go template cannot be parsed.
  fix: >-
    Open `{location}`. "unexpected EOF" means a missing `end`. "function not defined" means a missing dot
    before `Values`, a Helm older than the chart needs, or braces meant for another tool, which must be
    escaped. `helm lint` repeats the check.
  examples:
    - 'Error: parse error at (app/templates/deployment.yaml:1): function "foo" not defined'
    - 'Error: parse error at (app/templates/deployment.yaml:2): unexpected EOF'

- id: helm-template-not-defined
  title: The chart has no named template {name}
  keywords: ['associated with template']
  pattern: 'no template "(?P<name>[^"\n]+)" associated with template "gotpl"'
  category: config
  retry_helps: false
  explanation: >-
    An `include` names something that no `define` provides.
  fix: >-
    Compare `{name}` with the definitions in `templates/_helpers.tpl`; renaming a chart often leaves the old
    prefix behind. If a library chart defines it, run `helm dependency build`.
  examples:
    - 'error calling include: template: no template "app.name" associated with template "gotpl"'

- id: helm-value-wrong-type
  title: A template got the wrong type at {expression}
  keywords: ['wrong type for value', '>: can''t evaluate field', 'range can''t iterate over']
  pattern: 'at <(?P<expression>[^>\n]+)>: (?:wrong type for value|can''t evaluate field|range can''t iterate over)'
  category: config
  retry_helps: false
  explanation: >-
    A value is not the string, list or map that the template expects.
  fix: >-
    Compare the value with its shape in `helm show values CHART`, and pass numeric-looking strings with
    `--set-string`. Inside `range` or `with` the dot is the current item, so write `$.Values`.
  examples:
    - 'executing "app/templates/secret.yaml" at <b64enc>: wrong type for value; expected string; got float64'
    - 'executing "app/templates/ingress.yaml" at <.Values.port>: can''t evaluate field Values in type interface {}'
    - 'executing "app/templates/ingress.yaml" at <.Values.hosts>: range can''t iterate over example.com'

- id: helm-rendered-yaml-invalid
  title: '{file} renders to invalid YAML'
  refines: k8s-yaml-syntax
  keywords: ['YAML parse error on']
  pattern: 'YAML parse error on (?P<file>[^\s:]+): error'
  category: config
  retry_helps: false
  explanation: >-
    The template ran, but its output is not a valid manifest. The line number counts the output, not the
    template.
  fix: >-
    Read the output with `helm template --debug` and the same values. Usually a `toYaml` or `include` lacks
    the right `nindent`, a trimming `-` ate a line break, or a value needs `| quote`.
  examples:
    - 'Error: YAML parse error on app/templates/deployment.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'

- id: helm-values-schema
  title: The values do not fit the chart's schema
  keywords: ['meet the specifications of the schema']
  category: config
  retry_helps: false
  explanation: >-
    The merged values break `values.schema.json`; the next lines name each key.
  fix: >-
    Correct the listed keys against `helm show values CHART --version VERSION`. After a chart upgrade, a key
    that is not allowed was probably renamed. Use `--set-string` where a number should be a string.
  examples:
    - 'Error: values don''t meet the specifications of the schema(s) in the following chart(s):'

- id: helm-dependencies-missing
  title: The chart's dependencies have not been fetched
  keywords: ['missing in charts/ directory']
  pattern: 'found in (?:Chart|requirements)\.yaml, but missing in charts/ directory'
  category: dependency
  retry_helps: false
  explanation: >-
    `Chart.yaml` lists subcharts that are not in `charts/`, which a fresh checkout usually lacks.
  fix: >-
    Run `helm dependency build CHART` first, after `helm repo add` for each HTTP repository, or pass
    `--dependency-update`.
  examples:
    - 'Error: An error occurred while checking for chart dependencies. You may need to run `helm dependency build` to fetch missing dependencies: found in Chart.yaml, but missing in charts/ directory: redis'

- id: helm-lock-out-of-date
  title: Chart.lock does not match Chart.yaml
  keywords: ['is out of sync with the dependencies file']
  category: dependency
  retry_helps: false
  explanation: >-
    The dependencies were edited without updating the lock file.
  fix: >-
    Run `helm dependency update CHART` and commit `Chart.lock`.
  examples:
    - 'Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies'

- id: helm-repo-not-added
  title: Helm does not know the repository {repo}
  keywords: [': repo ', 'no repository definition for']
  pattern: '(?:Error|FAILED): repo (?P<repo>\S+) not found|no repository definition for (?P<repo>[^\s,]*[^\s,.])'
  category: config
  retry_helps: false
  explanation: >-
    A CI job starts with no Helm repositories.
  fix: >-
    Run `helm repo add NAME URL` for `{repo}` earlier in the same job. If a local chart was meant, its folder
    is not there: Helm then reads the path as `repository/chart`.
  examples:
    - 'Error: repo example not found'
    - 'Error: no repository definition for https://charts.example.com. Please add the missing repos via ''helm repo add'''

- id: helm-chart-not-found
  title: The repository lacks chart {chart} or the wanted version
  keywords: ['chart "']
  pattern: 'chart "(?P<chart>[^"\n]+)" (?:matching [^\n]{0,60}?not found in \S+ index|(?:version "[^"\n]+" )?not found in \S+ repository)'
  category: dependency
  retry_helps: false
  explanation: >-
    The repository's index does not list that chart at that version.
  fix: >-
    Run `helm repo update` and `helm search repo {chart} --versions --devel`, and pin a version that is
    listed; `--version` is the chart's version, not the application's. If old versions have vanished, the
    publisher may have moved to an OCI registry.
  examples:
    - 'Error: chart "app" matching 9.0.0 not found in example index. (try ''helm repo update''): no chart version found for app-9.0.0'
    - 'Error: chart "app" version "9.0.0" not found in https://charts.example.com repository'

- id: helm-repo-url-wrong
  title: '{url} is not a chart repository'
  keywords: ['is not a valid chart repository']
  pattern: 'looks like "(?P<url>[^"\n]+)" is not a valid chart repository or cannot be reached: (?:failed to fetch \S+ : 404|error (?:converting YAML|unmarshaling JSON)[^\n]{0,120}|object required)'
  category: config
  retry_helps: false
  explanation: >-
    The address serves no `index.yaml`.
  fix: >-
    Take the current address from the chart's documentation and test it with `curl -I {url}/index.yaml`. An
    OCI registry is never added as a repository: install from `oci://HOST/PATH/CHART`.
  examples:
    - 'Error: looks like "https://charts.example.com/x" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/x/index.yaml : 404 File not found'
  counterexamples:
    - 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 503 Service Unavailable'

- id: helm-repo-auth
  title: The chart repository refused the credentials
  keywords: ['is not a valid chart repository']
  pattern: 'is not a valid chart repository or cannot be reached: failed to fetch \S+ : 40[13]'
  category: auth
  retry_helps: false
  explanation: >-
    The repository answered 401 or 403 for its index.
  fix: >-
    Pass a valid token with `helm repo add NAME URL --username USER --password-stdin`. For GitLab's registry
    the user is `gitlab-ci-token` with `CI_JOB_TOKEN`, and the chart's project must allow this one. A public
    bucket also answers 403 when the repository has been retired.
  examples:
    - 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 401 Unauthorized'

- id: helm-chart-path-missing
  title: There is no chart at {path}
  keywords: [': path "']
  pattern: '(?:Error|FAILED): path "(?P<path>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    The local chart's folder or archive is not in the job's working directory.
  fix: >-
    Check `{path}` with `ls`; it must hold `Chart.yaml`. If an earlier job packages the chart, pass it on as
    an artifact.
  examples:
    - 'Error: path "./chart" not found'

- id: helm-kube-version
  title: The chart needs Kubernetes {wanted}
  keywords: ['chart requires kubeVersion']
  pattern: 'chart requires kubeVersion: (?P<wanted>[^\n]{1,60}?) which is incompatible with Kubernetes'
  category: dependency
  retry_helps: false
  explanation: >-
    The cluster's version is outside the chart's `kubeVersion`.
  fix: >-
    Use a chart version that supports the cluster. Versions such as `v1.30.2-eks-1` count as pre-releases, so
    the constraint must end in `-0`. For `helm template`, pass `--kube-version`.
  examples:
    - 'Error: chart requires kubeVersion: >=1.99 which is incompatible with Kubernetes v1.34.0'

- id: helm-operation-in-progress
  title: The Helm release is locked by a pending operation
  keywords: ['another operation (install/upgrade/rollback) is in progress']
  category: infra
  explanation: >-
    Either another job is deploying this release, or one was killed midway and left it pending for good.
  fix: >-
    Run `helm history RELEASE -n NAMESPACE`. If a job is still deploying, wait, and give the jobs one
    `resource_group`. If the pending revision is old, `helm rollback RELEASE REVISION` to the last good one. A
    stuck first install must be uninstalled, which deletes its resources, claims included.
  examples:
    - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

- id: helm-no-deployed-release
  title: Release {release} has no deployed revision to upgrade
  keywords: ['has no deployed releases']
  pattern: '"(?P<release>[^"\n]+)" has no deployed releases'
  category: config
  retry_helps: false
  explanation: >-
    The release is not in this namespace, or its first install never succeeded.
  fix: >-
    Use `helm upgrade --install` and check `-n`. If `helm history {release}` shows only failed or uninstalling
    revisions, run `helm uninstall {release}` and install again; that deletes the release's resources, claims
    included.
  examples:
    - 'Error: UPGRADE FAILED: "app" has no deployed releases'

- id: helm-name-in-use
  title: A release of that name already exists
  keywords: ['a name that is still in use']
  pattern: 'cannot re-?use a name that is still in use'
  category: config
  retry_helps: false
  explanation: >-
    `helm install` refuses a name that the namespace already has, even from a failed release.
  fix: >-
    Use `helm upgrade --install`. `helm list --pending --failed --deployed -n NAMESPACE` shows the existing
    release.
  examples:
    - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'

- id: helm-resource-not-owned
  title: '{kind} {name} exists and does not belong to this release'
  keywords: ['cannot be imported into the current release', 'existing resource conflict: ']
  pattern: '(?<!\S)(?P<kind>\w{1,80}) "(?P<name>[^"\n]+)" in namespace "[^"\n]*" exists and cannot be imported into the current release|existing resource conflict: kind: (?P<kind>\w+), namespace: \S* name: (?P<name>[\w.:-]+)|existing resource conflict: namespace: ?\S* name: (?P<name>[\w.:-]+), existing_kind: \S+ Kind=(?P<kind>\w+)'
  category: config
  retry_helps: false
  explanation: >-
    The object was made by hand or by another release, and Helm will not overwrite it.
  fix: >-
    If another release owns `{name}`, rename it or turn it off in one of the charts. Otherwise adopt it with
    `--take-ownership` (Helm 3.17 and later), or set the label and annotations that the message lists;
    uninstalling the release will then delete it.
  examples:
    - 'Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "app" in namespace "default" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"'
    - 'Unable to continue with install: existing resource conflict: namespace: default, name: app, existing_kind: /v1, Kind=Service, new_kind: /v1, Kind=Service'
    - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: kind: Service, namespace: default, name: app'

- id: helm-hook-failed
  title: a {hook} hook of the Helm release failed
  role: symptom
  refines: helm-release-failed
  keywords: ['hooks failed: ', 'failed pre-install', 'failed post-install']
  pattern: '(?:(?P<hook>(?:pre|post)-(?:upgrade|rollback)) hooks failed|failed (?P<hook>(?:pre|post)-install)): (?:timed out waiting for the condition)?'
  category: workload
  explanation: >-
    A hook, usually a Job such as a migration, failed or did not finish in time.
  fix: >-
    Find it with `helm get hooks RELEASE` and read `kubectl logs job/NAME -n NAMESPACE`; if it has no pod,
    `kubectl describe job NAME` says why. The delete policy `hook-failed` removes the Job along with its log.
  examples:
    - 'Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:'
    - 'Error: INSTALLATION FAILED: failed pre-install: 1 error occurred:'
    - 'Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition'

- id: helm-wait-timeout
  title: Helm gave up waiting for the release
  role: symptom
  refines: helm-release-failed
  keywords: ['UPGRADE FAILED', 'INSTALLATION FAILED', 'due to atomic being set', 'not ready. status: ', 'resource not ready, name: ', 'Helm upgrade failed', 'Helm install failed']
  pattern: '(?:(?:UPGRADE|INSTALLATION) FAILED|due to atomic being set|Helm (?:install|upgrade) failed(?: for release \S+ with chart \S+?)?): (?:context deadline exceeded|timed out waiting for the condition|client rate limiter Wait returned an error: (?:context deadline exceeded|rate: Wait))|(?<!hooks failed: |failed p\w+-install: )resource (?:\S+ not ready\. status: InProgress|not ready, name: \S+ kind: \w+, status: InProgress)'
  category: timeout
  explanation: >-
    The resources were applied but were not ready within the time limit. Helm does not say why.
  fix: >-
    Run `kubectl get pods -n NAMESPACE` and `kubectl get events -n NAMESPACE
    --sort-by=.lastTimestamp`; after an automatic rollback only the events remain. Raise `--timeout`
    (in Flux, `spec.timeout`) only if the pods turn ready by themselves later.
  examples:
    - 'Error: UPGRADE FAILED: context deadline exceeded'
    - 'Error: INSTALLATION FAILED: timed out waiting for the condition'
    - 'Error: UPGRADE FAILED: release app failed, and has been rolled back due to atomic being set: context deadline exceeded'
    - 'Error: UPGRADE FAILED: resource Deployment/default/app not ready. status: InProgress, message: Updated: 1/2'
    - 'Error: INSTALLATION FAILED: resource not ready, name: app, kind: Deployment, status: InProgress'
    - 'Helm upgrade failed for release default/app with chart app@1.0.0: context deadline exceeded'
    - 'Helm install failed: timed out waiting for the condition'

- id: helm-release-failed
  title: the Helm install or upgrade failed
  role: symptom
  keywords: ['UPGRADE FAILED', 'INSTALLATION FAILED']
  fix: >-
    Read the reason after the last colon. `helm history RELEASE -n NAMESPACE` shows the state that the release
    was left in, and `--debug` shows the step that failed.
  examples:
    - 'Error: UPGRADE FAILED: failed to create resource'
    - 'Error: INSTALLATION FAILED: 1 error occurred:'

- id: helm-lint-failed
  title: helm lint rejected {count} of the charts
  role: symptom
  keywords: ['chart(s) linted']
  pattern: 'chart\(s\) linted, (?P<count>[1-9]\d*) chart\(s\) failed'
  category: config
  fix: >-
    Read the `[ERROR]` lines above, and with `--strict` the `[WARNING]` lines too. Lint with the values files
    that the deployment uses.
  examples:
    - 'Error: 1 chart(s) linted, 1 chart(s) failed'
  counterexamples:
    - '1 chart(s) linted, 0 chart(s) failed'

- id: helm-kubeconfig-permissions
  title: Helm's warning about the kubeconfig's permissions
  role: noise
  keywords: ['Kubernetes configuration file is']
  pattern: 'Kubernetes configuration file is (?:group|world)-readable'
  explanation: >-
    Helm goes on regardless; `chmod 600` on the file silences it.
  examples:
    - 'WARNING: Kubernetes configuration file is group-readable. This is insecure. Location: /home/app/.kube/config'

- id: helm-upgraded
  title: Helm upgraded the release
  role: success
  keywords: ['has been upgraded. Happy Helming!']
  examples:
    - 'Release "app" has been upgraded. Happy Helming!'
  counterexamples:
    - 'Rollback was a success! Happy Helming!'

- id: helm-first-install
  title: The release is new
  role: noise
  keywords: ['does not exist. Installing it now']
  explanation: '`helm upgrade --install` says this before a first install.'
  examples:
    - 'Release "app" does not exist. Installing it now.'
