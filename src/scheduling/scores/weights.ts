import { preferredNodes, softTaints } from "./node-preferences.js";
import { preferredPods } from "./pod-affinity.js";
import { balance, emptiness } from "./resources.js";
import type { Score } from "./score.js";
import { spreadEvenly } from "./topology-spread.js";

/** The scores of the default profile, but for the one on images that a node already has. */
export const SCORES: readonly { readonly score: Score; readonly weight: number }[] = [
  { score: softTaints, weight: 3 },
  { score: preferredNodes, weight: 2 },
  { score: spreadEvenly, weight: 2 },
  { score: preferredPods, weight: 2 },
  { score: emptiness, weight: 1 },
  { score: balance, weight: 1 },
];
