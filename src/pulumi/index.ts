export * as admissionregistration from "./generated/admissionregistration/index.js";
export * as policy from "./generated/policy/index.js";
export * as types from "./generated/types/index.js";
export { Provider, type ProviderArgs } from "./provider-resource.js";
