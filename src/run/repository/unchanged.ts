import { equalJson } from "../../api/json.js";
import type { Input } from "../../sources/input.js";
import { type Deployed, identityOf } from "../../sources/render/deployed.js";

/**
 * Client-side apply sends nothing of an object that has not changed. A new policy, param or Pod Security level would
 * then be tried on none of them, though it refuses their next update and their next Pod. So they are merged plainly.
 */
export function sendingUnchanged(inputs: readonly Input[], before: readonly Deployed[]): Input[] {
  const earlier = new Map(before.map(({ manifest }) => [identityOf(manifest), manifest]));
  function sent(object: Deployed): Deployed {
    const { manifest, handling } = object;
    const isSpared = handling?.apply === "client" && equalJson(manifest, earlier.get(identityOf(manifest)));
    return isSpared ? { ...object, handling: { ...handling, apply: undefined } } : object;
  }
  return inputs.map((input) =>
    input.deployed
      ? { ...input, deployed: new Map(Array.from(input.deployed, ([manifest, each]) => [manifest, sent(each)])) }
      : input,
  );
}
