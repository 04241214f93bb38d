import { ADMISSION_READS } from "../admission/plugin-order.js";
import type { Manifest } from "../api/manifest.js";
import { type PickedState, pickState } from "../cluster/pick-state.js";
import { firstOfItsType } from "../cluster/strangers.js";
import type { Parsed } from "../manifest/entries.js";
import { inheritSource } from "../manifest/source.js";
import type { Input } from "../sources/input.js";
import { manifestsIn } from "../sources/manifests.js";
import { aside, type Reading } from "../sources/reading.js";

export interface GatheredState extends PickedState {
  /** The documents of each checked input that are parsed already. */
  readonly memories: ReadonlyMap<Input, Map<number, Parsed>>;
}

/**
 * The first pass, which keeps only what admission reads. `given` is read in full once, since nothing else will report
 * its faults. Beyond that, only the documents that mention a kind that is sought are parsed.
 */
export function gatherState(
  inputs: { readonly given: readonly Input[]; readonly checked: readonly Input[] },
  reading: Reading,
  live: readonly Manifest[] = [],
): GatheredState {
  const memories = new Map(inputs.checked.map((input) => [input, new Map<number, Parsed>()]));
  /** One of each type in each file, read or not, so that a misspelt kind is noticed. */
  const examples: Manifest[] = [];
  let isFirstPass = true;

  function* given(kinds: ReadonlySet<string>): Generator<Manifest> {
    if (!isFirstPass) return yield* givenAgain(kinds);
    isFirstPass = false;
    const isExample = firstOfItsType();
    for (const input of inputs.given) {
      for (const manifest of manifestsIn(input, reading)) {
        if (isExample(manifest)) examples.push(typeOnly(manifest));
        reading.host.progress?.(() => "Reading the cluster's state");
        yield manifest;
      }
    }
  }

  function* givenAgain(sought: ReadonlySet<string>): Generator<Manifest> {
    const kinds = new Set(examples.map(({ kind }) => kind).filter((kind) => sought.has(kind)));
    for (const input of kinds.size > 0 ? inputs.given : []) yield* manifestsIn(input, aside(reading), { kinds });
  }

  function* checked(sought: ReadonlySet<string>): Generator<Manifest> {
    for (const input of inputs.checked) {
      yield* manifestsIn(input, aside(reading), {
        kinds: sought,
        also: "AdmissionReview",
        memory: memories.get(input),
      });
    }
  }

  const held = (kind: string) => live.filter((each) => each.kind === kind);
  const state = pickState(ADMISSION_READS, { held, given, checked });
  const kept = new Set(state.given.map(({ kind }) => kind));
  return { ...state, given: [...state.given, ...examples.filter(({ kind }) => !kept.has(kind))], memories };
}

function typeOnly(manifest: Manifest): Manifest {
  const type = { apiVersion: manifest.apiVersion, kind: manifest.kind };
  inheritSource(type, manifest);
  return type;
}
