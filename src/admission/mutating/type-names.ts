import { goQuote } from "../../api/text.js";
import type { Struct, Value } from "../../cel/values.js";
import { mapEntries, isObjectLiteral, unwrapped } from "./go-values.js";
import type { Origins } from "./origins.js";

/** The server's complaint if an `Object.spec{}` inside `root` is not named after the fields that lead to it. */
export function typeNameMismatch(root: Struct, origins: Origins): string | undefined {
  const complaints: string[] = [];

  function visit(value: Value | undefined, expected: string): void {
    if (isObjectLiteral(value)) {
      const { name } = value.type;
      if (name !== expected) {
        complaints.push(
          `unexpected type name ${goQuote(name)}, expected ${goQuote(expected)}, which matches field name path from root Object type`,
        );
      }
      for (const [field, inner] of value.fields) visit(inner, `${expected}.${field}`);
      return;
    }
    const inner = unwrapped(value);
    // Kubernetes oddity: a list made with `+` is not looked into.
    if (origins.of(inner) !== "built") return;
    for (const item of Array.isArray(inner) ? inner : (mapEntries(inner) ?? []).map(([, each]) => each))
      visit(item, expected);
  }

  visit(root, root.type.name);
  return complaints.length > 0 ? `type mismatch: ${complaints.join("\n")}` : undefined;
}
