// What the first verdict does not need loads when it is asked for.
import type { Workspace } from "../state/workspace.js";
import { check, reportAsJson } from "./check.js";
import type { Completions, Cursor } from "./completion/complete.js";
import type { Drained } from "./drain.js";
import type { Evaluation } from "./evaluate.js";
import type { Exported } from "./export/exported.js";

export const TASKS = {
  check,
  evaluate: async (workspace: Workspace): Promise<Evaluation> => (await import("./evaluate.js")).evaluate(workspace),
  drain: async (workspace: Workspace): Promise<Drained> => (await import("./drain.js")).drain(workspace),
  complete: async (workspace: Workspace, cursor: Cursor): Promise<Completions> =>
    (await import("./completion/complete.js")).complete(workspace, cursor),
  migrate: async (workspace: Workspace): Promise<Workspace> => (await import("./migrate.js")).migrated(workspace),
  report: reportAsJson,
  suite: async (workspace: Workspace): Promise<Exported> => (await import("./export/suite.js")).suiteOf(workspace),
  pulumi: async (workspace: Workspace): Promise<Exported> => (await import("./export/pulumi.js")).programOf(workspace),
};
