# Flux: sources, Kustomizations and HelmReleases, as the controllers and the CLI report them.

- id: flux-statefulset-kubernetes-1-22
  title: Kubernetes 1.22 refuses the dry run of a StatefulSet
  refines: k8s-statefulset-immutable
  keywords: ['updates to statefulset spec for fields other than']
  requires: ['Kubernetes 1.22.']
  pattern: 'dry-run failed[^\n]{0,400}?updates to statefulset spec for fields other than'
  category: config
  retry_helps: false
  explanation: >-
    On Kubernetes 1.22, the server-side dry run of a StatefulSet that sets `minReadySeconds` fails even when
    the manifest has not changed, because that field's feature gate is off.
  fix: >-
    Remove `spec.minReadySeconds` from the StatefulSet, or upgrade the cluster from 1.22 to 1.23 or later. If
    the manifest does not set it, a fixed field such as `volumeClaimTemplates` or `selector` really changed:
    compare with `kubectl get statefulset NAME -o yaml` and restore it.
  examples:
    - |-
      ✔ Kubernetes 1.22.4 >=1.20.6-0
      StatefulSet/default/app dry-run failed, reason: Invalid, error: StatefulSet.apps "app" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'template', 'updateStrategy' and 'minReadySeconds' are forbidden
  counterexamples:
    - |-
      ✔ Kubernetes 1.30.2 >=1.28.0-0
      StatefulSet/default/app dry-run failed (Invalid): StatefulSet.apps "app" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas'

- id: flux-path-not-found
  title: The Kustomization's path is not in its source
  keywords: ['kustomization path not found']
  pattern: 'kustomization path not found(?:: stat \S+ no such file or directory)?'
  category: config
  retry_helps: false
  explanation: >-
    `spec.path` names no folder in the artifact that Flux fetched.
  fix: >-
    Correct `spec.path`, which is relative to the repository's root, and check the branch with `flux get
    sources git -A`. If the folder is in Git, `.sourceignore` or the source's `spec.ignore` leaves it out.
  examples:
    - 'kustomization path not found: stat /tmp/kustomization-123456/apps/prod: no such file or directory'

- id: flux-git-auth
  title: Flux cannot log in to {url}
  keywords: ['unable to clone ''']
  pattern: 'unable to clone ''(?P<url>[^''\n]+)'': (?:authentication required|authorization failed|repository not found|ssh: handshake failed: ssh: unable to authenticate)'
  category: auth
  retry_helps: false
  explanation: >-
    The Git server refused the credentials of the GitRepository, or it has none.
  fix: >-
    Renew the token or deploy key in the Secret that `spec.secretRef` names (`flux create secret git NAME
    --url {url}`, with `--username` and `--password` for HTTPS), check that it may read the repository, and
    run `flux reconcile source git NAME`.
  examples:
    - 'failed to checkout and determine revision: unable to clone ''https://git.example.com/app.git'': authentication required'
    - 'failed to checkout and determine revision: unable to clone ''ssh://git@git.example.com/app.git'': ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain'

- id: flux-source-not-ready
  title: the Flux source has no artifact
  role: symptom
  keywords: ['Source artifact not found', 'Source is not ready', 'failed to checkout and determine revision']
  explanation: >-
    Nothing can be applied until the source has been fetched. This is normal for a few seconds after a start.
  fix: >-
    Read the source's own error with `flux get sources all -A`, and check its URL, `spec.ref` and credentials.
  examples:
    - 'Source artifact not found, retrying in 30s'
    - 'Source is not ready, artifact not found'
    - 'failed to checkout and determine revision: unable to clone ''https://git.example.com/app.git'''

- id: flux-artifact-download
  title: Flux cannot download the artifact from source-controller
  keywords: ['failed to download ar']
  pattern: 'failed to download (?:artifact|archive)[^\n]{0,60}?http://source-controller\.(?:[^\n]{0,700}?(?:connection refused|i/o timeout|no such host))?'
  category: infra
  explanation: >-
    The other controllers fetch sources from source-controller over HTTP inside the cluster.
  fix: >-
    Check `kubectl -n flux-system get pods`: after a restart of source-controller this clears by itself. If it
    lasts, check network policies in `flux-system`, and that `--cluster-domain` at bootstrap matched the
    cluster's DNS domain.
  examples:
    - 'failed to download artifact, error: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/app/latest.tar.gz giving up after 10 attempt(s): dial tcp 10.96.0.30:80: connect: connection refused'
  counterexamples:
    - 'failed to download artifact from https://example.com/app.zip'

- id: flux-chart-version-not-found
  title: Flux finds no chart {chart} at {version}
  keywords: ['chart with version matching']
  pattern: 'no ''(?P<chart>[^''\n]+)'' chart with version matching ''(?P<version>[^''\n]+)'' found'
  category: dependency
  explanation: >-
    No version in the repository's cached index satisfies the HelmRelease.
  fix: >-
    If the version was published just now, run `flux reconcile source helm NAME`. Otherwise compare
    `spec.chart.spec.version` with `helm search repo {chart} --versions --devel`; a range skips pre-releases
    unless it ends in `-0`.
  examples:
    - 'invalid chart reference: failed to get chart version for remote reference: no ''app'' chart with version matching ''9.*'' found'

- id: flux-sops-decryption
  title: Flux cannot decrypt a SOPS file
  keywords: ['cannot get sops data key']
  pattern: 'cannot get sops data key(?:: failed to get the data key required to decrypt the SOPS file)?'
  category: auth
  retry_helps: false
  explanation: >-
    None of the keys that kustomize-controller holds is a recipient of the file.
  fix: >-
    Check the Secret in `spec.decryption.secretRef`; the name of an age key in it must end in `.agekey`. If
    the file was encrypted for other keys, add the cluster's to `.sops.yaml` and run `sops updatekeys FILE`.
    With a cloud KMS, the controller's identity needs the right to decrypt.
  examples:
    - 'cannot get sops data key: failed to get the data key required to decrypt the SOPS file'

- id: flux-variable-not-set
  title: Flux has no value for the variable {name}
  keywords: ['variable not set (strict mode)']
  pattern: 'variable not set \(strict mode\): "(?P<name>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    Post-build substitution met a variable with neither a value nor a default.
  fix: >-
    Define `{name}` in `spec.postBuild.substitute` or in an object under `substituteFrom`. If it belongs to a
    script inside the manifest, double its dollar sign so that Flux leaves it alone.
  examples:
    - 'envsubst error: variable substitution failed: variable not set (strict mode): "CLUSTER_NAME"'

- id: flux-dependency-not-ready
  title: Flux is waiting for {dependency}
  role: symptom
  keywords: ['dependency ''']
  pattern: 'dependency ''(?P<dependency>[^''\n]+)'' (?:is not ready|revision is not up to date)'
  fix: >-
    Follow `dependsOn` from `{dependency}` in `flux get all -A --status-selector ready=false`, to the first
    object with an error of its own.
  examples:
    - 'dependency ''flux-system/infrastructure'' is not ready'

- id: flux-health-check-failed
  title: Flux's health check failed for {resource}
  role: symptom
  keywords: ['timeout waiting for: [', 'stalled resources: [']
  pattern: '(?:timeout waiting for|failed early due to stalled resources): \[(?P<resource>[^\s\]]+)'
  category: workload
  explanation: >-
    The manifests were applied, but a resource did not become ready.
  fix: >-
    Run `kubectl describe` on `{resource}` (kind, namespace, name) and read its pods' events and logs. Raise
    `spec.timeout` only if it turns ready by itself later.
  examples:
    - 'health check failed after 5m0.01s: timeout waiting for: [Deployment/default/app status: ''InProgress'']'
    - 'health check failed after 42.6ms: failed early due to stalled resources: [HelmRelease/default/app status: ''Failed'']'

- id: flux-retries-exhausted
  title: helm-controller stopped retrying the release
  role: symptom
  keywords: ['install retries exhausted', 'upgrade retries exhausted', 'cannot remediate failed release']
  explanation: >-
    The release failed as often as its remediation allows, and Flux will not try again until something
    changes.
  fix: >-
    Find the first error with `flux events --for HelmRelease/NAME -n NAMESPACE` or `helm history NAME`. After
    mending it, run `flux reconcile helmrelease NAME --reset` (before Flux 2.2, suspend and resume it).
  examples:
    - 'install retries exhausted'
    - 'upgrade retries exhausted'
    - 'terminal error: exceeded maximum retries: cannot remediate failed release'

- id: flux-sops-not-configured
  title: '{name} is encrypted, but the Kustomization does not decrypt'
  keywords: ['is SOPS encrypted']
  pattern: '(?<!\S)(?P<name>\S{1,200}) is SOPS encrypted, configuring decryption is required'
  category: config
  retry_helps: false
  explanation: Flux refuses to apply a Secret that still holds SOPS ciphertext.
  fix: >-
    Set `spec.decryption.provider: sops` and `spec.decryption.secretRef.name` on the Flux
    Kustomization that applies `{name}`. A parent Kustomization does not pass the setting on.
  examples:
    - 'Secret/app/credentials is SOPS encrypted, configuring decryption is required for this secret to be reconciled'
