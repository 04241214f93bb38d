// The format of the recorded cases in test/cases. `record` writes every field that is marked as recorded.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import prettyCompact from "json-stringify-pretty-compact";
import { isObject, type JsonObject, stringifyJson } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";

/** A server-side dry run with strict field validation. */
export interface CaseRequest {
  name: string;
  /** CREATE by default. */
  operation?: "CREATE" | "UPDATE" | "DELETE";
  /** What a CREATE sends. In it, `{ "$repeat": "a", "times": 300 }` stands for a long string. */
  object?: Manifest;
  /** `false` makes a CREATE real, for what only an allocator refuses. The object is deleted again. */
  dryRun?: boolean;
  /** What an UPDATE or DELETE is about. It is stored before the policies are. */
  existing?: Manifest;
  /** A JSON merge patch that turns the stored object into what an UPDATE sends. */
  patch?: JsonObject;
  subresource?: string;
  /** The admin by default. Anyone else needs RBAC in the setup that lets them make the request. */
  user?: { username: string; groups?: string[] };
}

export interface Answer {
  allowed: boolean;
  code?: number;
  reason?: string;
  message?: string;
  /** Sorted. */
  warnings: string[];
  object?: Manifest;
  /** The server answered differently from one try to the next, so only the verdict counts. */
  unstable?: true;
}

export interface RecordedRequest extends CaseRequest {
  resource: string;
  /** What an UPDATE or DELETE came to. */
  sent?: { oldObject: KubeObject; object?: Manifest };
  answer: Answer;
}

export interface AdmissionQuestions {
  /** Policies, bindings, params, Namespaces, CRDs, RBAC and the like. A quota with no status gets the controller's. */
  setup: Manifest[];
  /** First versions of objects in the setup. They are replaced once the `existing` objects are stored. */
  earlier?: Manifest[];
  requests: CaseRequest[];
  /** `false` leaves the admitted objects out of the answers. */
  keepObjects?: boolean;
}

export interface DrainQuestions {
  /** The nodes. */
  drain: string[];
  /** Owners before what they own, Pods with a status, and budgets. A Pod annotated `lab/terminating` is deleted. */
  setup: Manifest[];
}

interface Heading {
  /** One sentence on the behaviour under test. */
  about?: string;
  kubeVersion: string;
  /**
   * As the server's flag takes them. If no server of `kubeVersion` can be had, the newest one stands in for it with
   * these gates.
   */
  featureGates?: string;
  /** Those to enable besides the default ones. */
  admissionPlugins?: string[];
}

export interface AdmissionCase extends Heading, AdmissionQuestions {
  requests: RecordedRequest[];
}

export type BudgetAnswer = { namespace: string; name: string; status: JsonObject };
export type EvictionAnswer = { namespace: string; name: string; allowed: boolean; code?: number; message?: string };

export interface DrainCase extends Heading, DrainQuestions {
  /** The cluster as kubectl prints it, but with the budgets as they were written. */
  snapshot: Manifest[];
  /** The budgets before the drain, and its first round: one eviction after another, while no replacement is ready. */
  answer: { budgets: BudgetAnswer[]; evictions: EvictionAnswer[] };
}

export type Case = AdmissionCase | DrainCase;

/** The case at `path`, or every case under it. */
export function caseFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return path.endsWith(".json") ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => caseFiles(join(path, name)));
}

export function readCase(file: string): Case {
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Indented, so that a diff shows what changed, but with each value that fits kept on one line. */
export function caseText(recorded: Case): string {
  return `${prettyCompact(recorded, { maxLength: 120, indent: 1 })}\n`;
}

export function writeCase(file: string, recorded: Case): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, caseText(recorded));
}

/** Writes out each `$repeat`. */
export function expanded(object: Manifest | undefined): Manifest | undefined {
  const text = object && stringifyJson(object);
  if (!text?.includes('"$repeat"')) return object;
  return JSON.parse(text, (_, value) =>
    isObject(value) && typeof value.$repeat === "string" ? value.$repeat.repeat(Number(value.times)) : value,
  );
}

/** Drops or fixes what differs between two runs of the same request. */
export function withoutVolatileFields(object: Manifest): Manifest {
  const { uid, creationTimestamp, resourceVersion, managedFields, ...metadata } = object.metadata ?? {};
  const text = stringifyJson({ ...object, metadata }).replace(/kube-api-access-[a-z0-9]{5}/g, "kube-api-access-xxxxx");
  return JSON.parse(uid ? text.replaceAll(uid, "UID") : text);
}
