import type { Engine } from "../../admission/engine.js";
import type { MatchResources, PodDisruptionBudgetSpec } from "../../api/generated/policy.js";
import { groupOf, type KubeObject, type Manifest } from "../../api/manifest.js";
import { hasCode, note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { isAdmissionPolicy, POLICY_KINDS } from "../../cluster/policy-kinds.js";
import type { Tally } from "../../disruption/model.js";
import { sourceOf } from "../../manifest/source.js";
import type { PolicySpec } from "../../policy/compile.js";
import { impossibleBudget, tallyBudgets } from "./budgets.js";
import { diagnosticOf, type LintReport, type LintResult, type Remark } from "./diagnostic.js";
import { checkExpressions } from "./expressions/check.js";
import { tryCreating } from "./refusals.js";
import { scenariosFor } from "./targets.js";
import { bindingsOf, deadRules, orphanBinding, unboundPolicy } from "./wiring.js";

const BUDGET = "PodDisruptionBudget";

/** A misspelt kind or group counts too: the server would refuse it, and it must not be passed over. */
function isLinted({ apiVersion, kind }: Manifest, isUnknown: boolean): boolean {
  const group = groupOf(apiVersion);
  if (POLICY_KINDS.has(kind) || kind === BUDGET) return true;
  return isUnknown && (group === "admissionregistration.k8s.io" || group === "policy");
}

/** Lints the policies, bindings and budgets in `manifests`. The rest of them, and `context`, are what those refer to. */
export function lint(
  manifests: readonly Manifest[],
  context: readonly Manifest[],
  engine: Engine,
  options: { readonly assumeBindings?: boolean; readonly piped: string },
): LintReport {
  const { cluster } = engine;
  const all = [...context, ...manifests];
  const notes: Note[] = engine.runNotes().filter(hasCode("version-unverified", "kind-not-known"));
  let tallies: Map<Manifest, Tally> | undefined;

  function matchResourcesOf(binding: KubeObject | undefined): MatchResources | undefined {
    return (binding?.spec as { matchResources?: MatchResources } | undefined)?.matchResources;
  }

  function policyWarnings(manifest: Manifest, spec: PolicySpec): Remark[] {
    const bindings = bindingsOf(manifest, all).map((each) =>
      matchResourcesOf(tryCreating(each, cluster, engine.namespace).object),
    );
    const scenarios = scenariosFor(spec.matchConstraints, bindings, cluster.catalog);
    const params = spec.paramKind && cluster.catalog.find(spec.paramKind.apiVersion ?? "", spec.paramKind.kind ?? "");
    const unknown = new Set(scenarios.filter(({ kind }) => kind.origin === "guessed").map(({ kind }) => kind.resource));
    unknown.delete("*");
    if (spec.paramKind && !params) unknown.add(spec.paramKind.kind ?? "");
    if (unknown.size > 0) {
      const message = `The fields of ${[...unknown].join(", ")} were not checked. Supply the CRD with -p.`;
      notes.push(note("crd-missing", message, sourceOf(manifest)));
    }
    return [
      ...(options.assumeBindings ? [] : unboundPolicy(manifest, all)),
      ...deadRules(spec.matchConstraints, "matchConstraints", cluster.catalog),
      ...checkExpressions({ spec, bindings, params, store: cluster }, scenarios),
    ];
  }

  function warningsOn(manifest: Manifest, object: KubeObject): Remark[] {
    if (isAdmissionPolicy(manifest)) return policyWarnings(manifest, object.spec as PolicySpec);
    if (manifest.kind.endsWith("Binding")) {
      return [
        ...orphanBinding(manifest, all),
        ...deadRules(matchResourcesOf(object), "matchResources", cluster.catalog),
      ];
    }
    if (manifest.kind !== BUDGET) return [];
    tallies ??= tallyBudgets(all, engine);
    return impossibleBudget(object.spec as PodDisruptionBudgetSpec, tallies.get(manifest));
  }

  function resultOf(manifest: Manifest): LintResult {
    const { apiVersion, kind, metadata } = manifest;
    const { refusals, object } = tryCreating(manifest, cluster, engine.namespace);
    const diagnostics = [
      ...refusals.map((remark) => diagnosticOf(manifest, "error", remark)),
      ...(object ? warningsOn(manifest, object) : []).map((remark) => diagnosticOf(manifest, "warning", remark)),
    ].sort(({ source: a }, { source: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0));
    const [source, name] = [sourceOf(manifest), typeof metadata?.name === "string" ? metadata.name : ""];
    return { source, apiVersion, kind, namespace: object?.metadata.namespace, name, diagnostics };
  }

  const results = manifests.flatMap((manifest) => {
    const { status, ...resolved } = cluster.resolve(manifest);
    const isCustom = "kind" in resolved && resolved.kind.origin === "crd";
    if (isCustom || !isLinted(manifest, status === "unknown")) return [];
    const unrendered = engine.needsRendering(manifest, options.piped);
    if (unrendered) notes.push(unrendered);
    return unrendered ? [] : resultOf(manifest);
  });
  const count = (severity: string): number =>
    results.flatMap(({ diagnostics }) => diagnostics).filter((each) => each.severity === severity).length;
  const summary = { linted: results.length, errors: count("error"), warnings: count("warning") };
  return { kubeVersion: engine.kubeVersion, results, notes, errors: engine.errors, summary };
}
