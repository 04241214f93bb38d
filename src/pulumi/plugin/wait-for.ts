import { type Json, type JsonObject, valueAt } from "../../api/json.js";
import { parsePropertyPath } from "./property-path.js";

type Test = (object: JsonObject) => boolean;

/** Reads a `pulumi.com/waitFor` annotation. Undefined if it is in no form that is supported. */
export function parseWaitFor(annotation: string): Test | undefined {
  const clauses = annotation.startsWith("[") ? parseList(annotation) : [annotation];
  const tests = clauses?.map((clause) => conditionTest(String(clause)) ?? pathTest(String(clause)));
  if (!tests?.every((test) => test !== undefined)) return undefined;
  return (object) => tests.every((test) => test(object));
}

function parseList(text: string): Json[] | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function conditionTest(clause: string): Test | undefined {
  const [, type, status = "True"] = /^condition=([^=]+)(?:=(.+))?$/.exec(clause) ?? [];
  if (type === undefined) return undefined;
  const is = (value: Json | undefined, wanted: string) => String(value).toLowerCase() === wanted.toLowerCase();
  return (object) => {
    const conditions = valueAt(object, "status", "conditions");
    return (
      Array.isArray(conditions) &&
      conditions.some((each) => is(valueAt(each, "type"), type) && is(valueAt(each, "status"), status))
    );
  };
}

function pathTest(clause: string): Test | undefined {
  const [, path, wanted] = /^jsonpath=\{((?:\.[\w-]+|\[\d+\])+)\}(?:=(.+))?$/.exec(clause) ?? [];
  if (path === undefined) return undefined;
  return (object) => {
    const value = valueAt(object, ...parsePropertyPath(path));
    return value != null && (wanted === undefined || String(value) === wanted);
  };
}
