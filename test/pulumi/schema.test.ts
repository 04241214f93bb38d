import { expect, test } from "vitest";
import { packageSchema } from "../../src/pulumi/plugin/service.js";

test("the code that `pulumi import` prints imports this package", () => {
  expect(packageSchema("1.0.0")).toMatchObject({
    name: "kadmit",
    language: { nodejs: { packageName: "kadmit/pulumi" } },
  });
});
