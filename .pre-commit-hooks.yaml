- id: adrscout-guard
  name: adrscout guard
  description: Refuse a commit that changes or thins out decision records without saying why.
  entry: adrscout guard
  language: python
  stages: [commit-msg]
  always_run: true

- id: adrscout-lint
  name: adrscout lint
  description: Report faults in the decision log, and grounds that have expired.
  entry: adrscout lint
  language: python
  stages: [pre-commit]
  # A change to any file can break an assumption.
  always_run: true
  pass_filenames: false
