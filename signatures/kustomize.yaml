# Kustomize, on its own or inside kubectl, Argo CD and Flux.

- id: kustomize-file-missing
  title: The kustomization refers to {path}, which does not exist
  keywords: ['evalsymlink failure on', 'accumulating resources from']
  pattern: 'accumulating resources from ''(?P<path>[^''\n]+)'': (?:evalsymlink failure on ''[^''\n]+'' : lstat|open) [^:\n]+: no such file or directory|evalsymlink failure on ''(?P<path>[^''\n]+)'' : lstat [^:\n]+: no such file or directory'
  category: config
  retry_helps: false
  explanation: >-
    A file or folder that `kustomization.yaml` lists is not in the checkout.
  fix: >-
    Correct or remove the entry for `{path}`; it is relative to that `kustomization.yaml` and case-sensitive.
    If the file exists on your machine, check that it is committed: `git check-ignore -v` shows a rule that
    hides it.
  examples:
    - 'Error: accumulating resources: accumulation err=''accumulating resources from ''service.yaml'': evalsymlink failure on ''/app/service.yaml'' : lstat /app/service.yaml: no such file or directory'': must build at directory: not a valid directory'

- id: kustomize-no-kustomization
  title: '{path} has no kustomization.yaml'
  keywords: ['unable to find one of ''kustomization.yaml''']
  pattern: 'unable to find one of ''kustomization\.yaml'', ''kustomization\.yml'' or ''Kustomization'' in directory ''(?P<path>[^''\n]+)'''
  category: config
  retry_helps: false
  explanation: >-
    Every folder that is built, or listed under `resources`, needs a kustomization file.
  fix: >-
    Point at the overlay's own folder, or run `kustomize create --autodetect` in `{path}` and commit the
    result.
  examples:
    - 'Error: unable to find one of ''kustomization.yaml'', ''kustomization.yml'' or ''Kustomization'' in directory ''/app/overlays'''

- id: kustomize-duplicate-resource
  title: The build holds {resource} twice
  keywords: ['already registered id']
  pattern: 'may not add resource with an already registered id: (?P<resource>[^\s'']+)'
  category: config
  retry_helps: false
  explanation: >-
    Two entries yield the same kind, name and namespace.
  fix: >-
    If the overlay's file is meant to change the base's object, move it from `resources` to `patches`. If a
    base is reached by two routes, include it only once.
  examples:
    - 'accumulation err=''merging resources from ''settings.yaml'': may not add resource with an already registered id: ConfigMap.v1.[noGrp]/app.[noNs]'''

- id: kustomize-patch-target-missing
  title: No resource matches the patch for {target}
  keywords: ['failed to find unique target for patch']
  pattern: 'failed to find unique target for patch (?P<target>[^\s"'']+)'
  category: config
  retry_helps: false
  explanation: >-
    A patch must match one resource by group, version, kind, name and namespace.
  fix: >-
    Compare the patch's header with `kustomize build` of the base. Usually the resource was renamed, or only
    one of the two states a namespace; a `target:` with kind and name avoids the latter.
  examples:
    - 'Error: no matches for Id ConfigMap.v1.[noGrp]/web.[noNs]; failed to find unique target for patch ConfigMap.v1.[noGrp]/web.[noNs]'

- id: kustomize-patch-path-missing
  title: A JSON patch addresses {path}, which is not there
  keywords: ['operation does not apply: doc is missing']
  pattern: 'operation does not apply: doc is missing (?:path|key): "?(?P<path>[^\s":]+)'
  category: config
  retry_helps: false
  explanation: >-
    `replace` and `remove` need the path to exist, and `add` needs its parent.
  fix: >-
    Compare `{path}` with the built base. Add the missing parent in an earlier operation, or use a strategic
    merge patch. A slash inside a key is written `~1`.
  examples:
    - 'Error: replace operation does not apply: doc is missing path: /data/x/y: missing value'
    - 'Error: add operation does not apply: doc is missing path: "/data/x/y": missing value'

- id: kustomize-file-outside-root
  title: '{path} lies outside the kustomization''s folder'
  keywords: ['is not in or below']
  pattern: 'security; file ''(?P<path>[^''\n]+)'' is not in or below'
  category: config
  retry_helps: false
  explanation: >-
    Kustomize loads single files only from the kustomization's own folder and below.
  fix: >-
    Give the file's folder a `kustomization.yaml` and list the folder instead. `--load-restrictor
    LoadRestrictionsNone` also works, but lets the kustomization read any file on the machine.
  examples:
    - 'accumulating resources from ''../common.yaml'': security; file ''/app/common.yaml'' is not in or below ''/app/prod'''

- id: kustomize-unknown-field
  title: kustomization.yaml has no field {field}
  keywords: ['invalid Kustomization: ']
  pattern: 'invalid Kustomization: (?:error unmarshaling JSON: while decoding JSON: )?json: unknown field "(?P<field>[^"\n]+)"'
  category: config
  retry_helps: false
  explanation: >-
    The key is misspelt, wrongly indented, or newer than this Kustomize.
  fix: >-
    Check the spelling of `{field}`, and compare `kustomize version` in CI with yours; the copy inside kubectl
    is often older.
  examples:
    - 'Error: invalid Kustomization: json: unknown field "resourcez"'

- id: kustomize-helm-not-enabled
  title: Kustomize may not render Helm charts
  keywords: ['must specify --enable-helm']
  category: config
  retry_helps: false
  explanation: >-
    `helmCharts` works only when the build is allowed to run Helm.
  fix: >-
    Build with `kustomize build --enable-helm`, with `helm` on the `PATH`, and pipe that to `kubectl apply -f
    -`. In Argo CD, set `kustomize.buildOptions: --enable-helm` in `argocd-cm`.
  examples:
    - '`: must specify --enable-helm'

- id: kustomize-generator-base-missing
  title: A generator has no {name} to merge into
  keywords: ['cannot merge or replace']
  pattern: 'Name:"(?P<name>[^"\n]+)", Namespace:"[^"\n]*"\} does not exist; cannot merge or replace'
  category: config
  retry_helps: false
  explanation: >-
    `behavior: merge` and `replace` need a ConfigMap or Secret of the same name and namespace in a base.
  fix: >-
    Match the base's name and namespace in the generator for `{name}`, or remove `behavior` to create a new
    one.
  examples:
    - 'id resid.ResId{Gvk:resid.Gvk{Group:"", Version:"v1", Kind:"ConfigMap", isClusterScoped:false}, Name:"settings", Namespace:""} does not exist; cannot merge or replace'

- id: kustomize-deprecated-field
  title: Kustomize's deprecation warning
  role: noise
  keywords: ['Run ''kustomize edit fix''']
  explanation: >-
    The old field still works, and the build goes on.
  examples:
    - '# Warning: ''patchesStrategicMerge'' is deprecated. Please use ''patches'' instead. Run ''kustomize edit fix'' to update your Kustomization automatically.'
