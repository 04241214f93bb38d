// The same fault in several clusters is shown once.
import { groupBy } from "../api/group-by.js";
import type { AdmissionResult, InputError, Note } from "../api/result.js";
import { type CheckWriter, newFindings, subjectOf } from "./check-writer.js";

/** Holds back the results that name a cluster until the end, when it is known which other clusters have the same. */
export function mergingClusters(writer: CheckWriter): CheckWriter {
  const held = new Map<string, { results: AdmissionResult[]; clusters: string[] }>();
  return {
    add(results) {
      const cluster = results[0]?.cluster;
      if (cluster === undefined) return writer.add(results);
      const key = JSON.stringify(results.map(outcomeOf));
      const alike = held.get(key) ?? { results: results.map((result) => ({ ...result })), clusters: [] };
      if (held.has(key)) alike.results.forEach((first, i) => addNotes(first, results[i]?.notes ?? []));
      alike.clusters.push(cluster);
      held.set(key, alike);
      return "";
    },
    end(ending) {
      const written = Array.from(held.values(), ({ results, clusters }) => writer.add(results, clusters));
      return written.join("") + writer.end({ ...ending, notes: merged(ending.notes), errors: merged(ending.errors) });
    },
  };
}

function outcomeOf(result: AdmissionResult): unknown[] {
  const findings = newFindings(result).map(({ action, message, source, changes }) => [
    action,
    message,
    source,
    changes,
  ]);
  return [subjectOf(result), result.source, result.allowed, findings, result.explanations];
}

function addNotes(result: AdmissionResult, notes: readonly Note[]): void {
  const isNew = ({ message }: Note): boolean => !result.notes.some((each) => each.message === message);
  result.notes = [...result.notes, ...notes.filter(isNew)];
}

/** One of each, whose `cluster` names all that have it. */
function merged<Said extends Note | InputError>(all: readonly Said[]): Said[] {
  if (all.every(({ cluster }) => cluster === undefined)) return [...all];
  const alike = groupBy(all, ({ message, source }) => JSON.stringify([message, source]));
  return Array.from(alike.values(), (some) => ({
    ...(some[0] as Said),
    cluster: [...new Set(some.flatMap(({ cluster }) => cluster ?? []))].join(", ") || undefined,
  }));
}
