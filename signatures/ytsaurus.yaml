# YTsaurus, its Kubernetes operator and the strawberry controller.

- id: ytsaurus-no-healthy-tablet-cells
  title: Bundle {bundle} has no healthy tablet cells
  keywords: ['No healthy tablet cells in bundle']
  pattern: 'No healthy tablet cells in bundle "(?P<bundle>[^"\n]+)"'
  category: workload
  retry_helps: true
  explanation: >-
    A dynamic table can be mounted only on a healthy tablet cell. On a new or restarted cluster, init jobs
    often run before the cells are up.
  fix: >-
    Wait until `yt get //sys/tablet_cell_bundles/{bundle}/@health` says `good`, then retry. If it never does,
    check that the tablet nodes are running and have free slots, and that the bundle has at least one tablet
    cell.
  examples:
    - 'No healthy tablet cells in bundle "default"'

- id: ytsaurus-node-not-found
  title: Cypress node {parent} has no child {key}
  keywords: ['has no child with key']
  pattern: '[Nn]ode (?P<parent>/\S*) has no child with key "(?P<key>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    The path exists only as far as `{parent}`.
  fix: >-
    Compare with `yt list {parent}`, on the cluster that `YT_PROXY` names. Correct the path, or run the step
    that creates it first; `yt create map_node PATH --recursive` makes a missing folder.
  examples:
    - 'Node //home/my-project has no child with key "events"'

- id: ytsaurus-strawberry-not-initialized
  title: The strawberry controller has no node for {family}
  refines: ytsaurus-node-not-found
  keywords: ['//sys/strawberry has no child with key']
  pattern: '[Nn]ode //sys/strawberry has no child with key "(?P<family>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    The controller needs a node under //sys/strawberry for each family that it serves, and panics at start
    when the cluster's initialization left one out.
  fix: >-
    Check that the operator's strawberry init job finished and that it covers `{family}`; a strawberry image
    newer than the operator can serve families that the job does not create. To get going, run `yt create
    map_node //sys/strawberry/{family}` and `yt create access_control_object_namespace --attr
    '{name={family}}' --ignore-existing` as an administrator, and restart the controller.
  examples:
    - 'error resolving path //sys/strawberry/livy: node //sys/strawberry has no child with key "livy"'
  counterexamples:
    - 'node //sys has no child with key "queue_agents"'

- id: ytsaurus-access-control-object-missing
  title: Access control object {object} does not exist
  keywords: ['Access control object "']
  pattern: 'Access control object "(?P<object>[^"\n]+)" does not exist'
  category: config
  retry_helps: false
  explanation: >-
    The query tracker checks each query against an access control object. A cluster upgraded from an older
    operator may lack the default one, `nobody`.
  fix: >-
    Unless the name is a typo, run as an administrator `yt create access_control_object_namespace --attr
    '{name=queries}' --ignore-existing`, then `yt create access_control_object --attr
    '{namespace=queries;name={object}}'`.
  examples:
    - 'Access control object "everyone" does not exist'

- id: ytsaurus-proxy-node-port
  title: The installed Ytsaurus CRD has no field {field}
  refines: k8s-unknown-field
  keywords: ['].nodePort"']
  pattern: 'strict decoding error: unknown field "(?P<field>spec\.(?:http|rpc)Proxies\[\d+\]\.nodePort)"'
  category: config
  retry_helps: false
  explanation: >-
    The manifest sets `nodePort` on a proxy, which this version of the operator's CRD does not have there.
  fix: >-
    See the real fields with `kubectl explain ytsaurus.spec.httpProxies` and `kubectl explain
    ytsaurus.spec.rpcProxies`. Newer operators take `httpNodePort` for HTTP proxies and `nodePort` for RPC
    proxies: upgrade the operator with its CRDs, or remove the field and let Kubernetes choose the port.
  examples:
    - 'strict decoding error: unknown field "spec.rpcProxies[1].nodePort"'
  counterexamples:
    - 'strict decoding error: unknown field "spec.ports[0].nodeport"'
