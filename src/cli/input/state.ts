import type { Manifest } from "../../api/manifest.js";
import { paramKindsOf, STATE_KINDS } from "../../cluster/state-kinds.js";
import type { Parsed } from "../../manifest/entries.js";
import { showProgress } from "../output.js";
import { type Input, ReadLog } from "./input.js";
import { manifestsIn } from "./manifests.js";

export interface State {
  /** From `-p`. */
  readonly given: Manifest[];
  /** From the input that is checked. */
  readonly checked: Manifest[];
  /** The documents of each checked input that are parsed already. */
  readonly memories: ReadonlyMap<Input, Map<number, Parsed>>;
}

/**
 * The first pass, which keeps only what can be cluster state. `given` is read in full, since nothing else will report
 * its faults. Of `checked`, only the documents that mention such a kind are parsed.
 */
export function gatherState(
  given: readonly Input[],
  checked: readonly Input[],
  log: ReadLog,
  livePolicies: readonly Manifest[] = [],
): State {
  const memories = new Map(checked.map((input) => [input, new Map<number, Parsed>()]));
  const state: State = { given: [], checked: [], memories };
  const kindsGiven = new Set<string>();
  const sought = new Set(STATE_KINDS);

  for (const input of given) {
    for (const manifest of manifestsIn(input, log)) {
      kindsGiven.add(manifest.kind);
      if (sought.has(manifest.kind)) state.given.push(manifest);
      showProgress(() => "Reading the cluster's state");
    }
  }

  function pick(inputs: readonly Input[], kinds: ReadonlySet<string>, into: Manifest[]): void {
    if (kinds.size === 0) return;
    for (const input of inputs) {
      for (const manifest of manifestsIn(input, new ReadLog(), { kinds, memory: memories.get(input) })) {
        if (kinds.has(manifest.kind)) into.push(manifest);
      }
    }
  }

  /** Policies name the kinds of their params, which may have stood before them. */
  function pickGivenParams(policies: readonly Manifest[]): Set<string> {
    const kinds = new Set([...paramKindsOf(policies)].filter((kind) => !sought.has(kind)));
    for (const kind of kinds) sought.add(kind);
    pick(given, new Set([...kinds].filter((kind) => kindsGiven.has(kind))), state.given);
    return kinds;
  }

  pickGivenParams([...livePolicies, ...state.given]);
  pick(checked, sought, state.checked);
  pick(checked, pickGivenParams(state.checked), state.checked);
  return state;
}
