import { expect, it } from "vitest";
import { formatFieldError, formatPath } from "../../src/api/field-error.js";
import { type Field, inspect, type Rule } from "../../src/kinds/toolkit/field.js";
import { NEWEST_VERIFIED } from "../../src/releases/release.js";

type Spec = { name?: string; ports?: { port: number }[]; limits?: Record<string, string> };

const errorsOf = (value: Spec, stored: Spec | undefined, rule: Rule<Spec>) =>
  inspect(value, stored, NEWEST_VERIFIED, rule);
const said = (value: Spec, stored: Spec | undefined, rule: Rule<Spec>) =>
  errorsOf(value, stored, rule).map(formatFieldError);
const lowPorts = (spec: Field<Spec>) => void spec.at("ports").each((each) => each.at("port").atMost(10));

it("a missing value is reported once, and the rest of the chain passes over it", () => {
  const rule: Rule<Spec> = (spec) => spec.at("name").required().oneOf(["a"]);
  expect(said({ name: "" }, undefined, rule)).toEqual(["name: Required value"]);
  expect(said({ name: "b" }, undefined, rule)).toEqual(['name: Unsupported value: "b": supported values: "a"']);
});

it("an error under a path of the server's own still knows the field's", () => {
  const [error] = errorsOf({ ports: [{ port: 1 }, { port: 11 }] }, undefined, (spec) =>
    spec.at("ports").each((each) => each.renamed().at("port").atMost(10)),
  );
  expect([error?.path, error?.realPath]).toEqual([
    ["ports", "port"],
    ["ports", 1, "port"],
  ]);
});

it("an immutable field may be spelt another way, but not changed", () => {
  const rule: Rule<Spec> = (spec) => spec.immutable();
  expect(said({ limits: { memory: "1Ki" }, ports: [] }, { limits: { memory: "1024" } }, rule)).toEqual([]);
  expect(said({ name: "1Ki" }, { name: "1024" }, rule)).toHaveLength(1);
  expect(said({ name: "a" }, undefined, rule)).toEqual([]);
});

it("an error about a whole struct points at what changed in it", () => {
  const [error] = errorsOf({ ports: [{ port: 1 }, { port: 3 }] }, { ports: [{ port: 1 }, { port: 2 }] }, (spec) =>
    spec.at("ports").atFirstChange().forbidden("no"),
  );
  expect([error?.path, error?.realPath].map((path) => formatPath(path ?? []))).toEqual(["ports", "ports[1].port"]);
});

it("a ratchet spares only an object whose stored form breaks the rule too", () => {
  const rule: Rule<Spec> = (spec) => spec.ratchet(lowPorts);
  expect(said({ ports: [{ port: 12 }] }, { ports: [{ port: 11 }] }, rule)).toEqual([]);
  expect(said({ ports: [{ port: 12 }] }, { ports: [{ port: 1 }] }, rule)).toHaveLength(1);
});

it("any number of errors is collected", () => {
  const ports = Array.from({ length: 200_000 }, () => ({ port: 11 }));
  expect(errorsOf({ ports }, undefined, lowPorts)).toHaveLength(ports.length);
});
