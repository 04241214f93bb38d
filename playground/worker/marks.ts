import { distinctBy } from "../../src/api/group-by.js";
import type { Source } from "../../src/api/manifest.js";
import { hasCode } from "../../src/api/notes/catalogue.js";
import type { CheckReport } from "../../src/api/result.js";
import type { LintReport } from "../../src/authoring/lint/diagnostic.js";
import { newFindings } from "../../src/report/check-writer.js";

/** Something to say about a place in a file. */
export interface Mark {
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly source?: Source;
}

/** What is wrong with the files themselves: what cannot be read or used, and what lint finds. */
export function problemsOf(check: CheckReport | undefined, lint: LintReport | undefined): Mark[] {
  const linted = (lint?.results ?? []).flatMap(({ diagnostics }) =>
    diagnostics.map(({ severity, message, help, source }) => ({
      severity,
      message: help ? `${message}; ${help}` : message,
      source,
    })),
  );
  const refused = (lint?.results ?? []).filter(({ diagnostics }) =>
    diagnostics.some((each) => each.severity === "error"),
  );
  // Lint says the same of an invalid policy, and more exactly.
  const told = new Set(refused.flatMap((each) => [each, ...each.diagnostics]).flatMap(({ source }) => lineOf(source)));
  const ofEarlier = check?.notes.filter(hasCode("previous-unreadable")) ?? [];
  const errors = [...(check?.errors ?? []), ...ofEarlier, ...(lint?.errors.filter(({ source }) => source) ?? [])]
    .filter(({ source }) => !lineOf(source).some((line) => told.has(line)))
    .map(({ message, source }): Mark => ({ severity: "error", message, source }));
  return distinct([...errors, ...linted]);
}

function lineOf(source: Source | undefined): string[] {
  return source ? [`${source.file}:${source.line}`] : [];
}

/** The refusals and warnings, each at its field, or else at its object. */
export function findingMarks({ results }: CheckReport): Mark[] {
  return distinct(
    results.flatMap((result, index) =>
      newFindings(result, results[index - 1])
        .filter(({ action }) => action !== "mutate")
        .map(({ action, message, source }) => ({
          severity: action === "deny" ? "error" : "warning",
          message,
          source: source ?? result.source,
        })),
    ),
  );
}

function distinct(marks: readonly Mark[]): Mark[] {
  return distinctBy(marks, ({ message, source }) => [message, source]);
}
