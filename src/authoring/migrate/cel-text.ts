// Writes CEL for people to read.

const SHORT_LINE = 100;

export function quote(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

export function indent(text: string): string {
  return text.replace(/^/gm, "  ");
}

/** A list of expressions, on one line if that is short. */
function list(items: readonly string[]): string {
  const line = `[${items.join(", ")}]`;
  return line.length <= SHORT_LINE && !line.includes("\n") ? line : `[\n${indent(items.join(",\n"))}\n]`;
}

export function strings(texts: readonly string[]): string {
  return list([...new Set(texts)].map(quote));
}

export function anyOf(terms: readonly string[]): string {
  return terms.join(" || ") || "false";
}

/** A condition as one term of a longer one. */
function term(condition: string): string {
  return condition.includes(" || ") ? `(${condition})` : condition;
}

export function allOf(conditions: readonly string[]): string {
  return conditions.map(term).join(" &&\n") || "true";
}

/** The list of those texts whose condition holds. */
export function thoseWhere(cases: readonly (readonly [condition: string, text: string])[]): string {
  return nonEmpty(cases.map(([condition, text]) => `${condition} ? ${text} : ''`));
}

export function nonEmpty(texts: readonly string[]): string {
  return `${list(texts)}.filter(each, each != '')`;
}
