// The policies of one library tend to have their variables and messages in common, so such a text is compiled once.
import { remembered } from "../api/memo.js";
import type { Compiled, Environment } from "../cel/environment.js";

/** Texts may come from a page that is being typed in, so there is no end to them. */
const MOST_KEPT = 2000;
const kept = new WeakMap<Environment, Map<string, Compiled>>();

/** For the expressions of one policy. No two of them get the same tree, since lint tells them apart by their nodes. */
export function memoryForOnePolicy(): (environment: Environment) => Pick<Environment, "compile"> {
  const seen = new Set<string>();
  return (environment) => ({
    compile(source) {
      if (seen.has(source)) return environment.compile(source);
      seen.add(source);
      const known = remembered(kept, environment, () => new Map<string, Compiled>());
      if (known.size === MOST_KEPT) known.clear();
      return remembered(known, source, () => environment.compile(source));
    },
  });
}
