// Lints Kyverno's policies and Gatekeeper's templates and Constraints.
import type { Engine } from "../../admission/engine.js";
import type { Policy } from "../../admission/matching/policy-set.js";
import { foreignPolicies } from "../../admission/other-engines/policy-engine.js";
import { notEvaluatedNote } from "../../admission/other-engines/verdicts.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import type { Note } from "../../api/result.js";
import { sourceOf } from "../../manifest/source.js";
import { compilePolicy } from "../../policy/compile.js";
import type { Expression } from "../../policy/expression.js";
import { diagnosticOf, type LintReport, type LintResult, type Remark } from "./diagnostic.js";
import { checkExpressions } from "./expressions/check.js";
import { scenariosFor } from "./targets.js";
import { deadRules } from "./wiring.js";

function compileErrors({ path, problem }: Expression): Remark[] {
  if (!problem) return [];
  const issues = problem.issues.length > 0 ? problem.issues : [{ message: problem.detail, at: 0 }];
  return issues.map(({ message, at }) => ({ code: "invalid-expression", message, path, offset: Math.max(at, 0) }));
}

/** A Kyverno policy that needs none of Kyverno's own functions is checked against the schemas as a native one is. */
function warningsOn({ spec }: Policy, { cluster: store }: Engine): Remark[] {
  if (!spec.matchConstraints) return [];
  const isPlain = compilePolicy(spec, { release: store.release }).all.every(({ program }) => program);
  const scenarios = isPlain ? scenariosFor(spec.matchConstraints, [], store.catalog) : [];
  return [
    ...deadRules(spec.matchConstraints, "matchConstraints", store.catalog),
    ...checkExpressions({ spec, bindings: [], params: undefined, store }, scenarios),
  ];
}

/** `report`, with a result for each of `manifests` that is another engine's policy. */
export function withOtherEngines(report: LintReport, manifests: readonly Manifest[], engine: Engine): LintReport {
  if (engine.policies.others.size === 0) return report;
  const linted = new Set(manifests);
  const results = new Map<KubeObject, LintResult>();
  const notes: Note[] = [];

  function add(object: KubeObject, policy?: Policy): void {
    const manifest = engine.cluster.manifestOf(object);
    if (!manifest || !linted.has(manifest) || results.has(object)) return;
    const errors = policy?.compiled.all.flatMap(compileErrors) ?? [];
    const warnings = policy && errors.length === 0 ? warningsOn(policy, engine) : [];
    const diagnostics = [
      ...errors.map((remark) => diagnosticOf(manifest, "error", remark)),
      ...warnings.map((remark) => diagnosticOf(manifest, "warning", remark)),
    ];
    const { apiVersion, kind, metadata } = object;
    const { namespace, name = "" } = metadata;
    results.set(object, { source: sourceOf(manifest), apiVersion, kind, namespace, name, diagnostics });
  }

  for (const foreign of foreignPolicies(engine.policies)) {
    const { policy, binding, obstacle } = foreign;
    add(policy.object, policy);
    if (binding?.object) add(binding.object);
    const result = results.get(binding?.object ?? policy.object);
    if (obstacle && result && policy.compiled.all.every(({ program }) => program))
      notes.push({ ...notEvaluatedNote(foreign, obstacle), source: result.source });
  }
  for (const { idle = [] } of engine.policies.others.values()) for (const policy of idle) add(policy.object, policy);

  const diagnostics = [...results.values()].flatMap((result) => result.diagnostics);
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const { summary } = report;
  return {
    ...report,
    results: [...report.results, ...results.values()],
    notes: [...report.notes, ...notes],
    summary: {
      ...summary,
      linted: summary.linted + results.size,
      errors: summary.errors + errors,
      warnings: summary.warnings + diagnostics.length - errors,
    },
  };
}
