import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { seeded } from "../control-plane/seeded.js";

/** Far more than any short input needs. */
const HANG_MS = 5000;
const BATCH = 200;

/** Options for a test that calls `fuzz`, which sets its own time. */
export const LONG: { timeout: number } = { timeout: 0 };

/** Throws if it finds a fault. */
type Check<Input> = (input: Input) => unknown;

/**
 * Tries `runs` seeded inputs. With KADMIT_FUZZ_SECONDS it goes on for that long, counts an input that hangs as a fault,
 * and ends with the shortest input for each kind of fault.
 */
export async function fuzz<Input>(inputs: fc.Arbitrary<Input>, runs: number, check: Check<Input>): Promise<void> {
  const seconds = Number(process.env.KADMIT_FUZZ_SECONDS);
  const { seed, numRuns } = seeded(runs);
  const faults = new Map<string, string>();
  const call = seconds > 0 ? interrupting(check) : check;

  async function tryAll(batch: readonly Input[]): Promise<void> {
    for (const input of batch) {
      try {
        await call(input);
      } catch (error) {
        const kind = kindOf(error);
        const report = `${fc.stringify(input)}\n${(error as Error).stack?.split("\n", 5).join("\n")}`;
        if (report.length < (faults.get(kind)?.length ?? Infinity)) faults.set(kind, report);
      }
    }
  }

  if (seconds > 0) {
    let batches = 0;
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; batches++) {
      await tryAll(fc.sample(inputs, { seed: seed * 1_000_003 + batches, numRuns: BATCH }));
    }
    console.log(`${batches * BATCH} inputs in ${seconds} s, ${faults.size} kinds of fault`);
  } else await tryAll(fc.sample(inputs, { seed, numRuns }));
  if (faults.size > 0) throw new Error([...faults.values()].join("\n\n"));
}

/** Only `vm` can stop a loop or a regular expression that never yields. */
function interrupting<Input>(check: Check<Input>): Check<Input> {
  const [script, context] = [new Script("check(input)"), createContext({ check })];
  return (input) => script.runInContext(Object.assign(context, { input }), { timeout: HANG_MS });
}

/** Where it was thrown, by the project's own code. */
function kindOf(error: unknown): string {
  const frames = (error as Error).stack
    ?.split("\n")
    .filter((line) => /^\s+at .*\/(?:src|test|playground)\//.test(line));
  return frames?.find((frame) => !frame.includes("node_modules")) ?? String(error);
}
