// The CEL expressions that pick devices.
import type { DeviceSelector } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import { byteLength } from "../../api/text.js";
import { createEnvironment, type Environment } from "../../cel/environment.js";
import { estimateCost } from "../../cel/estimate/estimate.js";
import type { Extent } from "../../cel/estimate/trail.js";
import { ANY, BOOL, formatType, mapOf, objectType, sameType, STRING } from "../../cel/types.js";
import type { Release } from "../../releases/release.js";
import type { Field } from "../toolkit/field.js";
import { limited } from "./common.js";

const EXPRESSION_LIMIT = 10 * 1024;
const COST_LIMIT = 1_000_000n;

const sized = (max: number, steps: Record<string, Extent> = {}, anyField?: Extent): Extent => ({
  max: BigInt(max),
  at: (step) => getKey(steps, step) ?? (step.startsWith("@") ? undefined : anyField),
});

/** By domain, and then by name. */
function byName(value: Extent, anyField?: Extent): Extent {
  return sized(32, { "@keys": sized(63), "@values": sized(32, { "@keys": sized(32), "@values": value }, anyField) });
}

const DEVICE_SIZES = sized(0, {
  driver: sized(63),
  allowMultipleAllocations: sized(1),
  attributes: byName(sized(64), sized(64)),
  capacity: byName(sized(0)),
});

const environments = new Map<string, Environment>();

function deviceEnvironment(release: Release, stored: boolean): Environment {
  const key = `${release.key} ${stored}`;
  const known = environments.get(key);
  if (known) return known;
  const fields = new Map([
    ["driver", STRING],
    ["attributes", mapOf(STRING, mapOf(STRING, ANY))],
    ["capacity", mapOf(STRING, mapOf(STRING, objectType("kubernetes.Quantity")))],
  ]);
  if (release.has("DRAConsumableCapacity")) fields.set("allowMultipleAllocations", BOOL);
  const variables = { device: objectType("kubernetes.DRADevice", fields) };
  const environment = createEnvironment({ release, stored, strictCost: true }).extend({ variables, bindings: true });
  environments.set(key, environment);
  return environment;
}

export function deviceSelectors(list: Field<DeviceSelector[] | undefined>): void {
  const stored = list.isUpdate && !list.changed;
  limited(list, 32).each((selector) =>
    selector.at("cel").required().at("expression").check(selectorExpression, stored),
  );
}

function selectorExpression(expression: Field<string>, stored: boolean): void {
  const { value, release } = expression;
  if (byteLength(value) > EXPRESSION_LIMIT) return expression.tooLong(EXPRESSION_LIMIT);
  const compiled = deviceEnvironment(release, stored).compile(value);
  const type = compiled.program ? compiled.program.type : compiled.type;
  if (type && !sameType(type, BOOL) && !sameType(type, ANY)) {
    expression.invalid(`must evaluate to bool or the unknown type, not ${formatType(type)}`);
  } else if (compiled.program) {
    if (estimateCost(compiled.program.ast, DEVICE_SIZES, release) > COST_LIMIT)
      expression.forbidden("too complex, exceeds cost limit");
  } else if (compiled.stage === "check") expression.invalid(`compilation failed: ${compiled.message}`);
  else expression.fail("Internal error", undefined, `program instantiation failed: ${compiled.message}`);
}
