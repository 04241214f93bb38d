// What the renderer of one Flux or Argo CD object can ask for.
import type { Manifest } from "../../api/manifest.js";
import type { Note } from "../../api/result.js";
import type { Release } from "../../releases/release.js";
import type { Doubt } from "../doubt.js";
import type { Charts } from "../helm/charts.js";
import type { Handling } from "./deployed.js";
import type { Repository } from "./repository.js";
import type { View } from "./stock.js";
import type { Tools } from "./tools.js";

/**
 * What a renderer may wait for, since another may yet produce it. When all are waiting, those that wait for the first
 * of these go on without it.
 */
export const WAITS = ["optional variables", "variables", "source", "clusters", "values", "APIs", "dependency"] as const;
export type Wait = (typeof WAITS)[number];

/** What kustomize and Helm are run with. */
export interface Workshop {
  readonly tools: Tools;
  readonly charts: Charts;
  readonly release: Release;
  /** The API versions of the cluster's CRDs, as Helm is told them. `wanted` are those that a chart asks about. */
  customApis(wanted: readonly string[]): string[];
  /** Says something of what is being rendered. */
  note(note: Note): void;
}

export interface Scope {
  readonly repository: Repository;
  /** The cluster that has the object. */
  readonly target: string;
  /** For what is sent to that cluster. */
  workshopFor(target: string): Workshop;
  note(note: Note): void;
  /** Ends this try unless there is no more hope of it. The renderer is called again from its start. */
  waitFor(what: Wait): void;
  /** A view of the objects of a kind that the cluster is known to have so far. */
  all<Result>(groupKind: string, view: View<Result>): Result;
  /** Does this in the first try only. */
  once<Result>(work: () => Promise<Result>): Promise<Result>;
  /** One of them, after waiting for it if `what` is given. */
  find(groupKind: string, namespace: string, name: string, what: Wait | undefined): Manifest | undefined;
}

export interface Output {
  readonly manifest: Manifest;
  readonly target: string;
  readonly handling: Handling;
  readonly doubt?: Doubt;
  readonly isFallback?: boolean;
}

/** Gives what an object makes its controller deploy, in the order of sending. */
export type Renderer = (object: Manifest, scope: Scope) => Promise<Output[]>;
