- id: adrscout-guard
  name: adrscout guard
  description: Refuse a commit that changes or thins out decision records without saying why.
  entry: adrscout guard
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: "3.2.0"
  always_run: true

- id: adrscout-lint
  name: adrscout lint
  description: Report faults in the decision log, and grounds that have expired.
  entry: adrscout lint
  language: python
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
  # A change to any file can break an assumption.
  always_run: true
  pass_filenames: false

- id: adrscout-check
  name: adrscout check
  description: Refuse a commit that adds what a decision rejected, or removes what one chose.
  entry: adrscout check --staged --fail-on conflict
  language: python
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
  # A commit that only deletes files has no names to pass.
  always_run: true
  pass_filenames: false
