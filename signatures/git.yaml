# Git: credentials, refs and shallow clones, merges, pushes, submodules and LFS.

- id: git-authentication-failed
  title: The Git server rejected the credentials
  keywords: ['Authentication failed for ''', 'HTTP Basic: Access denied', 'remote: Invalid username or ']
  category: auth
  retry_helps: false
  explanation: >-
    The token is wrong, expired or lacks the scope. A job token stops working when its job ends.
  fix: >-
    Check the token's expiry and its `read_repository` or `write_repository` scope, and that its
    variable reaches this branch. `CI_JOB_TOKEN` goes with the user `gitlab-ci-token`. On a
    persistent runner, look for an old token in `git config --global -l`.
  examples:
    - 'fatal: Authentication failed for ''https://git.example.com/group/app.git/'''
    - 'remote: HTTP Basic: Access denied'
    - 'remote: Invalid username or password.'

- id: git-no-credentials
  title: Git has no credentials for {url}
  keywords: ['could not read Username', 'could not read Password']
  pattern: 'could not read (?:Username|Password) for ''(?P<url>[^'']+)''(?:: (?:terminal prompts disabled|No such device or address))?'
  category: auth
  retry_helps: false
  explanation: >-
    The repository is private or its path is wrong, and a job cannot answer a prompt.
  fix: >-
    For your own GitLab, run `git config --global
    url."https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST/".insteadOf
    "https://$CI_SERVER_HOST/"` (on a shell runner that setting outlives the job), and add this
    project to the other's job token allowlist. For another host, supply a token through a
    credential helper.
  examples:
    - 'fatal: could not read Username for ''https://git.example.com'': terminal prompts disabled'

- id: git-repository-not-found
  title: The repository does not exist or is hidden from this job
  keywords: ['fatal: repository ''', 'Repository not found', 'project you were looking for could not be found', 'does not appear to be a git repository']
  pattern: 'fatal: repository ''[^'']+'' (?:not found|does not exist)|(?:remote|ERROR): Repository not found|project you were looking for could not be found|does not appear to be a git repository'
  category: config
  retry_helps: false
  explanation: >-
    Servers answer alike for a wrong path and for a private repository that the caller may not see.
  fix: >-
    Check the URL, in `.gitmodules` for a submodule. If it is right, give the token or deploy key
    access; for `CI_JOB_TOKEN`, add this project to the other's job token allowlist.
  examples:
    - 'fatal: repository ''https://git.example.com/group/app.git/'' not found'

- id: git-remote-ref-missing
  title: The remote has no branch or tag {ref}
  keywords: ['find remote ref', 'not found in upstream']
  pattern: '[Cc]ouldn''t find remote ref (?!refs/(?:pipelines|merge-requests)/)"?(?P<ref>[^\s"]+)|Remote branch (?P<ref>\S+) not found in upstream'
  category: config
  retry_helps: false
  explanation: >-
    It was deleted, renamed or never pushed.
  fix: >-
    List what exists with `git ls-remote URL`. Check for `master` against `main`, and for a source
    branch that was deleted on merge.
  examples:
    - 'fatal: couldn''t find remote ref master'
    - 'fatal: Remote branch v1.2 not found in upstream origin'
    - 'fatal: Couldn''t find remote ref master'
    - 'unable to clone: couldn''t find remote ref "refs/heads/main"'

- id: git-unknown-revision
  title: The clone does not contain {revision}
  keywords: ['unknown revision or path', 'fatal: bad object', 'fatal: bad revision', 'Invalid revision range', 'ot a valid object name', 'reference is not a tree', 'Invalid symmetric difference']
  pattern: 'ambiguous argument ''(?P<revision>[^'']*)'': unknown revision|fatal: (?:bad object|bad revision|Invalid revision range|Invalid symmetric difference expression|[Nn]ot a valid object name:?|reference is not a tree:) ''?(?P<revision>[^\s'']+)'
  category: config
  retry_helps: false
  explanation: >-
    CI clones are shallow and hold only the pipeline's ref, so other branches and older commits are
    missing.
  fix: >-
    Fetch the branch with `git fetch origin BRANCH` and set `GIT_DEPTH: 0` for the job. If the id is
    all zeros, it is `CI_COMMIT_BEFORE_SHA` in a merge request or a branch's first pipeline; after a
    force push, the commit may be gone.
  examples:
    - 'fatal: ambiguous argument ''origin/main...HEAD'': unknown revision or path not in the working tree.'
    - 'fatal: Not a valid object name origin/main'
    - 'fatal: bad object 1234567890123456789012345678901234567890'

- id: git-shallow-history
  title: The clone lacks the history or tags that this command needs
  keywords: ['No names found, cannot describe', 'tags can describe', ': no merge base', 'shallow update not allowed', 'refusing to merge unrelated histories']
  category: config
  retry_helps: false
  explanation: >-
    A shallow clone ends after the latest commits, so older tags and common ancestors are out of
    reach.
  fix: >-
    Set `GIT_DEPTH: 0` for the job, or run `git fetch --unshallow --tags`. `git describe` needs
    `--tags` to see lightweight tags, and `--always` where there is no tag yet.
  examples:
    - 'fatal: No names found, cannot describe anything.'
    - 'fatal: origin/main...HEAD: no merge base'

- id: git-pathspec
  title: Git knows no file or branch {name}
  keywords: ['did not match any file']
  pattern: 'pathspec ''(?P<name>[^'']+)'' did not match any file'
  category: config
  retry_helps: false
  explanation: >-
    The path does not exist, or the branch was not fetched: a CI clone holds only the pipeline's
    ref.
  fix: >-
    For a branch, run `git fetch origin {name} && git checkout -B {name} FETCH_HEAD`. For a file,
    check the working directory. If it is a word of a commit message, quote the message.
  examples:
    - 'error: pathspec ''develop'' did not match any file(s) known to git'

- id: git-merge-conflict
  title: The merge has a conflict in {path}
  keywords: ['CONFLICT (']
  pattern: 'CONFLICT \([\w/ ]+\): (?:Merge conflict in )?(?P<path>\S+)'
  category: code
  retry_helps: false
  explanation: >-
    Both sides changed the same part of `{path}`.
  fix: >-
    Merge or rebase on the target branch locally, resolve `{path}` and push.
  examples:
    - 'CONFLICT (content): Merge conflict in src/app.py'

- id: git-patch-failed
  title: A patch does not apply
  keywords: ['patch does not apply', 'error: patch failed: ', ' FAILED at ']
  pattern: 'patch does not apply|error: patch failed: |Hunk #\d+ FAILED at'
  category: code
  retry_helps: false
  explanation: >-
    The file has changed since the patch was made, or the patch is already in.
  fix: >-
    Check with `git apply --reverse --check PATCH` whether it is already applied. Otherwise apply it
    with `git apply --3way` and save it again.
  examples:
    - 'error: src/app.c: patch does not apply'

- id: git-local-changes
  title: Changed files in the working tree block the Git command
  keywords: ['would be overwritten by', 'You have unstaged changes']
  category: config
  retry_helps: false
  explanation: >-
    An earlier command of the job changed or created files that Git would have to replace.
  fix: >-
    Run `git status --short` before it. Switch branches before generating files, or commit or stash
    them first.
  examples:
    - 'error: Your local changes to the following files would be overwritten by checkout:'

- id: git-push-behind
  title: The push to {ref} was rejected because the remote has newer commits
  keywords: ['(fetch first)', '(non-fast-forward)']
  pattern: '\[rejected\] +\S+ -> (?P<ref>\S+) +\((?:fetch first|non-fast-forward)\)'
  category: config
  explanation: >-
    Someone, or another pipeline, pushed after this job's commit.
  fix: >-
    Run `git pull --rebase origin {ref}` just before the push, and serialize such jobs with
    `resource_group:`. A retry passes only if the job fetches the branch anew.
  examples:
    - '! [rejected]        main -> main (fetch first)'

- id: git-push-denied
  title: The job may not push there
  keywords: ['not allowed to push code', 'not allowed to upload code', 'not allowed to force push', 'Protected branch update failed', 'Write access to repository not granted', '.git denied to ']
  category: auth
  retry_helps: false
  explanation: >-
    The branch is protected, or the credentials can only read, as `CI_JOB_TOKEN` does by default.
  fix: >-
    Push with an access token that has `write_repository` and a role that the protected branch
    allows to push, or push another branch and open a merge request.
  examples:
    - 'remote: GitLab: You are not allowed to push code to protected branches on this project.'
    - 'remote: Permission to team/app.git denied to deploy-bot.'

- id: git-push-failed
  title: the push was rejected
  role: symptom
  keywords: ['failed to push some refs', 'hook declined)']
  explanation: >-
    Git could not update the remote's refs.
  fix: >-
    Read the `remote:` and `rejected` lines above. "Hook declined" means a push rule, a size limit
    or branch protection.
  examples:
    - 'error: failed to push some refs to ''https://git.example.com/group/app.git'''
    - '! [remote rejected] HEAD -> main (pre-receive hook declined)'

- id: git-detached-head
  title: The job is not on a branch
  keywords: ['You are not currently on a branch', 'src refspec ', 'ref HEAD is not a symbolic ref']
  pattern: 'You are not currently on a branch|src refspec \S+ does not match any|ref HEAD is not a symbolic ref'
  category: config
  retry_helps: false
  explanation: >-
    The runner checks out a commit, so the local branch that the command expects does not exist.
  fix: >-
    Push with `git push origin "HEAD:refs/heads/$CI_COMMIT_REF_NAME"`, or run `git checkout -B
    "$CI_COMMIT_REF_NAME"` first. If you are pushing a tag, check that it was created.
  examples:
    - 'fatal: You are not currently on a branch.'
    - 'error: src refspec main does not match any'

- id: git-tag-exists
  title: The tag {tag} already exists
  keywords: ['fatal: tag ''', '(already exists)', 'would clobber existing tag']
  pattern: 'fatal: tag ''(?P<tag>[^'']+)'' already exists|\[rejected\] +\S+ +-> (?P<tag>\S+) +\((?:already exists|would clobber existing tag)\)'
  category: config
  retry_helps: false
  explanation: >-
    The version was not raised, or an earlier run of this job made the tag.
  fix: >-
    Raise the version, or skip the step when `git ls-remote --exit-code --tags origin {tag}` finds
    it. If only the runner's reused clone has it, set `GIT_STRATEGY: clone`.
  examples:
    - 'fatal: tag ''v1.2.0'' already exists'

- id: git-identity-unknown
  title: Git has no author for the commit
  keywords: ['Please tell me who you are', 'unable to auto-detect email', 'empty ident name', 'no email was given', 'Author identity unknown', 'Committer identity unknown']
  category: config
  retry_helps: false
  explanation: >-
    A fresh job has no `user.name` or `user.email`.
  fix: >-
    Run `git config user.name "$GITLAB_USER_NAME"` and `git config user.email "$GITLAB_USER_EMAIL"`
    before committing, or use a bot's name.
  examples:
    - 'fatal: no email was given and auto-detection is disabled'
    - '*** Please tell me who you are.'

- id: git-dubious-ownership
  title: Git distrusts {path} because another user owns it
  keywords: ['detected dubious ownership', 'fatal: unsafe repository']
  pattern: 'detected dubious ownership in repository at ''(?P<path>[^'']+)''|unsafe repository \(''(?P<path>[^'']+)'' is owned by someone else'
  category: config
  retry_helps: false
  explanation: >-
    The repository was cloned by one user, and the job's image runs as another.
  fix: >-
    Run `git config --global --add safe.directory {path}` at the start of the job.
  examples:
    - 'fatal: detected dubious ownership in repository at ''/builds/group/app'''
    - 'fatal: unsafe repository (''/builds/group/app'' is owned by someone else)'

- id: git-not-a-repository
  title: The command ran outside a Git repository
  keywords: ['fatal: not a git repository', 'fatal: Not a git repository']
  category: config
  retry_helps: false
  explanation: >-
    There is no `.git` here. Many build tools print this while probing for a version, and go on.
  fix: >-
    Check the working directory, `GIT_STRATEGY: none`, and `.dockerignore` in an image build. If
    only the version is needed, pass it in from `CI_COMMIT_TAG` or `CI_COMMIT_SHA`.
  examples:
    - 'fatal: not a git repository (or any of the parent directories): .git'

- id: git-lock-file
  title: The Git lock file {path} is in the way
  keywords: ['.lock'': File exists']
  pattern: 'Unable to create ''(?P<path>[^'']+\.lock)'': File exists'
  category: infra
  explanation: >-
    Another Git process uses this clone, or one was killed and left its lock.
  fix: >-
    Retry. If it stays, make sure that no Git process runs there and delete `{path}`, or set
    `GIT_STRATEGY: clone`. Concurrent jobs must not share a build folder.
  examples:
    - 'fatal: Unable to create ''/builds/group/app/.git/index.lock'': File exists.'

- id: git-transfer-broken
  title: The Git transfer broke off
  keywords: ['RPC failed; curl', 'fatal: early EOF', 'unexpected disconnect while reading']
  pattern: 'RPC failed; curl \d+|fatal: early EOF|(?<!send-pack: )unexpected disconnect while reading sideband'
  category: network
  retry_helps: true
  explanation: >-
    The connection closed in the middle of a pack, typically at a proxy's time limit or on a busy
    server.
  fix: >-
    Retry; `GET_SOURCES_ATTEMPTS: 3` does so for the runner's own clone. If it repeats, transfer
    less with a small `GIT_DEPTH`, and check the proxy's timeouts.
  examples:
    - 'fatal: early EOF'
    - 'fetch-pack: unexpected disconnect while reading sideband packet'
  counterexamples:
    - 'send-pack: unexpected disconnect while reading sideband packet'

- id: git-remote-failed
  title: git could not talk to the remote
  role: symptom
  keywords: ['Could not read from remote repository', 'emote end hung up unexpectedly', 'into submodule path', 'Failed to recurse into submodule', 'send-pack: unexpected disconnect']
  explanation: >-
    Git prints this after the transport's own error.
  fix: >-
    Read the lines just above, and test access with `git ls-remote URL` in the job. For submodules
    on the same GitLab, use relative URLs in `.gitmodules`.
  examples:
    - 'fatal: Could not read from remote repository.'
    - 'send-pack: unexpected disconnect while reading sideband packet'

- id: git-commit-not-on-remote
  title: The remote does not have commit {commit}
  keywords: ['not our ref', 'but it did not contain', 'request for unadvertised object']
  pattern: '(?:not our ref|but it did not contain|request for unadvertised object) (?P<commit>[0-9a-f]{7,64})'
  category: dependency
  retry_helps: false
  explanation: >-
    A submodule or dependency is pinned to a commit that was never pushed, or that a force push or
    squash removed.
  fix: >-
    Push `{commit}` to that repository, or pin a commit that exists there. `git push
    --recurse-submodules=check` prevents this.
  examples:
    - 'fatal: remote error: upload-pack: not our ref 1234567890123456789012345678901234567890'
    - 'fatal: Fetched in submodule path ''lib'', but it did not contain 1234567890123456789012345678901234567890. Direct fetching of that commit failed.'

- id: git-submodule-unmapped
  title: The submodule {path} is missing from .gitmodules
  keywords: ['No url found for submodule path', 'o submodule mapping found']
  pattern: '(?:No url found for submodule path|[Nn]o submodule mapping found in \.gitmodules for path) ''(?P<path>[^'']+)'''
  category: config
  retry_helps: false
  explanation: >-
    A nested repository was committed by accident, or a submodule was only half removed.
  fix: >-
    Run `git rm --cached {path}` and commit. If it should be a submodule, add it again with `git
    submodule add URL {path}`.
  examples:
    - 'fatal: No url found for submodule path ''vendor/lib'' in .gitmodules'

- id: git-lfs-object-missing
  title: An LFS object is not on the server
  keywords: ['Object does not exist on the server']
  category: dependency
  retry_helps: false
  explanation: >-
    The pointer was pushed without its content, as happens with mirrors or without the LFS hook.
  fix: >-
    From a clone that has the file, run `git lfs push --all origin`. If the job does not need LFS
    files, set `GIT_LFS_SKIP_SMUDGE: "1"`.
  examples:
    - 'Error downloading object: assets/model.bin (8f786a0): Smudge error: [404] Object does not exist on the server'

- id: git-lfs-not-installed
  title: Git LFS is not installed
  keywords: ['''lfs'' is not a git command', '''git-lfs'' was not found on your path']
  category: dependency
  retry_helps: false
  explanation: >-
    The repository uses LFS, and the job's image lacks the extension.
  fix: >-
    Install the `git-lfs` package and run `git lfs install` before the Git command.
  examples:
    - 'git: ''lfs'' is not a git command. See ''git --help''.'

- id: git-lfs-failed
  title: Git LFS could not fetch a file
  role: symptom
  keywords: ['smudge filter lfs failed', 'filter-process'' failed']
  explanation: >-
    The checkout stopped at a file whose content is kept in LFS.
  fix: >-
    Read the `Smudge error` or `batch response` line above, or run `git lfs logs last`.
  examples:
    - 'fatal: assets/logo.png: smudge filter lfs failed'
