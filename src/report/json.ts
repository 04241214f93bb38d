import { stringifyJson } from "../api/json.js";
import type { AdmissionResult, Finding } from "../api/result.js";
import type { CheckWriter } from "./check-writer.js";
import { escapeUnit } from "./style.js";

/** What `JSON.stringify` leaves as it is, though a terminal would obey it. */
const UNPRINTABLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** JSON that reads back the same, and is safe on a terminal. */
export function printableJson(value: unknown, indent = 0): string {
  return stringifyJson(value, indent).replace(UNPRINTABLE, escapeUnit);
}

const PLAIN_TEXT = /^[ !#-[\]-~]*$/;

function textJson(text: string): string {
  return PLAIN_TEXT.test(text) ? `"${text}"` : printableJson(text);
}

/** The JSON of an object, cut where the empty value of one of its fields stands. No text can look like a key. */
function around(object: object, key: string, empty: string): [before: string, after: string] {
  const text = printableJson(object);
  const at = text.indexOf(`"${key}":${empty}`) + `"${key}":`.length;
  return [text.slice(0, at), text.slice(at + empty.length)];
}

/** The last finding that was written for a rule, in parts. */
interface Written {
  readonly finding: Finding;
  readonly before: string;
  readonly after: string;
  message?: string;
  text: string;
}

const lastWritten = new WeakMap<object, Written>();

function differsOnlyInMessage(left: Finding, right: Finding): boolean {
  let key: keyof Finding;
  for (key in left) if (key !== "message" && left[key] !== right[key]) return false;
  for (key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

/** Most of a long report is the findings of a few rules, and `JSON.stringify` is slow on text. */
function findingJson(finding: Finding): string {
  const { policySource, changes, message } = finding;
  if (!policySource || changes) return printableJson(finding);
  let written = lastWritten.get(policySource);
  if (!written || !differsOnlyInMessage(written.finding, finding)) {
    const blank = { ...finding, message: "" };
    const [before, after] = around(blank, "message", '""');
    lastWritten.set(policySource, (written = { finding: blank, before, after, text: "" }));
  }
  if (written.message !== message) {
    written.message = message;
    written.text = written.before + textJson(message) + written.after;
  }
  return written.text;
}

/** The same text as `printableJson` gives. */
function resultJson(result: AdmissionResult): string {
  if (result.findings.length < 2) return printableJson(result);
  const [before, after] = around({ ...result, findings: [] }, "findings", "[]");
  let findings = "";
  for (const finding of result.findings) findings += `${findings && ","}${findingJson(finding)}`;
  return `${before}[${findings}]${after}`;
}

/** One JSON object, with each result on a line of its own. */
export function createJsonWriter(kubeVersion: string): CheckWriter {
  const head = `{"kubeVersion":${printableJson(kubeVersion)},"results":[`;
  let started = false;
  return {
    add(results) {
      let text = "";
      for (const result of results) {
        text += `${started ? "," : head}\n${resultJson(result)}`;
        started = true;
      }
      return text;
    },
    end({ notes, errors, summary }) {
      const rest = `"notes":${lines(notes)},\n"errors":${lines(errors)},\n"summary":${printableJson(summary)}`;
      return `${started ? "\n" : head}],\n${rest}}\n`;
    },
  };
}

function lines(values: readonly object[]): string {
  return values.length === 0 ? "[]" : `[\n${values.map((value) => printableJson(value)).join(",\n")}\n]`;
}
