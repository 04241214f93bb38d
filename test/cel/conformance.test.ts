// Every case runs. One that does not give the specification's result must fall under one of these reasons, and each
// reason has exactly its count. test/live/expressions.test.ts holds the same cases against a real server.
import { expect, test } from "vitest";
import { groupBy } from "../../src/api/group-by.js";
import { type Deviation, runConformance } from "./run-conformance.js";

const GAPS: readonly [reason: string, count: number, covers: (deviation: Deviation) => boolean][] = [
  [
    "Kubernetes declares no protobuf messages or enums",
    643,
    ({ name, original }) =>
      /^(?:proto|enums|wrappers|dynamic)/.test(name) ||
      /TestAllTypes|google\.protobuf|objectValue/.test(JSON.stringify(original)),
  ],
  [
    "Kubernetes leaves out the bindings, block, encoders and math extensions",
    216,
    ({ name }) => /^(?:bindings|block|encoders|math)_ext/.test(name),
  ],
  [
    "Kubernetes always runs the type checker",
    29,
    ({ original, how }) => original.disableCheck === true && how.startsWith("refused"),
  ],
  [
    "Kubernetes refuses list and map literals of mixed types",
    43,
    ({ how }) => how.startsWith("refused: expected type"),
  ],
  [
    "Kubernetes has no container, and no functions of a test's own",
    7,
    ({ name }) => /^(?:namespace|type_deductions)\//.test(name),
  ],
  ["Kubernetes does not turn on field names in backticks", 6, ({ name }) => name.includes("quoted_map_fields")],
  [
    "Kubernetes pins version 2 of the strings extension, whose `format` follows a locale",
    18,
    ({ name }) => name.startsWith("string_ext/format/"),
  ],
  [
    "cel-go differs from the specification",
    7,
    ({ name }) =>
      /map_bad_key_type|map_value_repeat_key|null_entry_no_such_key|present_key_invalid_field|indexof_out_of_range/.test(
        name,
      ),
  ],
];

test("the specification's cases pass, but for the known gaps", () => {
  const { total, deviations } = runConformance();
  const byReason = groupBy(deviations, (each) => GAPS.find(([, , covers]) => covers(each))?.[0]);
  expect(byReason.get(undefined)?.map(({ name, how }) => `${name}: ${how}`)).toBeUndefined();
  expect(GAPS.map(([reason]) => [reason, byReason.get(reason)?.length])).toEqual(
    GAPS.map(([reason, count]) => [reason, count]),
  );
  expect(total).toBe(2344);
});
