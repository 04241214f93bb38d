import { useEffect, useState } from "preact/hooks";
import type { Workspace } from "../state/workspace.js";
import type { Answer, Details, Task } from "../worker/protocol.js";
import { ask } from "./engine.js";

const TYPING_MS = 150;

export interface Asked<Value> {
  /** The latest answer, which stays while the next is worked out. */
  readonly value?: Value;
  readonly error?: string;
  readonly isStale: boolean;
}

/** Asks again whenever the cluster, its files or one of `inputs` changes. */
export function useAnswer<Name extends Task>(
  task: Name,
  workspace: Workspace,
  inputs: readonly unknown[],
  details?: Details<Name>,
): Asked<Answer<Name>> {
  const { files, kubeVersion, user, groups } = workspace;
  const basis = [files, kubeVersion, user, groups, ...inputs];
  const [latest, setLatest] = useState<{ value?: Answer<Name>; error?: string; basis?: unknown[] }>({});
  useEffect(() => {
    let isWanted = true;
    async function run(): Promise<void> {
      const answer = await ask(task, workspace, details).then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
      if (isWanted) setLatest({ ...answer, basis });
    }
    const timer = setTimeout(run, latest.basis ? TYPING_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, basis);
  return { value: latest.value, error: latest.error, isStale: basis.some((each, i) => each !== latest.basis?.[i]) };
}
