const REFERENCES: ReadonlySet<string> = new Set(["$ref", "$dynamicRef", "$recursiveRef"]);
const DRAFT = /^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema#?$/;

/**
 * Helm follows a schema's references to any URL or file. Undefined if this one has any but to itself. It is written
 * anew, so that Helm cannot read more into it than we did.
 */
export function offlineSchema(text: string): string | undefined {
  let leadsOut = false;
  function inspect(key: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    leadsOut ||= REFERENCES.has(key) ? !value.startsWith("#") : key === "$schema" && !DRAFT.test(value);
    return value;
  }
  try {
    const written = JSON.stringify(JSON.parse(text), inspect);
    return leadsOut ? undefined : written;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
