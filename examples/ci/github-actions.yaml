# Fails a pull request only for what it makes worse. Copy it to .github/workflows/, in a repository that has
# policies/, manifests/, and kadmit among the devDependencies of its package.json.
name: Admission

on: pull_request

permissions:
  contents: read
  # The upload needs both of these; `actions` only in a private repository.
  security-events: write
  actions: read

jobs:
  admission:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci

      - name: Check what the pull request changes
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: >-
          npx kadmit check -p policies manifests --since "$BASE" -o github
          --also "markdown=$GITHUB_STEP_SUMMARY" --also sarif=kadmit.sarif

      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('kadmit.sarif') != '' }}
        with:
          sarif_file: kadmit.sarif
