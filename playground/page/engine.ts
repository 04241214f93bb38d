// The page's side of the worker. A run that does not end is stopped with its worker, so the page itself never waits.
import type { Workspace } from "../state/workspace.js";
import type { Answer, Details, Greeting, Question, Reply, Task } from "../worker/protocol.js";

const LIMIT_SECONDS = 20;
/** A run that is this old is stopped when the same task is asked again. A younger one will soon end by itself. */
const STALE_MS = 3000;

interface Job {
  readonly question: Question;
  readonly settle: (reply: Reply) => void;
}

let greet: (greeting: Greeting) => void;
export const greeting: Promise<Greeting> = new Promise((resolve) => (greet = resolve));

let begin: () => void;
/** The first answer is in, or is slow for another reason than the network. */
export const begun: Promise<void> = new Promise((resolve) => (begin = resolve));

const waiting = new Map<Task, Job>();
let running: { readonly job: Job; readonly since: number; readonly timer: number } | undefined;
let worker: Worker | undefined;
let isReady = false;

function start(): void {
  worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Greeting | Reply>) => {
    if ("releases" in data) {
      isReady = true;
      greet(data);
      setTimeout(begin, STALE_MS);
    } else finish(data);
    next();
  };
  worker.onerror = () => {
    const error = "The engine could not be loaded, or has crashed, so there is no verdict. Reload the page.";
    for (const job of waiting.values()) job.settle({ error });
    waiting.clear();
    stop(error);
  };
}

function finish(reply: Reply): void {
  clearTimeout(running?.timer);
  running?.job.settle(reply);
  running = undefined;
  begin();
}

function next(): void {
  const [job] = waiting.values();
  if (job && !worker) start();
  if (!job || running || !isReady) return;
  waiting.delete(job.question.task);
  const late = `This ran for more than ${LIMIT_SECONDS} seconds and was stopped, so there is no verdict. Try fewer objects or a cheaper expression, or use the command.`;
  running = { job, since: Date.now(), timer: window.setTimeout(() => stop(late), LIMIT_SECONDS * 1000) };
  worker?.postMessage(job.question);
}

/** Ends the present run, which gets this as its answer. */
export function stop(error = "You stopped this run, so there is no verdict. Any edit starts a new one."): void {
  worker?.terminate();
  worker = undefined;
  isReady = false;
  finish({ error });
  next();
}

/** Rejects with a message for the user. A later question for the same task takes this one's place. */
export function ask<Name extends Task>(
  task: Name,
  workspace: Workspace,
  details?: Details<Name>,
): Promise<Answer<Name>> {
  return new Promise((resolve, reject) => {
    const error = "A later edit took this run's place.";
    waiting.get(task)?.settle({ error });
    waiting.set(task, {
      question: { task, workspace, details },
      settle: (reply) => ("error" in reply ? reject(new Error(reply.error)) : resolve(reply.value as Answer<Name>)),
    });
    if (running?.job.question.task === task && Date.now() - running.since > STALE_MS) stop(error);
    else next();
  });
}

start();
