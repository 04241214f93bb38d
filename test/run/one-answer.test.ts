// The command keeps only the state that is declared in `reads`, and the library holds all that it is given. So a plugin
// that reads a kind it did not declare fails here too.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { stringifyJson } from "../../src/api/json.js";
import { check } from "../../src/cli/check.js";
import { drain } from "../../src/cli/drain.js";
import { createCluster, type Manifest, readManifests } from "../../src/index.js";
import { type AdmissionCase, type Case, caseFiles, readCase } from "../../tools/control-plane/case.js";
import { optionsOf, requestOf } from "../../tools/control-plane/replay.js";
import { folderWith, ROOT } from "../cli/kadmit.js";

const CASES = join(ROOT, "test/cases");

function fileOf(items: readonly object[]): string {
  return join(folderWith({ "list.json": stringifyJson({ apiVersion: "v1", kind: "List", items }) }), "list.json");
}

const read = (file: string): Manifest[] => readManifests(readFileSync(file, "utf8"), { file });

/** What a command prints. It runs in this process, since starting one for each case would take minutes. */
async function printedBy(command: () => Promise<number>): Promise<unknown> {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await command();
    return JSON.parse(write.mock.calls.map(([text]) => text).join(""));
  } finally {
    write.mockRestore();
  }
}

async function bothChecks(recorded: AdmissionCase): Promise<[command: unknown, library: object]> {
  const reviews = recorded.requests.map((request) => ({
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: requestOf(request),
  }));
  const [state, input] = [fileOf(recorded.setup), fileOf(reviews)];
  const options = { ...optionsOf(recorded), showObjects: true, pods: true };
  return [
    await printedBy(() =>
      check([input], { ...options, policies: recorded.setup.length > 0 ? [state] : [], output: "json" }),
    ),
    createCluster(read(state), options).check(read(input)),
  ];
}

async function bothDrains(recorded: Exclude<Case, AdmissionCase>): Promise<[command: unknown, library: object]> {
  const { kubeVersion, snapshot, drain: nodes } = recorded;
  const state = fileOf(snapshot);
  return [
    await printedBy(() => drain(nodes, { kubeVersion, filename: [state], output: "json" })),
    createCluster(read(state), { kubeVersion }).drain(nodes),
  ];
}

test.for(caseFiles(CASES).map((file) => relative(CASES, file)))(
  "the command and the library agree on %s",
  async (file) => {
    const recorded = readCase(join(CASES, file));
    const [command, library] = await ("drain" in recorded ? bothDrains(recorded) : bothChecks(recorded));
    expect(command).toEqual(JSON.parse(stringifyJson(library)));
  },
);
