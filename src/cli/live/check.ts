import { createEngine, type EngineOptions, isAdmissionReview } from "../../admission/engine.js";
import { isObject, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { isNamed } from "../../manifest/shape.js";
import { readAdmissionState } from "../../live/state/admission.js";
import { auditedObjects, planAudit } from "../../live/state/audit.js";
import { gather } from "../../live/state/reader.js";
import { type Input, ReadLog } from "../input/input.js";
import { manifestsIn } from "../input/manifests.js";
import type { State } from "../input/state.js";
import { type LiveCluster, logProblems, optionsWith } from "./connect.js";

export interface LiveCheck {
  readonly options: EngineOptions;
  /** What the cluster has of the objects that are checked. */
  readonly existing: readonly Manifest[];
  /** In an audit, the cluster's own objects. */
  readonly audited: AsyncIterable<[object: Manifest, oldObject: Manifest | undefined]>;
  /** Call it last, since an audit reads as it goes. */
  logProblems(log: ReadLog): void;
}

interface Subject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string;
  /** Empty if the cluster need not be asked for it. */
  readonly name: string;
  readonly setsPodSecurity: boolean;
}

function subjectsOf(document: Manifest, defaultNamespace: string): Subject[] {
  const request = isAdmissionReview(document) ? document.request : undefined;
  const objects = request ? [valueAt(request, "object"), valueAt(request, "oldObject")] : [document];
  return objects
    .filter(isObject)
    .filter(isNamed)
    .map((object) => {
      const [name, namespace] = [
        valueAt(object, "metadata", "name"),
        valueAt(object, "metadata", "namespace") || valueAt(request, "namespace"),
      ];
      return {
        apiVersion: String(object.apiVersion),
        kind: String(object.kind),
        namespace: String((object.kind === "Namespace" ? name : namespace) || defaultNamespace),
        name: typeof name === "string" && !request ? name : "",
        setsPodSecurity:
          object.kind === "Namespace" &&
          valueAt(object, "metadata", "labels", "pod-security.kubernetes.io/enforce") !== undefined,
      };
    });
}

/** Reads what a check of `inputs` needs. With none, it is an audit under what was given, of `namespace` or of all. */
export async function openLiveCheck(
  cluster: LiveCluster,
  { given, checked }: State,
  { inputs, namespace }: { inputs?: readonly Input[]; namespace?: string },
): Promise<LiveCheck> {
  const { reader, policies, options } = cluster;
  const engine = createEngine(given, { ...options, checked, live: policies });

  const subjects: Subject[] = [];
  for (const input of inputs ?? []) {
    for (const document of manifestsIn(input, new ReadLog())) subjects.push(...subjectsOf(document, engine.namespace));
  }
  const plan = inputs ? [] : await planAudit(reader, given, engine, options.pods !== false);
  const chosen = namespace ? [namespace] : undefined;
  const names = inputs ? subjects.map(({ namespace }) => namespace) : chosen;
  const namespaces = names && new Set(names);
  const { objects, openApi } = await readAdmissionState(reader, { kinds: [...subjects, ...plan], namespaces }, engine);
  const existing = await gather(subjects, async (each) =>
    each.name ? reader.get(each, each.namespace, each.name) : [],
  );
  // Pod Security warns of the Pods that a namespace's new level would refuse.
  const relabelled = new Set(
    subjects.filter(({ setsPodSecurity }) => setsPodSecurity).map(({ namespace }) => namespace),
  );
  const pods = await reader.list({ apiVersion: "v1", kind: "Pod" }, { namespaces: relabelled });

  const live = [policies, objects, pods].flat();
  return {
    options: { ...optionsWith(cluster, { openApi }), live },
    existing,
    audited: auditedObjects(reader, plan, namespaces),
    logProblems: (log) => logProblems(cluster, log),
  };
}
