# External Secrets Operator: stores and the secrets they fetch.

- id: external-secrets-remote-secret-missing
  title: The provider has no secret under the ExternalSecret's key
  keywords: ['err: Secret does not exist']
  category: config
  retry_helps: false
  explanation: >-
    The store answered, but has nothing at the remote key.
  fix: >-
    Look the key up in the provider, in the account and region that the store uses, and create it or correct
    `remoteRef.key`. With Vault the key is relative to the store's `path`, and the store's `version` must
    match the KV engine. Then run `kubectl annotate externalsecret NAME force-sync=$(date +%s) --overwrite`.
  examples:
    - 'error processing spec.data[0] (key: app/database), err: Secret does not exist'
    - 'error retrieving secret at .data[0], key: app/database, err: Secret does not exist'
  counterexamples:
    - 'Issuing certificate as Secret does not exist'

- id: external-secrets-store-not-found
  title: Secret store {name} does not exist
  refines: k8s-object-not-found
  keywords: ['SecretStore.external-secrets.io "']
  pattern: 'SecretStore\.external-secrets\.io "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    `secretStoreRef` names no store of that kind. The kind defaults to SecretStore, which must be in the same
    namespace.
  fix: >-
    Compare `{name}` with `kubectl get clustersecretstores,secretstores -A`, and correct the name or set
    `secretStoreRef.kind: ClusterSecretStore`.
  examples:
    - 'could not get ClusterSecretStore "vault", ClusterSecretStore.external-secrets.io "vault" not found'

- id: external-secrets-store-not-ready
  title: '{kind} {name} is not ready'
  keywords: ['SecretStore "']
  pattern: '\b(?P<kind>(?:Cluster)?SecretStore) "(?P<name>[^"\n]+)" is not ready'
  category: config
  explanation: >-
    The store failed its own check, so none of its ExternalSecrets is refreshed.
  fix: >-
    Read the events in `kubectl describe {kind} {name}`. Usually the login to the provider fails: an expired
    token, a role not bound to the ServiceAccount, or a sealed Vault.
  examples:
    - 'error processing spec.dataFrom[0].extract, err: ClusterSecretStore "vault" is not ready'

- id: external-secrets-sync-failed
  title: an ExternalSecret could not be synced
  role: symptom
  keywords: ['could not get secret data from provider', 'SecretSyncedError']
  category: config
  fix: >-
    The status hides the provider's answer: read the events in `kubectl describe externalsecret NAME -n
    NAMESPACE`. Usually the key or property is missing, or the store's identity may not read it.
  examples:
    - 'could not get secret data from provider'
    - 'Reason: SecretSyncedError'
