import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdmissionResult, Finding } from "../../src/api/result.js";
import { createJsonWriter, printableJson } from "../../src/report/json.js";
import { seeded } from "../../tools/control-plane/seeded.js";

const text = fc.constantFrom("", "a", '"findings":[]', '"message":""', "\u009b\u2028", "\\", "\ud800");
const finding = fc.record<Finding>(
  {
    action: fc.constantFrom("deny", "warn"),
    plugin: fc.constant("ValidatingAdmissionPolicy"),
    binding: text,
    message: text,
    policySource: fc.constantFrom({ file: "a", line: 1 }, { file: "a", line: 2 }),
    error: fc.constant(true),
  },
  { requiredKeys: ["action", "plugin", "message"] },
);

test("a result is written as its plain JSON, whatever was written before it", () => {
  fc.assert(
    fc.property(text, fc.array(finding), (name, findings) => {
      const identity = { apiVersion: "v1", kind: "Pod", name, operation: "CREATE" } as const;
      const result: AdmissionResult = { ...identity, allowed: false, warnings: [name], findings, notes: [] };
      expect(createJsonWriter("1.34").add([result]).split("\n")[1]).toBe(printableJson(result));
    }),
    seeded(500),
  );
});
