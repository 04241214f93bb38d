// A policy for several kinds tends to have a validation for each, behind a test such as `object.kind != "Pod" ||`.
// Those that pass on the kind alone are found once for each kind, by showing them an object that has nothing else.
import type { Bindings } from "../cel/environment.js";
import { HostMap, type Value } from "../cel/values.js";
import type { Expression } from "./expression.js";

class LookedFurther {}

function lookFurther(): never {
  throw new LookedFurther();
}

class KindAlone extends HostMap {
  constructor(private readonly kind: string) {
    super();
  }

  find(key: Value): Value {
    return key === "kind" ? this.kind : lookFurther();
  }

  keys(): never {
    return lookFurther();
  }

  override get type(): never {
    return lookFurther();
  }

  override equals(): never {
    return lookFurther();
  }
}

/** The validation's cost, if it passes for every object of the kind. */
export function costIfSettled({ program, source }: Expression, kind: string): number | undefined {
  if (!source.includes("object.kind")) return undefined;
  const object = new KindAlone(kind);
  const bindings = new Proxy<Bindings>({}, { get: (_, name) => (name === "object" ? object : lookFurther()) });
  try {
    const evaluation = program?.evaluate(bindings);
    return evaluation?.value === true ? evaluation.cost : undefined;
  } catch (thrown) {
    if (thrown instanceof LookedFurther) return undefined;
    throw thrown;
  }
}
