// The server often names a path that no manifest has. A report must still be able to point at the line.
import { expect, it } from "vitest";
import { type FieldPath, formatPath } from "../../src/api/field-error.js";
import { takeIn } from "../../src/cluster/intake.js";
import { applyDefaults, prepare, validate } from "../../src/kinds/lifecycle.js";
import { parseRelease } from "../../src/releases/release.js";
import { createCatalog } from "../../src/schema/catalog.js";
import type { Schema } from "../../src/schema/schema.js";
import { type AdmissionCase, caseFiles, expanded, readCase } from "../../tools/control-plane/case.js";

/** Whether an object of the kind can have the path. */
function canHave(schema: Schema | undefined, [step, ...rest]: FieldPath): boolean {
  if (schema === undefined || step === undefined) return schema !== undefined;
  if (schema.values) return typeof step !== "number";
  return canHave(typeof step === "number" ? schema.items : schema.properties?.get(String(step)), rest);
}

it("every recorded error in a Pod or a workload lies at a field of its kind", () => {
  const errors = caseFiles("test/cases/validity")
    .filter((file) => /\/(pod-|workloads|jobs)/.test(file))
    .flatMap((file) => {
      const { kubeVersion, requests } = readCase(file) as AdmissionCase;
      const release = parseRelease(kubeVersion);
      const context = { release, namespace: "default", subresource: "", catalog: createCatalog(release, []) };
      return requests.flatMap((request) => {
        const manifest = expanded(request.object);
        const kind = manifest && context.catalog.find(manifest.apiVersion, manifest.kind);
        const intake = kind && takeIn(kind, manifest, context);
        if (!intake || intake.refusal) return [];
        applyDefaults(kind, intake.object, release);
        prepare(kind, intake.object, context);
        return validate(kind, intake.object, context).map((error) => ({ ...error, schema: kind.schema }));
      });
    });
  const astray = errors.filter(({ schema, path, realPath = path }) => !canHave(schema, realPath));
  expect(astray.map(({ path }) => formatPath(path))).toEqual([]);
  expect(errors.filter(({ schema, path }) => !canHave(schema, path)).length).toBeGreaterThan(10);
});
