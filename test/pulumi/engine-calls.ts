import type { JsonObject } from "../../src/api/json.js";
import { readConfig } from "../../src/pulumi/plugin/config.js";
import { formatPropertyPath } from "../../src/pulumi/plugin/property-path.js";
import { createProvider } from "../../src/pulumi/plugin/provider.js";
import { resourceTypeOf } from "../../src/pulumi/resource-type.js";

export const BUDGET_TYPE = "kadmit:policy/v1:PodDisruptionBudget";
export const POLICY_TYPE = "kadmit:admissionregistration.k8s.io/v1:ValidatingAdmissionPolicy";

/** A secret as the engine sends it. */
export function secret(value: JsonObject[string]): JsonObject {
  return { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", value };
}

/** The provider's answer to a Check, with each failure as `path: reason`. It reads no kubeconfig. */
export async function check(
  token: string,
  given: object,
  { previous = {}, settings = {}, seed = 1 }: { previous?: JsonObject; settings?: JsonObject; seed?: number } = {},
): Promise<{ inputs: JsonObject; failures: string[] }> {
  const provider = createProvider(readConfig({ namespace: "shop", ...settings }));
  const naming = { logicalName: "web", seed: Uint8Array.of(seed) };
  const { inputs, failures } = await provider.check(resourceTypeOf(token), given as JsonObject, previous, naming);
  return { inputs, failures: failures.map(({ path, reason }) => `${formatPropertyPath(path)}: ${reason}`) };
}
