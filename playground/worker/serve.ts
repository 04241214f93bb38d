import { UsageError } from "../../src/api/usage-error.js";
import { parseRelease } from "../../src/releases/release.js";
import { ROWS } from "../../src/releases/rows.js";
import type { Workspace } from "../state/workspace.js";
import type { Greeting, Question, Reply } from "./protocol.js";
import { TASKS } from "./tasks.js";

async function reply({ task, workspace, details }: Question): Promise<Reply> {
  try {
    const run = TASKS[task] as (workspace: Workspace, details: unknown) => unknown;
    return { value: await run(workspace, details) };
  } catch (error) {
    if (error instanceof UsageError) return { error: error.message };
    return { error: `Internal error: ${String(error)}. This is a bug in kadmit, and no verdict. Please report it.` };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await reply(data)));
postMessage({
  releases: ROWS.map(({ minor }) => `1.${minor}`),
  defaultRelease: parseRelease(undefined).name,
} satisfies Greeting);
