"""GitLab as a source of logs, and the bot that keeps a note on a merge request.

    server, client, api, objects      talking to GitLab
    pipelines, merge_requests         which jobs ran, and for what
    failures, branch, anchors         diagnosing them, beside the target branch
    note, marker, posting, retrying   what the bot says and does

`analysis` puts these together for `triage analyze`, and `bot` for `triage comment`.
"""
