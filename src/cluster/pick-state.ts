import { isObject, valueAt } from "../api/json.js";
import { isAdmissionReview, type Manifest } from "../api/manifest.js";
import { groupIn, type Known, kindIn, needsOf, type Reads, type StateNeed } from "./needs.js";

/** Goes through some input once, and gives at least its objects of these kinds. An API version stands for all its kinds. */
export type Pass = (kinds: ReadonlySet<string>) => Iterable<Manifest>;

export interface Supply {
  /** State that is at hand whole. */
  readonly held?: Known["held"];
  readonly given?: Pass;
  readonly checked?: Pass;
}

export interface PickedState extends Known {
  readonly given: Manifest[];
  readonly checked: Manifest[];
}

/** Takes from the input what `reads` names, and then what that leads to, in as few passes as it can. */
export function pickState(reads: readonly Reads[], supply: Supply): PickedState {
  const [held, requested] = [new Map<string, Manifest[]>(), new Map<string, Manifest[]>()];
  const state: PickedState = {
    given: [],
    checked: [],
    held: (kind) => [...(supply.held?.(kind) ?? []), ...(held.get(kind) ?? [])],
    requested: (kind) => requested.get(kind) ?? [],
  };
  const sought = { given: new Set<string>(), checked: new Set<string>() };
  /** An UPDATE that brings no `oldObject` reads the stored one. */
  const updated = new Set<string>();

  function lacking(from: "given" | "checked"): Set<string> {
    if (!supply[from]) return new Set();
    const needs = needsOf(reads, state).filter(({ existing }) => from === "given" || !existing);
    const kinds = [...needs.flatMap(namesOf), ...(from === "given" ? updated : [])];
    const fresh = new Set(kinds.filter((kind) => !sought[from].has(kind)));
    for (const kind of fresh) sought[from].add(kind);
    return fresh;
  }

  function pickGiven(): boolean {
    const kinds = lacking("given");
    for (const manifest of kinds.size > 0 ? (supply.given?.(kinds) ?? []) : []) {
      if (!isAmong(kinds, manifest)) continue;
      state.given.push(manifest);
      file(held, manifest);
    }
    return kinds.size > 0;
  }

  function pickChecked(): boolean {
    const kinds = lacking("checked");
    for (const manifest of kinds.size > 0 ? (supply.checked?.(kinds) ?? []) : []) {
      if (isAdmissionReview(manifest)) noteRequest(manifest, kinds);
      else if (isAmong(kinds, manifest)) {
        state.checked.push(manifest);
        file(held, manifest);
        file(requested, manifest);
      }
    }
    return kinds.size > 0;
  }

  function noteRequest({ request }: Manifest, kinds: ReadonlySet<string>): void {
    const object = valueAt(request, "object");
    if (!isObject(object) || typeof object.kind !== "string" || typeof object.apiVersion !== "string") return;
    if (kinds.has(object.kind)) file(requested, object as Manifest);
    if (valueAt(request, "operation") === "UPDATE" && !valueAt(request, "oldObject")) updated.add(object.kind);
  }

  // The checked input may be long, so it is gone through only once what is given leads to nothing more.
  while (pickGiven() || pickChecked());
  return state;
}

function namesOf({ groupKind, versions }: StateNeed): string[] {
  return versions?.map((version) => `${groupIn(groupKind)}/${version}`) ?? [kindIn(groupKind)];
}

function isAmong(kinds: ReadonlySet<string>, { kind, apiVersion }: Manifest): boolean {
  return kinds.has(kind) || kinds.has(apiVersion);
}

function file(byKind: Map<string, Manifest[]>, manifest: Manifest): void {
  const known = byKind.get(manifest.kind);
  if (known) known.push(manifest);
  else byKind.set(manifest.kind, [manifest]);
}
