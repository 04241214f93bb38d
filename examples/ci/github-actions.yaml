# Fails a pull request only for what it makes worse. Copy it to .github/workflows/, in a repository that has
# policies/, manifests/, and kadmit among the devDependencies of its package.json.
name: Admission

on: pull_request

permissions:
  contents: read
  security-events: write

jobs:
  admission:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check out the base branch
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .base
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci

      # Exit code 1 says that there is a backlog, and 2 that the base has no manifests or a broken one.
      # Neither is the fault of the pull request, and the next step fails if no baseline was written.
      - name: Record what the base branch has already
        run: npx kadmit check -p policies .base/manifests -o json > baseline.json || test $? -le 2

      - name: Annotate what is new
        run: npx kadmit check -p policies manifests --previous .base/manifests --baseline baseline.json -o github

      - name: Write everything as SARIF
        if: ${{ !cancelled() }}
        run: npx kadmit check -p policies manifests --previous .base/manifests -o sarif > kadmit.sarif || test $? -eq 1
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() }}
        with:
          sarif_file: kadmit.sarif
