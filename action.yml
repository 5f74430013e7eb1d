name: adrscout
description: Check a pull request's text and diff, or an issue's text, against the repository's decision records.
branding:
  icon: book-open
  color: blue

inputs:
  dirs:
    description: The folders of records, one on each line. By default, the repository's logs are found.
    default: ""
  fail-on:
    description: Fail the step at this verdict or a stronger one (conflict or related). By default, only errors fail it.
    default: ""

outputs:
  verdict:
    description: The strongest verdict, which is conflict, lifted, related or none.
    value: ${{ steps.check.outputs.verdict }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false

    # With -I, Python imports nothing from the working directory, which holds the pull request's own files.
    - id: install
      name: Install adrscout
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/adrscout"
        programs="$RUNNER_TEMP/adrscout/bin"
        if [ "$RUNNER_OS" = Windows ]; then programs="$RUNNER_TEMP/adrscout/Scripts"; fi
        "$programs/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "python=$programs/python" >> "$GITHUB_OUTPUT"

    # The title and body are read from the event's file, so no one's text ever becomes part of a script.
    - id: check
      name: Check against the recorded decisions
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        INPUT_DIRS: ${{ inputs.dirs }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
      run: |
        "$PYTHON" -I -X utf8 -m adrscout.cli.action
