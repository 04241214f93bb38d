import { stringifyJson } from "../api/json.js";
import type { CheckWriter } from "./check-writer.js";
import { escapeUnit } from "./style.js";

/** What `JSON.stringify` leaves as it is, though a terminal would obey it. */
const UNPRINTABLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** JSON that reads back the same, and is safe on a terminal. */
export function printableJson(value: unknown, indent = 0): string {
  return stringifyJson(value, indent).replace(UNPRINTABLE, escapeUnit);
}

/** One JSON object, with each result on a line of its own. */
export function createJsonWriter(kubeVersion: string): CheckWriter {
  const head = `{"kubeVersion":${printableJson(kubeVersion)},"results":[`;
  let started = false;
  return {
    add(results) {
      let text = "";
      for (const result of results) {
        text += `${started ? "," : head}\n${printableJson(result)}`;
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
