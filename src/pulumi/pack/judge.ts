import type { ClusterOptions } from "../../admission/control-plane.js";
import { foreignPolicies } from "../../admission/other-engines/policy-engine.js";
import { formatPath } from "../../api/field-error.js";
import { mentions, valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { AdmissionResult, Finding } from "../../api/result.js";
import { throwIfAny } from "../../api/usage-error.js";
import { isAdmissionPolicy, POLICY_KINDS } from "../../cluster/policy-kinds.js";
import { parseRelease } from "../../releases/release.js";
import type { StateFiles } from "../../run/state-files.js";
import { createCatalog } from "../../schema/catalog.js";
import { unknownPaths, withStandIns } from "../unknowns.js";
import type { Subject } from "./subject.js";
import { isSweeping, matchingMayRead, pluginsMayRead, policyMayRead } from "./unknown-reach.js";

export interface Verdict {
  readonly denials: string[];
  /** Warnings, and what was not checked. */
  readonly remarks: string[];
}

export type Judge = (subject: Subject) => Verdict;

/** Admission in a cluster that holds what is given and the objects of `stack`. */
export function createJudge(files: StateFiles, stack: readonly Manifest[], options: ClusterOptions): Judge {
  const given = files.manifests;
  const catalog = createCatalog(parseRelease(options.kubeVersion), [...given, ...stack].filter(isKnownCrd));
  const schemaOf = ({ apiVersion, kind }: Manifest) => catalog.find(apiVersion, kind)?.schema;
  const filledIn = (manifest: Manifest) => withStandIns(manifest, schemaOf(manifest)) as Manifest;

  const state = files.stateAmong(stack);
  const unsettled = state.filter((manifest) => unknownPaths(manifest).length > 0);
  const usable = state.filter((manifest) => !(isRule(manifest) && unsettled.includes(manifest)));
  const rules = [...given, ...usable].filter(({ kind }) => POLICY_KINDS.has(kind));
  const checking = files.startChecking(usable.map(filledIn));

  const { others } = checking.engine.policies;

  const looksUp = foreignPolicies(checking.engine.policies).some(({ policy }) =>
    mentions(policy.object.spec, "resource."),
  );
  const lookedUp = looksUp ? unsettled.map(nameOf) : [];

  function mayApply(policy: Manifest, { apiVersion, kind }: AdmissionResult): boolean {
    const resource = catalog.find(apiVersion, kind)?.resource;
    const resourceRules = valueAt(policy, "spec", "matchConstraints", "resourceRules");
    const named = (Array.isArray(resourceRules) ? resourceRules : []).flatMap((rule) => valueAt(rule, "resources"));
    return resource === undefined || named.some((each) => each === resource || String(each).startsWith("*"));
  }

  function mayMeetOtherEngine(results: readonly AdmissionResult[]): boolean {
    return foreignPolicies(checking.engine.policies).some((policy) =>
      results.some(({ apiVersion, kind, operation }) => {
        const known = catalog.find(apiVersion, kind);
        return !known || policy.covers(known, operation);
      }),
    );
  }

  return ({ manifest, obstacle }) => {
    if (!manifest) return { denials: [], remarks: [`not checked: ${obstacle}`] };
    const results = checking.judge(filledIn(manifest));
    throwIfAny(checking.engine.errors);

    const unknowns = unknownPaths(manifest);
    const policies = rules.filter(
      (each) => isAdmissionPolicy(each) && results.some((result) => mayApply(each, result)),
    );
    /** The unknowns that a policy, or one rule of it, rests on. */
    const behindPolicy = (policy: Manifest, rule?: string) => [
      ...unknowns.filter((path) => policyMayRead(policy, rule, path, schemaOf(manifest))).map(formatPath),
      ...unsettled.filter(({ kind }) => kind === valueAt(policy, "spec", "paramKind", "kind")).map(nameOf),
    ];
    const behindPlugins = unknowns.filter(pluginsMayRead).map(formatPath);
    const behindAll = [
      ...unknowns
        .filter((path) => isSweeping(path) || rules.some((each) => matchingMayRead(each, path)))
        .map(formatPath),
      ...unsettled.filter((each) => changesAnyVerdictOn(each, results)).map(nameOf),
      ...policies.filter(({ kind }) => kind === "MutatingAdmissionPolicy").flatMap((policy) => behindPolicy(policy)),
    ];

    function isCertain({ plugin, policy: name, rule }: Finding): boolean {
      // Stand-ins have the right types, so they never fail decoding.
      if (plugin === "Decoding") return true;
      if (behindAll.length > 0) return false;
      const policy = policies.findLast(({ kind, metadata }) => kind === plugin && metadata?.name === name);
      if (policy) return behindPolicy(policy, rule).length === 0;
      // Which fields another engine's policy reads is not worked out.
      if (others.has(plugin)) return unknowns.length + lookedUp.length === 0;
      return (plugin === "Validation" ? unknowns : behindPlugins).length === 0;
    }

    const found = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })));
    const said = (action: Finding["action"]) => found.filter(({ finding }) => finding.action === action);
    const notes = results.flatMap((result) =>
      result.notes.filter(({ unchecked }) => unchecked).map(({ message }) => message),
    );
    const denials = said("deny").filter(({ finding }) => isCertain(finding));
    const doubts = [
      ...behindAll,
      ...behindPlugins,
      ...(mayMeetOtherEngine(results) ? lookedUp : []),
      ...policies.flatMap((policy) => behindPolicy(policy)),
      ...(denials.length < said("deny").length || mayMeetOtherEngine(results) || unsettled.includes(manifest)
        ? unknowns.map(formatPath)
        : []),
    ];

    const remarks = notes.map((note) => `not checked: ${note}`);
    if (doubts.length > 0) {
      const unenforced = isRule(manifest) && unknowns.length > 0 ? ", so it is not enforced here either" : "";
      remarks.push(
        `not checked: it depends on ${[...new Set(doubts)].join(", ")}, unknown until the update runs${unenforced}`,
      );
    } else
      remarks.push(
        ...results.flatMap((result) => result.warnings.map((warning) => `${podPrefix(result)}warning: ${warning}`)),
      );
    return {
      denials: denials.map(({ result, finding }) => [describe(result, finding), ...new Set(notes)].join("\n")),
      remarks: [...new Set(remarks)],
    };
  };
}

/** A policy of the server's, or an object of Kyverno's or Gatekeeper's. */
function isRule({ apiVersion, kind }: Manifest): boolean {
  return POLICY_KINDS.has(kind) || /(?:kyverno\.io|gatekeeper\.sh)\//.test(apiVersion);
}

function isKnownCrd(manifest: Manifest): boolean {
  return manifest.kind === "CustomResourceDefinition" && unknownPaths(manifest).length === 0;
}

/** Whether cluster state that holds an unknown could change these results, whichever policy gave them. */
function changesAnyVerdictOn(state: Manifest, results: readonly AdmissionResult[]): boolean {
  if (state.kind !== "Namespace") return state.kind.startsWith("MutatingAdmissionPolicy");
  return results.some(({ namespace }) => namespace === state.metadata?.name);
}

function nameOf({ kind, metadata }: Manifest): string {
  return `a value in ${kind} "${metadata?.name}"`;
}

function podPrefix({ podOf }: AdmissionResult): string {
  return podOf ? "its Pods: " : "";
}

function describe(result: AdmissionResult, { plugin, policy, message, policySource }: Finding): string {
  const where = policySource ? ` (${policySource.file}:${policySource.line})` : "";
  return `${podPrefix(result)}denied by ${policy ?? plugin}${where}: ${message}`;
}
