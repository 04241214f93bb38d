// What a finding rests on: the fields and values that decided it.
import type { FieldPath } from "../api/field-error.js";
import type { Manifest } from "../api/manifest.js";
import { podTemplateOf, podTemplatePath } from "../api/pod.js";
import type { Json } from "../api/json.js";
import type { AdmissionResult, Finding } from "../api/result.js";
import { fieldAt } from "../manifest/source.js";
import type { Ground } from "../sources/doubt.js";
import { leavesOf } from "../sources/fields.js";

/** A document's results once more, with their explanations. */
export type Explain = () => readonly AdmissionResult[];

/** Pod Security names these in its messages, where they are set to what it forbids. */
const SECURITY_FIELD =
  /^(?:host(?:Network|PID|IPC|Path|Port)|privileged|procMount|runAsUser|runAsNonRoot|sysctls|add|allowPrivilegeEscalation)$/;

export function groundsOf(finding: Finding, result: AdmissionResult, document: Manifest, explain: Explain): Ground[] {
  const { plugin, policy, binding, rule, message, source } = finding;
  const template = podTemplatePath(document) ?? [];
  if (policy !== undefined && rule !== undefined) {
    const explanations = explain().find(({ podOf }) => !podOf === !result.podOf)?.explanations ?? [];
    return explanations
      .filter((each) => each.policy === policy && each.binding === binding && each.rule === rule)
      .flatMap(({ clauses }) => clauses.flatMap(({ evidence }) => evidence))
      .map(({ field, value }) => ({
        path: field?.startsWith("object.")
          ? [...(result.podOf ? template : []), ...parsePath(field).slice(1)]
          : undefined,
        text: value,
        isValidation: false,
        isParam: field?.startsWith("params"),
      }));
  }
  const isValidation = plugin === "Decoding" || plugin === "Validation";
  const paths = plugin === "PodSecurity" ? namedIn(message, document, template) : [];
  return (paths.length > 0 ? paths : [source && fieldAt(source)]).map((path) => ({
    path,
    text: message,
    isValidation,
  }));
}

function namedIn(message: string, document: Manifest, template: FieldPath): FieldPath[] {
  const isNamed = (step: unknown) => typeof step === "string" && SECURITY_FIELD.test(step) && message.includes(step);
  return [...leavesOf((podTemplateOf(document) ?? document) as Json, template)]
    .map(([path]) => path)
    .filter((path) => path.some(isNamed));
}

/** The inverse of `formatPath`. */
function parsePath(text: string): FieldPath {
  return [...text.matchAll(/\[(\d+)\]|\[([^\]]*)\]|([^.[]+)/g)].map(([, index, key, name]) =>
    index === undefined ? (name ?? { key: key ?? "" }) : Number(index),
  );
}
