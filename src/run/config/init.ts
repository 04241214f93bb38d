// `kadmit init`: a kadmit.yaml from what the current folder holds, and a workflow that gates pull requests.
import { join, relative } from "pathe";
import { parseRelease } from "../../releases/release.js";
import { workTreeOf } from "../../sources/boundary.js";
import { type Host, typeAt } from "../../sources/host.js";
import { startReading } from "../../sources/reading.js";
import { planClusters } from "../../sources/render/plan.js";
import { CONFIG_FILE } from "./format.js";

export interface Proposal {
  /** The text of each file, by its path from the current folder. */
  readonly files: ReadonlyMap<string, string>;
  readonly clusters: readonly string[];
}

const WORKFLOW = ".github/workflows/kadmit.yaml";

/** Nothing is rendered, so a cluster that only a render would name is not listed. It is checked all the same. */
export async function propose(host: Host, kubeVersion?: string): Promise<Proposal> {
  const release = parseRelease(kubeVersion);
  const workTree = { ...host, render: undefined };
  const factsOf = () => ({ release, given: () => [] });
  const plans = await planClusters([{ paths: ["."] }], { workTree, factsOf }, startReading(host));
  const clusters = plans.map(({ name }) => name).filter((name) => name !== "default" && name !== "in-cluster");

  const here = host.realPath(".");
  const top = workTreeOf(here, host) ?? here;
  const inner = relative(top, here);
  const config = `# yaml-language-server: $schema=node_modules/kadmit/schemas/config.json
apiVersion: kadmit/v1
kind: Config

# The release of each cluster that names none below.
kubeVersion: "${release.name}"
${typeAt(host, "snapshot.yaml") ? "policies: [snapshot.yaml]" : "# What the clusters hold that this repository does not deploy.\n# policies: [snapshot.yaml]"}
${clusters.length === 0 ? "" : `\n# These were found. Each can have its own kubeVersion, policies and other settings.\nclusters:\n${clusters.map((name) => `  ${JSON.stringify(name)}: {}\n`).join("")}`}
# Notes that are not to count as not fully checked.
# accept:
#   - code: crd-missing
#     reason: Their CRDs are installed with the operators.
`;
  const files = new Map([
    [CONFIG_FILE, config],
    [relative(here, join(top, WORKFLOW)), workflow(inner)],
  ]);
  return { files, clusters };
}

/** `inner` is the way from the repository's top to the folder of kadmit.yaml. */
function workflow(inner: string): string {
  const config = inner === "" ? "" : ` --config ${inner}/${CONFIG_FILE}`;
  return `name: kadmit

on: pull_request

permissions:
  contents: read

jobs:
  check:
    # It has helm and kustomize. On another runner, install them.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The repository's package.json has kadmit among its devDependencies, which pins it.
      - run: npm ci
      - uses: ./node_modules/kadmit
        with:
          # --fetch would render remote charts and bases too, from addresses that a pull request chooses.
          args: ${JSON.stringify(`--render --since \${{ github.event.pull_request.base.sha }}${config}`)}
`;
}
