# cert-manager: issuers, ACME challenges and rate limits.

- id: cert-manager-issuer-not-found
  title: '{kind} {name} does not exist for cert-manager'
  refines: k8s-object-not-found
  keywords: ['Issuer" not found: ']
  pattern: 'Referenced "(?P<kind>\w*Issuer)" not found: \S+ "(?P<name>[^"\n]+)" not found'
  category: config
  retry_helps: false
  explanation: >-
    The certificate's `issuerRef` names no issuer of that kind. An Issuer counts only in the certificate's own
    namespace.
  fix: >-
    Compare `{name}` with `kubectl get clusterissuers,issuers -A`. For a ClusterIssuer, set `issuerRef.kind:
    ClusterIssuer`, or on an Ingress the annotation `cert-manager.io/cluster-issuer`.
  examples:
    - 'Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io "letsencrypt" not found'

- id: cert-manager-issuer-not-ready
  title: the certificate's issuer is not ready
  role: symptom
  keywords: ['Referenced issuer does not have a Ready status']
  category: config
  fix: >-
    Read the condition in `kubectl describe clusterissuer NAME` (or `issuer`). Usually the ACME account could
    not be registered or a Secret is missing; a ClusterIssuer looks for Secrets in cert-manager's namespace.
  examples:
    - 'Referenced issuer does not have a Ready status condition'

- id: cert-manager-http01-pending
  title: The HTTP-01 challenge cannot be reached
  keywords: ['-01 challenge propagation']
  pattern: 'Waiting for (?:HTTP|http)-01 challenge propagation(?:[^\n]{0,600}?(?:no such host|connection refused|i/o timeout|context deadline exceeded|wrong status code ''\d+''))?'
  category: config
  explanation: >-
    cert-manager fetches the challenge's URL itself before asking the CA, and does not get the token. This is
    normal for the first minute.
  fix: >-
    Take the URL from `kubectl describe challenge -A` and try it with `curl`, from outside and from a pod.
    Check that the name resolves to the ingress, that port 80 is open, and that the solver's
    `ingressClassName` is right. If it fails only from inside, the cluster cannot reach its own public
    address.
  examples:
    - 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''

- id: cert-manager-dns01-pending
  title: The DNS-01 record for {domain} is not visible
  keywords: ['not yet propagated']
  pattern: 'DNS record for "(?P<domain>[^"\n]+)" not yet propagated'
  category: config
  explanation: >-
    cert-manager does not see the TXT record that it wrote. This is normal for a few minutes.
  fix: >-
    Run `dig TXT _acme-challenge.{domain}` against a public resolver. If it is missing, the record went into a
    zone that is not the delegated one. If it is there, the cluster sees a private zone: start cert-manager
    with `--dns01-recursive-nameservers-only` and a public `--dns01-recursive-nameservers`.
  examples:
    - 'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com" not yet propagated'

- id: cert-manager-rate-limited
  title: The certificate authority's rate limit was reached
  keywords: ['acme:error:rateLimited']
  pattern: '(?:429 )?urn:ietf:params:acme:error:rateLimited'
  category: network
  explanation: >-
    Too many certificates or failed validations were requested for these names. The wait can be hours or days.
  fix: >-
    Wait until the time in the message. Meanwhile stop what reissues them, usually a deployment that deletes
    the TLS Secret each time, and give review environments a wildcard certificate or the staging issuer.
  examples:
    - '429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many certificates already issued for "example.com"'
