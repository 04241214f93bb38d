import { NEWEST_VERIFIED } from "../../../src/releases/release.js";
import { scaled } from "../../../tools/control-plane/index.js";

/** The newest verified release, and in a run that KADMIT_SCALE lengthens the `older` ones too. */
export function releasesToTry(...older: string[]): string[] {
  return [`1.${NEWEST_VERIFIED.minor}`, ...(scaled(1) > 1 ? older : [])];
}
