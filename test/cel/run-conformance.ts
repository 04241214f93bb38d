// Runs the CEL specification's conformance suite, as @bufbuild/cel-spec has it.
import { tests } from "@bufbuild/cel-spec/testdata/conformance.js";
import type { SerializedIncrementalTest } from "@bufbuild/cel-spec/testdata/tests.js";
import { entriesOf, printValue } from "../../src/cel/convert.js";
import { createEnvironment } from "../../src/cel/environment.js";
import { isMap, MapBuilder } from "../../src/cel/maps.js";
import { DYN } from "../../src/cel/types.js";
import {
  Bytes,
  CelError,
  double,
  int,
  itemsOf,
  type Result,
  TypeValue,
  Uint,
  type Value,
} from "../../src/cel/values.js";
import { releaseOf } from "../../src/releases/release.js";

interface ProtoValue {
  nullValue?: null;
  boolValue?: boolean;
  int64Value?: string;
  uint64Value?: string;
  doubleValue?: number | string;
  stringValue?: string;
  bytesValue?: string;
  typeValue?: string;
  listValue?: { values?: ProtoValue[] };
  mapValue?: { entries?: { key: ProtoValue; value: ProtoValue }[] };
}

interface Case {
  expr: string;
  bindings?: Record<string, { value: ProtoValue }>;
  value?: ProtoValue;
  typedResult?: { result?: ProtoValue };
  evalError?: object;
  checkOnly?: boolean;
}

const environment = createEnvironment({ release: releaseOf(34), stored: true });

function valueOf(proto: ProtoValue): Value {
  if (proto.int64Value !== undefined) return int(BigInt(proto.int64Value));
  if (proto.uint64Value !== undefined) return new Uint(BigInt(proto.uint64Value));
  if (proto.doubleValue !== undefined) return double(Number(proto.doubleValue));
  if (proto.bytesValue !== undefined) return new Bytes(Uint8Array.from(Buffer.from(proto.bytesValue, "base64")));
  if (proto.typeValue !== undefined) return new TypeValue(proto.typeValue);
  if (proto.listValue) return (proto.listValue.values ?? []).map(valueOf);
  if (!proto.mapValue) return proto.boolValue ?? proto.stringValue ?? ("nullValue" in proto ? null : "<a message>");
  const builder = new MapBuilder();
  for (const { key, value } of proto.mapValue.entries ?? []) builder.set(valueOf(key), valueOf(value));
  return builder.map;
}

/** Tells the three kinds of number apart, and gives a map's entries in one order. */
function shown(value: Result): string {
  if (value instanceof CelError) return `error: ${value.message}`;
  if (!isMap(value)) return itemsOf(value) ? `[${itemsOf(value)?.map(shown)}]` : printValue(value);
  return `{${entriesOf(value)
    .map((entry) => entry.map(shown).join(": "))
    .sort()}}`;
}

/** What went otherwise than the specification says, if anything did. */
function deviationIn({ original }: SerializedIncrementalTest): string | undefined {
  const { expr, bindings = {}, value, typedResult, evalError, checkOnly } = original as Case;
  const variables = Object.fromEntries(Object.keys(bindings).map((name) => [name, DYN]));
  const compiled = environment.extend({ variables }).compile(expr);
  if (!compiled.program) return evalError ? undefined : `refused: ${compiled.issues[0]?.message}`;
  if (checkOnly) return undefined;
  const given = Object.fromEntries(Object.entries(bindings).map(([name, each]) => [name, valueOf(each.value)]));
  const result = compiled.program.evaluate(given).value;
  if (evalError) return result instanceof CelError ? undefined : `gave ${shown(result)}, not an error`;
  const wanted = shown(valueOf(value ?? typedResult?.result ?? { boolValue: true }));
  return shown(result) === wanted ? undefined : `gave ${shown(result)}, not ${wanted}`;
}

export interface Deviation {
  /** The suite, section and case, with slashes between them. */
  readonly name: string;
  readonly expression: string;
  readonly how: string;
  readonly original: SerializedIncrementalTest["original"];
}

export function runConformance(): { total: number; deviations: Deviation[] } {
  const cases = (tests.suites ?? []).flatMap((suite) =>
    (suite.suites ?? []).flatMap((section) =>
      (section.tests ?? []).map((test) => ({ test, name: `${suite.name}/${section.name}/${test.original.name}` })),
    ),
  );
  const deviations = cases.flatMap(({ test, name }) => {
    const how = deviationIn(test);
    return how === undefined ? [] : { name, how, expression: test.original.expr, original: test.original };
  });
  return { total: cases.length, deviations };
}
