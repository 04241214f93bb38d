import { describe, expect, it } from "vitest";
import { cloneJson, type JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { askAdmission } from "../../tools/control-plane/ask-admission.js";
import type { RecordedRequest } from "../../tools/control-plane/case.js";
import { valueDifference } from "../../tools/control-plane/compare.js";
import { type CaseRequest, startServer } from "../../tools/control-plane/index.js";
import { admissionJudge } from "../../tools/control-plane/replay.js";
import { type Dice, roll } from "./policies/dice.js";
import { type PolicyKind, randomSpec, randomStatus } from "./policies/random-policies.js";
import { releasesToTry } from "./policies/releases.js";

const GROUP = "admissionregistration.k8s.io";

/** The kinds and versions that a release serves. */
function servedBy(minor: number): [PolicyKind, string][] {
  const validating = minor <= 31 ? ["v1", "v1beta1", "v1alpha1"] : ["v1"];
  const mutating = minor >= 34 ? ["v1beta1", "v1alpha1"] : minor >= 32 ? ["v1alpha1"] : [];
  const withBinding = (
    kind: "ValidatingAdmissionPolicy" | "MutatingAdmissionPolicy",
    version: string,
  ): [PolicyKind, string][] => [
    [kind, version],
    [kind, version],
    [`${kind}Binding`, version],
  ];
  return [
    ...validating.flatMap((version) => withBinding("ValidatingAdmissionPolicy", version)),
    ...mutating.flatMap((version) => withBinding("MutatingAdmissionPolicy", version)),
  ];
}

function requestOf(dice: Dice, index: number, minor: number): CaseRequest {
  const [kind, version] = dice.pick(servedBy(minor));
  const name = `${kind} ${index}`;
  const manifest = (metadata: JsonObject, spec: JsonObject): Manifest =>
    cloneJson({ apiVersion: `${GROUP}/${version}`, kind, metadata, spec });
  const spec = randomSpec(dice, kind, dice.pick([0, 3, 8, 20]));
  if (dice.chance(85))
    return { name, object: manifest({ name: dice.chance(3) ? dice.pick(["", "Bad_Name"]) : "new" }, spec) };
  // Nothing binds these policies, and these bindings name no policy, so storing them affects no request.
  const existing = manifest({ name: `stored-${index}` }, randomSpec(dice, kind, 0));
  if (kind !== "ValidatingAdmissionPolicy" || dice.chance(50)) {
    return { name, operation: "UPDATE", existing, patch: cloneJson({ spec: dice.maybe(spec, 90) }) };
  }
  return {
    name,
    operation: "UPDATE",
    subresource: "status",
    existing,
    patch: cloneJson({ spec, status: randomStatus(dice) }),
  };
}

describe.each(releasesToTry("1.30", "1.31", "1.32", "1.33"))("random policies and bindings on %s", (version) => {
  it("are defaulted and validated as the server does", async () => {
    const olderVersions = `--runtime-config=${GROUP}/v1alpha1=true,${GROUP}/v1beta1=true`;
    const server = await startServer({ version, flags: version <= "1.31" ? [olderVersions] : [] });
    try {
      const judge = admissionJudge({ kubeVersion: version, setup: [] });
      const cluster = createCluster([], { kubeVersion: version });
      // Older releases print a list at fault in Go's syntax; the newest must match word for word.
      const wording = ({ answer, object, sent, operation, subresource }: RecordedRequest) =>
        server.minor < 34 || answer.code !== 422
          ? undefined
          : valueDifference(
              "message",
              answer.message,
              cluster.admit({ operation, subResource: subresource, ...(sent ?? { object }) }).message,
            );
      const differenceIn = (request: RecordedRequest) => judge(request) ?? wording(request);

      const questions = { setup: [], requests: roll(600, (dice, index) => requestOf(dice, index, server.minor)) };
      const { requests } = await askAdmission(server, questions, (request) => !differenceIn(request));
      expect(
        requests.flatMap(
          (request) => differenceIn(request)?.concat(` in ${JSON.stringify(request.sent ?? request.object)}`) ?? [],
        ),
      ).toEqual([]);
      const allowed = requests.filter(({ answer }) => answer.allowed).length;
      expect(allowed / requests.length).toBeGreaterThan(0.3);
      expect(allowed / requests.length).toBeLessThan(0.8);
    } finally {
      await server.stop();
    }
  });
});
