// Defaults, preparation, warnings and the built-in plugins, against real servers. KADMIT_SCALE=6 covers every release.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { stringifyJson, valueAt } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { parseRelease } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";
import type { RecordedRequest } from "../../tools/control-plane/case.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, RELEASES, type Server, scaled, startServer } from "../../tools/control-plane/index.js";
import { optionsOf, requestOf } from "../../tools/control-plane/replay.js";
import { NETWORKING } from "./defaulting/networking.js";
import { OTHER_KINDS } from "./defaulting/other-kinds.js";
import { objectsOf, updatesOf, withOddMetadata, zeroed } from "./defaulting/requests.js";
import { ANYTHING_GOES, CLUSTER, witness } from "./defaulting/setup.js";
import { WORKLOADS } from "./defaulting/workloads.js";

const SUBJECTS = [...WORKLOADS, ...NETWORKING, ...OTHER_KINDS];
/** Once stored, these change the answers to other requests. */
const NEVER_STORED = ["LimitRange", "ResourceQuota", "ServiceCIDR"];

const WITNESSES = [
  ...witness("seen", { apiGroups: ["*"], apiVersions: ["*"], resources: ["*/*"] }, "Exact"),
  ...["v1", "v2"].flatMap((version) =>
    witness(
      `seen-as-${version}`,
      { apiGroups: ["autoscaling"], apiVersions: [version], resources: ["*/*"] },
      "Equivalent",
    ),
  ),
];

/** The server's own controllers can write to a stored object between two of our calls. */
const isStale = ({ answer }: RecordedRequest): boolean => answer.code === 409;

/** Each of these is listed in docs/fidelity.md. */
function isKnownToDiffer({ name, object, sent, subresource }: RecordedRequest, minor: number): boolean {
  const { apiVersion, kind, spec }: Partial<Manifest> = sent?.oldObject ?? object ?? {};
  if (minor <= 25 && (kind === "HorizontalPodAutoscaler" || name.startsWith('LimitRange with {"name":null')))
    return true;
  if (subresource === "status") return apiVersion === "autoscaling/v1" || valueAt(spec, "type") === "ExternalName";
  return /status\.allocatable: \{\}|projected\.sources.*items: \[\]/.test(name);
}

describe.each(Object.keys(RELEASES).slice(-scaled(1)))("on %s", (version) => {
  const catalog = createCatalog(parseRelease(version), []);
  const subjects = SUBJECTS.flatMap((subject) => {
    const found = catalog.availability(subject.apiVersion, subject.kind);
    return found.status === "served" && !found.gate ? [{ subject, kind: found.kind }] : [];
  });
  let server: Server;

  beforeAll(async () => {
    server = await startServer({ version });
  });
  afterAll(() => server.stop());

  /** Expects no difference, and gives the requests that were admitted. */
  async function agree(requests: CaseRequest[]): Promise<RecordedRequest[]> {
    const setup = [...CLUSTER, ...(server.minor >= 30 ? WITNESSES : server.minor === 24 ? [ANYTHING_GOES] : [])];
    const cluster = createCluster(setup, optionsOf({ kubeVersion: version }));
    // Most kinds' rules for a status are not modelled. A refusal by one is excused only if kadmit's result says so.
    const isDisclaimed = (request: RecordedRequest): boolean => {
      if (request.subresource !== "status" || request.answer.code !== 422) return false;
      const { allowed, notes } = cluster.admit(requestOf(request));
      return allowed && notes.some(({ code }) => code === "validation-not-modelled");
    };
    const { differences, recorded } = await compareAdmission(
      server,
      { setup, requests },
      (request) => !isStale(request) && !isDisclaimed(request) && !isKnownToDiffer(request, server.minor),
    );
    expect.soft(differences).toEqual([]);
    const compared = recorded.requests;
    expect(compared.length).toBeGreaterThan(requests.length * 0.9);
    return compared.filter(({ answer }) => answer.allowed);
  }

  test("creates, zero values and updates get the server's answers", async () => {
    const objects = subjects.flatMap(({ subject, kind }) => objectsOf(subject, kind, 5 * (subject.weight ?? 1)));
    const admitted = await agree(objects.map((object, i) => ({ name: `${object.kind} ${i}`, object })));

    const done = new Set<string>();
    const requests = subjects.flatMap(({ subject, kind }) => {
      const valid = admitted
        .flatMap(({ object }) => (object?.apiVersion === kind.apiVersion && object.kind === kind.kind ? [object] : []))
        .sort((a, b) => stringifyJson(a).length - stringifyJson(b).length);
      const stored = valid
        .filter((_, i) => i % 4 === 0 && !NEVER_STORED.includes(kind.kind))
        .map((object) => ({ ...object, metadata: { ...object.metadata, name: `stored-${object.metadata?.name}` } }));
      return [
        ...valid.slice(0, 1).flatMap(withOddMetadata),
        ...zeroed(kind, valid, done),
        ...updatesOf(subject, kind, stored),
      ];
    });
    await agree(requests);
  });
});
