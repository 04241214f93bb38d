// A Pulumi program that deploys the workspace's policies, bindings and budgets.
import { isObject, type Json } from "../../../src/api/json.js";
import { groupOf, type Manifest, versionOf } from "../../../src/api/manifest.js";
import { UsageError } from "../../../src/api/usage-error.js";
import { POLICY_KINDS } from "../../../src/cluster/policy-kinds.js";
import { runLint } from "../../../src/run/lint.js";
import type { Workspace } from "../../state/workspace.js";
import { problemsOf } from "../marks.js";
import { hostOf, labelOf, manifestsOf, pathsOf, textAt } from "../run.js";
import type { Exported } from "./exported.js";

const WIDTH = 100;

const isDeployable = ({ apiVersion, kind }: Manifest): boolean =>
  ["admissionregistration.k8s.io", "policy"].includes(groupOf(apiVersion)) &&
  (POLICY_KINDS.has(kind) || kind === "PodDisruptionBudget");

export async function programOf(workspace: Workspace): Promise<Exported> {
  const all = manifestsOf(workspace, "policies", "manifests");
  const deployed = new Map(all.filter(isDeployable).map((each) => [labelOf(each), each]));
  if (deployed.size === 0) throw new UsageError("There is no policy, binding or budget here for Pulumi to deploy.");
  // What a server would refuse, such as an unknown field, would not compile either.
  const settings = {
    kubeVersion: workspace.kubeVersion || undefined,
    paths: pathsOf(workspace, "policies", "manifests"),
  };
  const fault = problemsOf(undefined, await runLint(settings, hostOf(workspace))).find(
    (each) => each.severity === "error",
  );
  if (fault) throw new UsageError(`Mend this first: ${fault.message}`);

  const others = manifestsOf(workspace, "policies").filter((each) => !isDeployable(each));
  return {
    text: `import * as k8s from "kadmit/pulumi";\n${[...deployed.values()].map(resourceOf).join("")}`,
    remarks: others.map((each) => `${labelOf(each)} is left out: deploy it with @pulumi/kubernetes.`),
  };
}

function resourceOf(manifest: Manifest): string {
  const { apiVersion, kind, spec } = manifest;
  const { name, namespace, labels, annotations } = manifest.metadata ?? {};
  const module = `${groupOf(apiVersion).replace(/\..*/, "")}.${versionOf(apiVersion)}`;
  const title = [namespace, name || textAt(manifest, "metadata", "generateName")].filter(Boolean).join("/");
  const args = literalOf({ metadata: { name, namespace, labels, annotations }, spec }, "");
  return `\nnew k8s.${module}.${kind}(${JSON.stringify(title)}, ${args});\n`;
}

/** The types have no null, which a server reads as a field that is not set. */
function literalOf(value: Json | undefined, indent: string): string {
  const inner = `${indent}  `;
  function enclosed(open: string, parts: string[], close: string, pad = ""): string {
    const short = parts.length === 0 ? open + close : open + pad + parts.join(", ") + pad + close;
    if (indent !== "" && !short.includes("\n") && indent.length + short.length <= WIDTH) return short;
    return `${open}\n${parts.map((part) => `${inner}${part},\n`).join("")}${indent}${close}`;
  }
  if (Array.isArray(value))
    return enclosed(
      "[",
      value.map((item) => literalOf(item, inner)),
      "]",
    );
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const fields = Object.entries(value).filter(([, field]) => field != null);
  const keyOf = (key: string) => (/^[A-Za-z]\w*$/.test(key) ? key : JSON.stringify(key));
  return enclosed(
    "{",
    fields.map(([key, field]) => `${keyOf(key)}: ${literalOf(field, inner)}`),
    "}",
    " ",
  );
}
