import { expect, test } from "vitest";
import { kadmit } from "../cli/kadmit.js";

test("a suite of format kadmit/v1 still runs, and passes", () => {
  expect(kadmit(["test", "test/authoring/stored/format-v1.yaml"])).toMatchObject({
    code: 0,
    stdout: "Ran 5 cases in 1 suite: 5 passed\n",
  });
});
