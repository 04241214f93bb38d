import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import { type Authorizer, serviceAccountUser, type UserInfo } from "../../api/request.js";
import * as worst from "../estimate/formulas.js";
import { trimSpace } from "../text.js";
import type { CelType } from "../types.js";
import { CelError, NO_SUCH_OVERLOAD, type Result, type Value } from "../values.js";
import { byName, NEW_LIST, NEW_OBJECT, scan, UNIT, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import { LibraryValue } from "./library-value.js";
import { BOOL, method, objectType, STRING, type Typed } from "./overload.js";

/** Two checks fit in an expression's limit, and three do not. */
const CHECK_COST = 350_000;

export interface RequestedResource {
  readonly group: string;
  readonly resource: string;
  readonly subresource?: string;
  readonly namespace?: string;
  readonly name?: string;
}

interface Asker {
  readonly authorizer: Authorizer;
  readonly user: UserInfo;
}

/** A question on its way to the authorizer, or its answer. */
class Stage<State> extends LibraryValue {
  constructor(
    private readonly declared: Typed<Stage<State>>,
    readonly state: State,
  ) {
    super();
  }

  get type(): CelType {
    return this.declared;
  }

  /** Kubernetes oddity: none of these can be compared, even with itself. */
  protected sameAs(): CelError {
    return NO_SUCH_OVERLOAD;
  }
}

const stageType = <State>(name: string): Typed<Stage<State>> => objectType(`kubernetes.authorization.${name}`);
const ASKER = stageType<Asker>("Authorizer");
const PATH = stageType<Asker & { path: string }>("PathCheck");
const GROUP = stageType<Asker & { group: string }>("GroupCheck");
const RESOURCE = stageType<Asker & RequestedResource>("ResourceCheck");
const DECISION = stageType<ReturnType<Authorizer>>("Decision");

export const AUTHORIZER: CelType = ASKER;
export const RESOURCE_CHECK: CelType = RESOURCE;

/** The value of `authorizer`. */
export function authorizerValue(authorizer: Authorizer, user: UserInfo): Value {
  return new Stage(ASKER, { authorizer, user });
}

/** The value of `authorizer.requestResource`. */
export function requestResourceValue(authorizer: Authorizer, user: UserInfo, requested: RequestedResource): Value {
  const { group, resource, subresource, namespace, name } = requested;
  return new Stage(RESOURCE, { authorizer, user, group, resource, subresource, namespace, name });
}

function asServiceAccount({ state }: Stage<Asker>, namespace: string, name: string): Result {
  if (dns1123SubdomainErrors(name).length > 0) return new CelError("Invalid service account name");
  if (dns1123LabelErrors(namespace).length > 0) return new CelError("Invalid service account namespace");
  // Kubernetes oddity: here the account is not in `system:authenticated`.
  const { username, groups } = serviceAccountUser(namespace, name);
  return authorizerValue(state.authorizer, {
    username,
    groups: groups?.filter((group) => group !== "system:authenticated"),
  });
}

const costOfCheck = byName(() => CHECK_COST, worst.fixed(CHECK_COST));

export const authorization: Library = {
  name: "authorization",
  since: "cel-authorizer-library",
  overloads: () => [
    method(ASKER, "serviceAccount", [STRING, STRING], ASKER, UNIT, asServiceAccount),
    method(ASKER, "path", [STRING], PATH, UNIT, ({ state }, path) =>
      trimSpace(path) === "" ? new CelError("path must not be empty") : new Stage(PATH, { ...state, path }),
    ),
    method(ASKER, "group", [STRING], GROUP, UNIT, ({ state }, group) => new Stage(GROUP, { ...state, group })),
    method(GROUP, "resource", [STRING], RESOURCE, UNIT, ({ state }, resource) =>
      trimSpace(resource) === ""
        ? new CelError("resource must not be empty")
        : new Stage(RESOURCE, { ...state, resource }),
    ),
    ...["subresource", "namespace", "name"].map((part) =>
      method(
        RESOURCE,
        part,
        [STRING],
        RESOURCE,
        UNIT,
        ({ state }, text) => new Stage(RESOURCE, { ...state, [part]: text }),
      ),
    ),
    method(
      PATH,
      "check",
      [STRING],
      DECISION,
      costOfCheck,
      ({ state: { authorizer, ...question } }, verb) => new Stage(DECISION, authorizer({ ...question, verb })),
    ),
    method(
      RESOURCE,
      "check",
      [STRING],
      DECISION,
      costOfCheck,
      ({ state: { authorizer, ...question } }, verb) => new Stage(DECISION, authorizer({ ...question, verb })),
    ),
    method(DECISION, "allowed", [], BOOL, UNIT, ({ state }) => state.allowed),
    method(DECISION, "reason", [], STRING, UNIT, ({ state }) => state.reason),
    // RBAC, the one authorizer that is modelled, does not fail.
    method(DECISION, "errored", [], BOOL, UNIT, () => false),
    method(DECISION, "error", [], STRING, UNIT, () => ""),
  ],
};

/** Charged as if every second character began a requirement. */
const costOfSelector = byName(
  (_, text) => NEW_LIST + scan(text) + Math.ceil(weightOf(text) / 2) * (NEW_LIST + NEW_OBJECT),
  // Only a CRD's rules are estimated, and they have no authorizer.
  worst.secondScan,
);

/** RBAC takes no notice of selectors, so they change the cost and nothing else. */
export const authorizationSelectors: Library = {
  name: "authorization selectors",
  since: "cel-authorizer-selectors-library",
  overloads: () =>
    ["fieldSelector", "labelSelector"].map((name) =>
      method(RESOURCE, name, [STRING], RESOURCE, costOfSelector, (check) => check),
    ),
};
