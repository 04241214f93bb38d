// The names of the output formats. This file loads on every start, so it imports nothing.

/** Written from cases, so every command that judges has them. */
export const CASE_FORMATS = ["junit", "sarif", "github", "markdown"] as const;
export type CaseFormat = (typeof CASE_FORMATS)[number];

export const FORMATS: readonly Format[] = ["text", "json", ...CASE_FORMATS];
export type Format = "text" | "json" | CaseFormat;

/** `yaml` is the admitted objects. */
export const CHECK_FORMATS: readonly CheckFormat[] = ["text", "json", "yaml", ...CASE_FORMATS, "policyreport"];
export type CheckFormat = Format | "yaml" | "policyreport";
