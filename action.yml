name: Understudy
description: Test an ACP client against a mock of real coding agents, and gate on a baseline.
branding:
  icon: check-circle
  color: purple

inputs:
  client:
    description: A command-line client or a preset, as for `--client`.
  driver:
    description: A driver's command, as for `--driver`.
  baseline:
    description: The baseline file.
  corpus:
    description: The corpus version to pin, in place of the baseline's.
  shard:
    description: The part to run, as I/N.
  filter:
    description: Run only the cases whose id holds this text.
  scenarios:
    description: A scenario, a transcript or a folder of them, in place of the corpus.
  timeout:
    description: The time limit of each case, in seconds.
  merge:
    description: Run no cases, and merge the shards in the artifacts that match this pattern.
  report:
    description: The folder for the reports.
    default: understudy-report
  artifact:
    description: The name to upload the reports under, or nothing for no upload. A shard adds `-shard-I-of-N`.
    default: understudy
  working-directory:
    description: Where the paths above start.
    default: .

outputs:
  report:
    description: The absolute path of the reports' folder.
    value: ${{ steps.run.outputs.report }}

runs:
  using: composite
  steps:
    - name: Install Understudy
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.ci/action" install
    - if: inputs.merge != ''
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.merge }}
        path: ${{ runner.temp }}/understudy-shards
    - name: Run Understudy
      id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # An input that is written into a script would be run as one.
      env:
        INPUT_CLIENT: ${{ inputs.client }}
        INPUT_DRIVER: ${{ inputs.driver }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CORPUS: ${{ inputs.corpus }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_FILTER: ${{ inputs.filter }}
        INPUT_SCENARIOS: ${{ inputs.scenarios }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_REPORT: ${{ inputs.report }}
        INPUT_ARTIFACT: ${{ inputs.artifact }}
      run: bash "$GITHUB_ACTION_PATH/.ci/action" run
    - if: ${{ !cancelled() && inputs.artifact != '' && steps.run.outputs.report != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.run.outputs.artifact }}
        path: ${{ steps.run.outputs.report }}
        overwrite: true
