// What a stored object says of its past: `managedFields`, and the configuration that kubectl last applied.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Json, stringifyJson } from "../../src/api/json.js";
import { readFields, writeFields } from "../../src/apply/fields/field-set.js";
import { LAST_APPLIED } from "../../src/apply/last-applied.js";
import { type Manifest, memoryHost, runCheck } from "../../src/index.js";
import { readApplyCase } from "../../tools/apply/case.js";
import { damagedText, damagedValue } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";

const FOLDER = new URL("../apply/cases/", import.meta.url).pathname;

const trials = readdirSync(FOLDER).flatMap((file) => {
  const { setup, requests } = readApplyCase(FOLDER + file);
  return requests.flatMap(({ stored = {}, manifest }) =>
    Object.values(stored)
      .filter((object) => stringifyJson(object).length < 10_000)
      .map((object) => ({ setup, manifest, stored: object as Manifest })),
  );
});

function withDamagedStep(fields: Json): fc.Arbitrary<Json> {
  const text = stringifyJson(fields);
  const steps = [...new Set(text.match(/"[fkv]:(?:[^"\\]|\\.)*":/g) ?? ['"f:a":'])];
  return fc
    .constantFrom(...steps)
    .chain((step) =>
      damagedText([JSON.parse(step.slice(0, -1))], [...'{}[]":,.', "k:", "v:", "i:0", "null"]).map((other) =>
        JSON.parse(text.replace(step, () => `${JSON.stringify(other)}:`)),
      ),
    );
}

const inputs = fc.noBias(fc.constantFrom(...trials)).chain(({ setup, manifest, stored }) => {
  const { managedFields = [] } = stored.metadata ?? {};
  const withMetadata = (more: object) => ({ ...stored, metadata: { ...stored.metadata, ...more } });
  const lastApplied = damagedValue([manifest]);
  return fc.record({
    setup: fc.constant(setup),
    apply: fc.constantFrom("server", "client", "replace", undefined),
    objects: fc.oneof(
      fc
        .oneof(damagedValue([managedFields as Json]), withDamagedStep(managedFields as Json))
        .map((damaged) => [withMetadata({ managedFields: damaged }), manifest]),
      lastApplied.map((last) => [withMetadata({ annotations: { [LAST_APPLIED]: stringifyJson(last) } }), manifest]),
      damagedValue([stored]).map((damaged) => [damaged, manifest]),
      damagedValue([manifest]).map((damaged) => [stored, damaged]),
    ),
  });
});

test("an apply over a damaged object gives a result or an error, and fields read back as written", LONG, () =>
  fuzz(inputs, 60, async ({ setup, apply, objects: [stored, manifest] }) => {
    const host = memoryHost({
      "state.json": [...setup, stored].map((each) => stringifyJson(each)).join("\n"),
      "new.json": stringifyJson(manifest),
    });
    const { results, errors } = await runCheck(
      { paths: ["new.json"], policies: ["state.json"], apply, showObjects: true },
      host,
    );
    expect(results.length + errors.length).toBeGreaterThan(0);
    const fields = readFields(results[0]?.object?.metadata?.managedFields?.[0]?.fieldsV1 as Json);
    expect(readFields(writeFields(fields))).toEqual(fields);
  }),
);
