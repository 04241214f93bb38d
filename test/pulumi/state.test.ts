import { expect, test } from "vitest";
import { readState } from "../../src/pulumi/plugin/state.js";

// Outputs as users' stacks hold them. Add one for each new format, and never change one.
const FORMAT_1 = {
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: { name: "web", namespace: "shop", uid: "5d1c" },
  spec: { minAvailable: { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", value: 2 } },
  __kadmit: { version: 1, fieldManager: "pulumi-kadmit-0a1b2c3d" },
};

test("state of format 1 opens whole", () => {
  const { __kadmit, ...object } = FORMAT_1;
  expect(readState(FORMAT_1)).toEqual({
    object: { ...object, spec: { minAvailable: 2 } },
    fieldManager: "pulumi-kadmit-0a1b2c3d",
  });
});

test("state of a later format is refused, and not misread", () => {
  expect(() => readState({ ...FORMAT_1, __kadmit: { version: 2 } })).toThrow("upgrade kadmit");
});
