# Operators built on controller-runtime and client-go: conflicts, leader election, caches, schemes and webhook servers.

- id: controller-runtime-conflict
  title: An update lost a race and will be retried
  role: noise
  keywords: ['the object has been modified; please apply']
  pattern: '(?:Operation cannot be fulfilled on \S+ "[^"\n]+": )?the object has been modified; please apply your changes'
  explanation: >-
    The controller wrote from a stale copy; it reads the object again and retries. It matters only if the same
    object never settles.
  examples:
    - 'Operation cannot be fulfilled on deployments.apps "app": the object has been modified; please apply your changes to the latest version and try again'

- id: controller-runtime-leader-election-lost
  title: The controller lost its leader lease
  keywords: ['leader election lost', 'leaderelection lost', 'failed to renew lease']
  pattern: 'leader ?election lost|failed to renew lease \S+(?: (?:timed out waiting for the condition|context deadline exceeded))?'
  category: infra
  retry_helps: true
  explanation: >-
    It could not renew the lease in time, and exits so that two leaders never run. The API server was slow or
    out of reach, or the pod was starved of CPU.
  fix: >-
    Once is harmless, since the pod restarts. If it recurs, read the errors just before it, check the API
    server's latency and the pod's CPU limit, and raise the lease duration and renew deadline.
  examples:
    - 'problem running manager: leader election lost'
    - 'leaderelection lost'
    - 'failed to renew lease default/app-lock: timed out waiting for the condition'
  counterexamples:
    - 'successfully acquired lease default/app-lock'

- id: controller-runtime-cache-sync
  title: the caches of controller {controller} did not sync
  role: symptom
  keywords: ['caches to sync']
  pattern: 'failed to wait for (?P<controller>\S+) caches to sync'
  category: config
  explanation: >-
    The controller could not list a kind that it watches, so the manager stops.
  fix: >-
    Look above for `is forbidden`, which needs `list` and `watch` in the operator's role, or `no matches for
    kind`, which needs a CRD. With neither, the list is too slow: narrow the watched namespaces or raise
    `CacheSyncTimeout`.
  examples:
    - 'failed to wait for widget caches to sync: timed out waiting for cache to be synced for Kind *v1.Widget'
  counterexamples:
    - 'Waiting for caches to sync for widget'

- id: controller-runtime-type-not-in-scheme
  title: Type {type} is not in the manager's scheme
  keywords: ['no kind is registered for the type']
  pattern: 'no kind is registered for the type (?P<type>\S+) in scheme'
  category: code
  retry_helps: false
  explanation: >-
    The client can handle only Go types that were added to its scheme.
  fix: >-
    Call `AddToScheme` of the package that defines `{type}` before the manager or client is created, in the
    test suite too.
  examples:
    - 'no kind is registered for the type v1.Widget in scheme "pkg/runtime/scheme.go:100"'

- id: controller-runtime-webhook-cert-missing
  title: The webhook server has no certificate
  keywords: ['serving-certs/tls.']
  pattern: 'open \S*k8s-webhook-server/serving-certs/tls\.(?:crt|key): no such file or directory'
  category: config
  retry_helps: false
  explanation: >-
    The manager serves webhooks, and nothing is mounted in its certificate folder.
  fix: >-
    Mount the serving certificate's Secret at that path; in a Kubebuilder project, enable the webhook and
    cert-manager parts of `config/default/kustomization.yaml`. For a local run, the scaffold honours
    `ENABLE_WEBHOOKS=false`.
  examples:
    - 'problem running manager: open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'

- id: controller-runtime-envtest-binaries
  title: envtest cannot find etcd and kube-apiserver
  keywords: ['failed to start the controlplane']
  pattern: 'to start the controlplane[^\n]{0,100}?(?:fork/exec \S+ no such file or directory|executable file not found in \$PATH)'
  category: dependency
  retry_helps: false
  explanation: >-
    The tests start a real API server from binaries that this job does not have.
  fix: >-
    Run the tests through `make test`, or first `export KUBEBUILDER_ASSETS="$(setup-envtest use -p path)"`.
  examples:
    - 'unable to start control plane itself: failed to start the controlplane. retried 5 times: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'

- id: controller-runtime-client-throttling
  title: Client-side throttling
  role: noise
  keywords: ['client-side throttling, not priority and fairness']
  explanation: >-
    The client paced its own requests; they were delayed, not refused.
  examples:
    - 'Waited for 1.04s due to client-side throttling, not priority and fairness, request: GET:https://10.96.0.1:443/apis/apps/v1'

- id: controller-runtime-watch-expired
  title: A watch expired and was restarted
  role: noise
  keywords: ['too old resource version']
  explanation: >-
    The API server no longer has that history, so the client lists again and carries on.
  examples:
    - 'watch of *v1.ConfigMap ended with: too old resource version: 1200 (3400)'

- id: controller-runtime-reconciled
  title: The object was reconciled
  role: success
  keywords: ['econciliation finished', 'econciliation succe', 'econcile succe', 'uccessfully reconciled', 'econciled successfully']
  pattern: '\b(?:[Rr]econciliation finished|[Rr]econcil(?:iation|e) succe(?:ss|eded)|[Ss]uccessfully reconciled|[Rr]econciled successfully)(?<!\bnot .{1,40})(?![^\n]{0,40}\bwith (?:\w+ )?(?:error|failure))'
  explanation: A later success for an object cancels its earlier errors.
  examples:
    - 'Reconciliation finished in 2.1s, next run in 10m0s'
    - 'Reconcile successful'
    - 'Successfully reconciled'
  counterexamples:
    - 'Reconciliation failed after 2s, next try in 5m0s'
    - 'Reconciliation finished with error: no such bucket'
    - 'unsuccessfully reconciled'
    - 'The object was not reconciled successfully'
