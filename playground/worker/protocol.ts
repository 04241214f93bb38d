// What the page asks of the worker. Every question is about a whole workspace, so the worker keeps nothing.
import type { Workspace } from "../state/workspace.js";
import type { TASKS } from "./tasks.js";

export type Task = keyof typeof TASKS;
export type Details<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type Answer<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Question {
  readonly task: Task;
  readonly workspace: Workspace;
  readonly details: unknown;
}

export type Reply = { readonly value: unknown } | { readonly error: string };

/** The worker's first message. */
export interface Greeting {
  readonly releases: readonly string[];
  readonly defaultRelease: string;
}
