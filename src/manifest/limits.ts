export const MIB: number = 1024 * 1024;

/** The API server reads no larger request. Measured as JSON without spaces, which is what kubectl sends. */
export const MAX_OBJECT_BYTES: number = 3 * MIB;

/** The text of one document, or of one item of a List. A List itself may have any length. */
export const MAX_DOCUMENT_LENGTH: number = 8 * MIB;

/** Levels of maps and lists. The deepest CRD schemas in use have about a quarter of this. */
export const MAX_DEPTH = 200;

/** The values in one document once its aliases are expanded. */
export const MAX_VALUES = 1_000_000;

export const TOO_LARGE = "the object is larger than the API server's limit of 3 MiB";
export const TOO_LONG = "the document is longer than the limit of 8 MiB, so the rest of the file was not read";
export const TOO_DEEP = "the document is nested deeper than the limit of 200 levels";
export const TOO_MANY_VALUES = "the document and its aliases expand to more than the limit of 1,000,000 values";
