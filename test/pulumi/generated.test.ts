import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kindOf } from "../../src/pulumi/plugin/kinds.js";
import { resourceTypeOf } from "../../src/pulumi/resource-type.js";
import type { Schema } from "../../src/schema/schema.js";
import { admissionRegistration } from "../../tools/policy-types/admission-types.js";
import { generatedFiles } from "../../tools/policy-types/files.js";
import { itemOf } from "../../tools/policy-types/model.js";
import { policy } from "../../tools/policy-types/policy-group-types.js";
import { core, meta } from "../../tools/policy-types/shared-types.js";
import { CLASSES } from "./classes.js";

test("the generated files are what `npm run generate:types` writes", () => {
  const files = generatedFiles();
  for (const [path, text] of files) expect(readFileSync(path, "utf8"), path).toBe(text);
  const onDisk = readdirSync("src/pulumi/generated", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  expect(onDisk.filter((name) => !files.has(`src/pulumi/generated/${name}`))).toEqual([]);
});

test.each(CLASSES)("the spec of $kind in $apiVersion has the fields that servers publish", ({ apiVersion, kind }) => {
  const types = { ...admissionRegistration.types, ...policy.types, ...meta.types, ...core.types };
  function compare(name: string, schema: Schema | undefined): void {
    const fields = Object.entries(types[name]?.fields ?? {}).filter(
      ([, [, , onlyIn]]) => !onlyIn || apiVersion.endsWith(`/${onlyIn}`),
    );
    const names = fields.map(([field]) => field.replace("?", ""));
    expect(names.toSorted(), name).toEqual([...(schema?.properties?.keys() ?? [])].sort());
    fields.forEach(([, [type]], index) => {
      const inner = schema?.properties?.get(names[index] ?? "");
      expect(inner?.type === "array", `${name}.${names[index]}`).toBe(itemOf(type) !== undefined);
      compare(itemOf(type) ?? type, inner?.items ?? inner);
    });
  }
  const { schema, namespaced } = kindOf(resourceTypeOf(`kadmit:${apiVersion}:${kind}`));
  expect(resourceTypeOf(`kadmit:${apiVersion}:${kind}`).namespaced).toBe(namespaced);
  compare(`${kind}Spec`, schema.properties?.get("spec"));
});
