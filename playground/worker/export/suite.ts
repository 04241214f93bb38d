// A suite that holds the cluster to the answers that the page shows. It is run before it is handed out.
import { equalJson, getKey, isObject, type Json, type JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import type { AdmissionResult } from "../../../src/api/result.js";
import { UsageError } from "../../../src/api/usage-error.js";
import { createCluster } from "../../../src/run/cluster.js";
import { sourceOf } from "../../../src/manifest/source.js";
import { toYaml } from "../../../src/manifest/write.js";
import { runCheck } from "../../../src/run/check.js";
import { gatherState } from "../../../src/run/state.js";
import { runTests } from "../../../src/run/suites.js";
import { findFiles } from "../../../src/sources/find.js";
import { memoryHost } from "../../../src/sources/memory-host.js";
import { startReading } from "../../../src/sources/reading.js";
import type { Workspace } from "../../state/workspace.js";
import { byDocument, checkSettingsOf } from "../check.js";
import { drain } from "../drain.js";
import { earlierOf, hostOf, labelOf, manifestsOf, pathsOf } from "../run.js";
import type { Exported } from "./exported.js";

const FILE = "playground.test.yaml";
const HEAD = `# Run with: kadmit test ${FILE}\n`;

/** A case, with the expectations to try for it. The first that holds is kept. */
interface Draft {
  readonly subject: string;
  readonly request: JsonObject;
  readonly expectations: readonly { readonly verb: string; readonly expect: Json }[];
}

export async function suiteOf(workspace: Workspace): Promise<Exported> {
  const drafts = [...(await requestDrafts(workspace)), ...(await drainDrafts(workspace))];
  const head = {
    apiVersion: "kadmit/v1",
    kind: "PolicyTest",
    kubeVersion: workspace.kubeVersion || undefined,
    strict: true,
    cluster: [...manifestsOf(workspace, "policies"), ...stateAmongManifests(workspace)],
  };
  const tried = drafts.map(({ subject, request, expectations }) =>
    expectations.map(({ verb, expect }) => ({ name: `${subject} ${verb}`, ...request, expect })),
  );
  const all = tried.flat();
  const numbered = toYaml({ ...head, cases: all.map((each, i) => ({ ...each, name: String(i) })) });
  const { results } = await runTests({ paths: [FILE] }, memoryHost({ [FILE]: numbered }));
  const passing = new Set(results.flatMap(({ name, passed }) => (passed && all[Number(name)]) || []));
  const kept = tried.map((cases) => cases.find((each) => passing.has(each)));
  if (!kept.some(Boolean)) throw new UsageError("No manifest here makes a case that a suite can hold.");
  return {
    text: HEAD + toYaml({ ...head, cases: kept.filter(Boolean) }),
    remarks: drafts.flatMap(({ subject }, i) =>
      kept[i] ? [] : `${subject} is left out: judged on its own, as in a suite, it gets another answer.`,
    ),
  };
}

function stateAmongManifests(workspace: Workspace): readonly Manifest[] {
  const reading = startReading(hostOf(workspace));
  const [given, checked] = [pathsOf(workspace, "policies"), pathsOf(workspace, "manifests")];
  return gatherState({ given: findFiles(given, reading), checked: findFiles(checked, reading) }, reading).checked;
}

async function requestDrafts(workspace: Workspace): Promise<Draft[]> {
  const settings = checkSettingsOf(workspace);
  if (!settings.paths?.length) throw new UsageError("Add a manifest first: each becomes a case.");
  const { results, errors } = await runCheck(settings, hostOf(workspace));
  if (errors[0]) throw new UsageError(`Mend this first: ${errors[0].message}`);
  const [manifests, previous] = [manifestsOf(workspace, "manifests"), manifestsOf(workspace, "previous")];
  const plain = createCluster([], { kubeVersion: settings.kubeVersion });

  return byDocument(results).flatMap(([own, pod]) => {
    const at = manifests.findIndex((each) => equalJson({ ...sourceOf(each) }, { ...own.source }));
    const [object] = at < 0 ? [] : manifests.splice(at, 1);
    if (!object) return [];
    const oldObject = own.operation === "UPDATE" ? earlierOf(object, previous) : undefined;
    const isMutated = own.findings.some(({ action, policy }) => action === "mutate" && policy);
    const mutated = isMutated ? differenceOf(plain.admit(object).object, own.object) : undefined;
    return {
      subject: labelOf(object),
      request: { object, oldObject, userInfo: settings.userInfo },
      expectations: expectationsOf(pod ? [own, pod] : [own], mutated),
    };
  });
}

function expectationsOf(results: readonly AdmissionResult[], mutated: Json | undefined): Draft["expectations"] {
  const findings = results.flatMap((result) => result.findings);
  const denials = findings.filter(({ action }) => action === "deny");
  if (denials.length > 0) {
    return denials.map(({ policy, plugin, message, error }) => ({
      verb: "is denied",
      expect: { [error ? "error" : "denied"]: { by: policy ?? plugin, message } },
    }));
  }
  const warnings = findings.flatMap(({ action, policy, plugin, message }) =>
    action === "warn" ? { by: policy ?? plugin, message } : [],
  );
  const details = [{ warnings, mutated }, { mutated }, { warnings }, {}];
  return details.flatMap((more) =>
    (more.mutated ? ["allowed"] : ["allowed", "unmatched"]).map((outcome) => ({
      verb: "is admitted",
      expect: { [outcome]: true, ...more },
    })),
  );
}

/** As a suite's `mutated` states it: a merge patch in which named items merge by name. */
function differenceOf(before: Json | undefined, after: Json | undefined): Json | undefined {
  if (equalJson(before, after)) return undefined;
  if (isNamedList(before) && isNamedList(after)) {
    return after.map((item) => {
      const own = differenceOf(
        before.find(({ name }) => name === item.name),
        item,
      );
      return { name: item.name, ...(isObject(own) && own) };
    });
  }
  if (!isObject(before) || !isObject(after)) return after ?? null;
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return Object.fromEntries(keys.map((key) => [key, differenceOf(getKey(before, key), getKey(after, key))]));
}

function isNamedList(value: Json | undefined): value is JsonObject[] {
  return Array.isArray(value) && value.length > 0 && value.every((item) => isObject(item) && "name" in item);
}

/** A suite's drains have no surge. */
async function drainDrafts(workspace: Workspace): Promise<Draft[]> {
  const hasBudgets = manifestsOf(workspace, "policies", "manifests").some(({ kind }) => kind === "PodDisruptionBudget");
  if (!hasBudgets) return [];
  const { chosen, report } = await drain({ ...workspace, surge: 0 });
  if (!report?.drains.length) return [];
  const [blocker] = report.drains.flatMap(({ blockers }) => blockers);
  return [
    {
      subject: `the drain of ${chosen.join(", ") || "each node"}${workspace.surge > 0 ? ", without surge," : ""}`,
      request: { cluster: manifestsOf(workspace, "manifests"), drain: [...chosen] },
      expectations: [
        blocker
          ? { verb: "is blocked", expect: { blocked: blocker.budget ? { by: blocker.budget } : true } }
          : { verb: "finishes", expect: "completes" },
      ],
    },
  ];
}
