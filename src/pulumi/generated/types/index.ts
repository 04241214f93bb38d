// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
export * as input from "./input/index.js";
export * as output from "./output/index.js";
