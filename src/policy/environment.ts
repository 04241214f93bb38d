import { createEnvironment, type Environment } from "../cel/environment.js";
import { AUTHORIZER, RESOURCE_CHECK } from "../cel/library/authz.js";
import { type CelType, DYN, listOf, mapOf, parameterOf } from "../cel/types.js";
import type { Release } from "../releases/release.js";
import { NAMESPACE, patchType, REQUEST } from "./declarations.js";

/** The job that an expression has in its policy. */
export type Role =
  "condition" | "variable" | "validation" | "message" | "annotation" | "applyConfiguration" | "jsonPatch";

export interface Dialect {
  readonly release: Release;
  /** The policy is already stored, so it may use libraries that a new one may not yet. */
  readonly stored?: boolean;
}

const environments = new Map<string, Environment>();

function remembered(key: string, create: () => Environment): Environment {
  const environment = environments.get(key) ?? create();
  environments.set(key, environment);
  return environment;
}

/** All that an expression in this role can name, but for `variables`. */
export function environmentFor(role: Role, hasParams: boolean, { release, stored = false }: Dialect): Environment {
  const hasAuthorizer = role !== "message";
  const patches = role === "applyConfiguration" || role === "jsonPatch";
  const common = remembered(`${release.key} ${stored}`, () =>
    createEnvironment({ release, stored }).extend({
      variables: { object: DYN, oldObject: DYN, request: REQUEST, namespaceObject: NAMESPACE },
      // `request` and `namespaceObject` differ with the role of the expression.
      shared: ["object", "oldObject"],
    }),
  );
  return remembered(`${release.key} ${stored} ${hasParams} ${hasAuthorizer} ${patches}`, () =>
    common.extend({
      variables: {
        ...(hasParams && { params: DYN }),
        ...(hasAuthorizer && { authorizer: AUTHORIZER, "authorizer.requestResource": RESOURCE_CHECK }),
      },
      ...(patches && { structs: patchType, jsonPatch: true }),
    }),
  );
}

/** The type under which a variable is declared: only scalars, lists and maps keep theirs. */
export function variableType(type: CelType): CelType {
  if (type.kind === "list") return listOf(variableType(parameterOf(type)));
  if (type.kind === "map") return mapOf(variableType(parameterOf(type)), variableType(parameterOf(type, 1)));
  return ["object", "opaque", "type", "parameter", "error"].includes(type.kind) ? DYN : type;
}
