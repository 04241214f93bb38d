name: kadmit
description: Will this change deploy? Checks a repository's manifests as a Kubernetes API server would, with no cluster.
branding: { icon: shield, color: blue }

inputs:
  args:
    description: What follows `kadmit check`. It is split at blanks, and no shell reads it.
    default: --render ${{ github.base_ref && format('--since origin/{0}', github.base_ref) }}
  summary:
    description: Whether to write the report into the job's summary.
    default: "true"
  sarif-file:
    description: A file to write SARIF to, for github/codeql-action/upload-sarif.
    default: ""

runs:
  using: composite
  steps:
    - name: Build kadmit
      shell: bash
      working-directory: ${{ github.action_path }}
      # The npm package has this Action too, and is built already.
      run: test -f dist/bin/kadmit.cjs || npm ci --no-audit --no-fund
    - name: Check
      shell: bash
      env:
        KADMIT_ARGS: ${{ inputs.args }}
        KADMIT_SUMMARY: ${{ inputs.summary }}
        KADMIT_SARIF: ${{ inputs.sarif-file }}
      run: |
        read -rd '' -a args <<<"$KADMIT_ARGS" || true
        [[ $KADMIT_SUMMARY != true ]] || args+=(--also "markdown=$GITHUB_STEP_SUMMARY")
        [[ -z $KADMIT_SARIF ]] || args+=(--also "sarif=$KADMIT_SARIF")
        node "$GITHUB_ACTION_PATH/dist/bin/kadmit.cjs" check "${args[@]}" -o github
