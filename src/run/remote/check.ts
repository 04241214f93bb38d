import { type ClusterOptions, createControlPlane, type LiveState } from "../../admission/control-plane.js";
import { isObject, valueAt } from "../../api/json.js";
import { isAdmissionReview, type Manifest } from "../../api/manifest.js";
import type { PickedState } from "../../cluster/pick-state.js";
import { isNamed } from "../../manifest/shape.js";
import type { Input } from "../../sources/input.js";
import { manifestsIn } from "../../sources/manifests.js";
import type { Reading } from "../../sources/reading.js";
import { readAdmissionState } from "./admission-state.js";
import { auditedObjects, planAudit } from "./audit.js";
import { gather } from "./gather.js";
import type { Session } from "./session.js";
import { planWholeCluster } from "./whole-cluster.js";

export interface LiveCheck {
  readonly options: ClusterOptions;
  readonly state: LiveState;
  /** What the cluster has of the objects that are checked. */
  readonly existing: readonly Manifest[];
  /** In an audit, the cluster's own objects. */
  readonly audited: AsyncIterable<[object: Manifest, oldObject: Manifest | undefined]>;
}

interface Subject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string;
  /** Empty if the cluster need not be asked for it. */
  readonly name: string;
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
      };
    });
}

/** Reads what a check of `inputs` needs. With none, it is an audit under what was given or of `everything`, in `namespace` or in all. */
export async function readForCheck(
  session: Session,
  state: PickedState,
  { inputs, namespace, everything }: { inputs?: readonly Input[]; namespace?: string; everything?: boolean },
  reading: Reading,
): Promise<LiveCheck> {
  const { source, policies } = session;
  const { given, checked } = state;
  const engine = createControlPlane(given, session.options(), { objects: policies }).open({ checked });

  const subjects: Subject[] = [];
  for (const input of inputs ?? []) {
    for (const document of manifestsIn(input, reading)) subjects.push(...subjectsOf(document, engine.namespace));
  }
  const withPods = session.options().pods !== false;
  const plan = inputs ? [] : await (everything ? planWholeCluster(source) : planAudit(source, given, engine, withPods));
  const chosen = namespace ? [namespace] : undefined;
  const names = inputs ? subjects.map(({ namespace }) => namespace) : chosen;
  const namespaces = names && new Set(names);
  const scope = { kinds: [...subjects, ...plan], namespaces };
  const { objects, openApi } = await readAdmissionState(source, scope, state, engine);
  const existing = await gather(subjects, async (each) =>
    each.name ? source.get(each, each.namespace, each.name) : [],
  );
  return {
    options: session.options(),
    state: { objects: [...policies, ...objects], openApi },
    existing,
    audited: auditedObjects(source, plan, namespaces),
  };
}
