import type { FieldError } from "../../../api/field-error.js";

/** Faults that older releases let in. A CRD that is stored with one of them may have any more of that sort. */
export type Leniency = "unknown-types" | "granular-sets" | "loose-keys" | "unpruned-defaults" | "no-structure";

export type Report = (error: FieldError, leniency?: Leniency) => void;
