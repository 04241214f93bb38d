// Runs a renderer on a copy of its files, and keeps what it gave by the hash of all that went in.
import { createHash } from "node:crypto";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import pLimit from "p-limit";
import { onExit } from "signal-exit";
import type { Job, JobResult } from "../sources/host.js";
import { MAX_FILE_LENGTH } from "../sources/whole-text.js";
import { execute, findProgram } from "./programs.js";
import { readCached, writeCached } from "./render-cache.js";

/** What a program, or the version manager that stands in for it, needs to start. */
const STARTING =
  /^(?:PATH|HOME|USER(?:PROFILE)?|TMPDIR|TE?MP|SYSTEMROOT|(?:LOCAL)?APPDATA|(?:XDG|ASDF|MISE|AQUA|SNAP)_.*)$/i;

const limit = pLimit(availableParallelism());
const running = new Map<string, Promise<JobResult>>();

export async function render(job: Job): Promise<JobResult | undefined> {
  const program = findProgram(job.program);
  if (program === undefined) return undefined;
  const key = keyOf(program, job);
  const cached = job.online ? undefined : readCached(key);
  if (cached) return cached;
  const result = running.get(key) ?? limit(() => run(program, job, key)).finally(() => running.delete(key));
  running.set(key, result);
  return result;
}

function keyOf(program: string, { args, files }: Job): string {
  const { size, mtimeMs } = statSync(program);
  const hash = createHash("sha256").update(JSON.stringify([realpathSync(program), size, mtimeMs, args]));
  for (const [path, content] of files) hash.update(JSON.stringify([path, Buffer.byteLength(content)])).update(content);
  return hash.digest("hex");
}

async function run(program: string, job: Job, key: string): Promise<JobResult> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "kadmit-")));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    const inside = (path: string): string => {
      if (!`${join(folder, path)}${sep}`.startsWith(folder + sep)) throw new Error(`${path} is outside the copy`);
      return join(folder, path);
    };
    for (const each of new Set([...job.files.keys()].map(dirname))) mkdirSync(inside(each), { recursive: true });
    for (const [path, content] of job.files) writeFileSync(inside(path), content);
    const args = job.args.map((arg) => (typeof arg === "string" ? arg : inside(arg.file)));
    const { code, output, complaint } = await execute(program, args, {
      timeout: job.timeout,
      env: environmentFor(job),
      mostOutput: MAX_FILE_LENGTH,
    });

    const [made] = job.collect && code === 0 ? readdirSync(folder) : [];
    const result = {
      code,
      output: made === undefined ? output : readFileSync(join(folder, made)),
      complaint: complaint.replaceAll(folder + sep, "").replaceAll(folder, "."),
    };
    // The renderer's own refusal will be the same next time. A crash, or a version manager's complaint, may not.
    if (!job.online && (code === 0 || (code === 1 && /^error: /im.test(complaint)))) writeCached(key, result);
    return result;
  } finally {
    forget();
    remove();
  }
}

/** A download needs the user's proxies and logins. Anything else sees none of the environment's secrets. */
function environmentFor({ online }: Job): NodeJS.ProcessEnv {
  if (online) return { ...process.env, GIT_ALLOW_PROTOCOL: "https:http:ssh:git", GIT_TERMINAL_PROMPT: "0" };
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => STARTING.test(name))),
    GIT_ALLOW_PROTOCOL: "",
  };
}
