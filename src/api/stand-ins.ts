// Fixed values for what a server generates, so that the same input always gives the same bytes.

export const STAND_IN_UID = "00000000-0000-4000-8000-000000000000";
export const STAND_IN_TIME = "2025-01-01T00:00:00Z";
/** What follows a `generateName`. */
export const STAND_IN_SUFFIX = "xxxxx";
