// The variables through which a policy asks the cluster, a registry or the network.
import { isObject, type Json } from "../../../../api/json.js";
import { matchesSelector } from "../../../../api/label-selector.js";
import { toJson } from "../../../../cel/convert.js";
import { UNIT } from "../../../../cel/library/cost.js";
import type { Library } from "../../../../cel/library/library.js";
import { DYN, mapOf, method, opaqueType, type Overload, STRING, type Typed } from "../../../../cel/library/overload.js";
import type { CelType } from "../../../../cel/types.js";
import { Boxed, type Result, type Value } from "../../../../cel/values.js";
import { type Lookups, Unanswerable } from "../lookups.js";

export class Context extends Boxed {
  constructor(
    private readonly declared: CelType,
    readonly lookups: Lookups,
    /** Of a namespaced policy, which can ask in no other. */
    readonly namespace: string,
  ) {
    super();
  }

  get type(): CelType {
    return this.declared;
  }
}

export const CONTEXTS: Readonly<Record<"resource" | "image" | "http" | "globalContext", Typed<Context>>> = {
  resource: opaqueType("resource.Context"),
  image: opaqueType("imagedata.Context"),
  http: opaqueType("http.Context"),
  globalContext: opaqueType("globalcontext.Context"),
};

type Run = (context: Context, ...args: Value[]) => Result;

function withArguments(
  counts: number[],
  receiver: Typed<Context>,
  name: string,
  result: CelType,
  run: Run,
): Overload[] {
  return counts.map((count) =>
    method(
      receiver,
      name,
      Array.from({ length: count }, () => DYN),
      result,
      UNIT,
      run,
    ),
  );
}

function refuse(reason: string): () => never {
  return () => {
    throw new Unanswerable(reason);
  };
}

const unusual = refuse("it looks up objects in a way that kadmit does not have");

/** With a namespaced policy's own namespace in the place of the argument that it lacks. */
function argumentsOf({ namespace }: Context, args: Value[]): Value[] {
  return namespace ? args.toSpliced(2, 0, namespace) : args;
}

const textOf = (value: Value | undefined): string => (typeof value === "string" ? value : unusual());

const get: Run = (context, ...args) => {
  const [apiVersion, resource, namespace, name] = argumentsOf(context, args);
  return context.lookups.get(textOf(apiVersion), textOf(resource), textOf(namespace), textOf(name));
};

const list: Run = (context, ...args) => {
  const [apiVersion, resource, namespace, labels = {}] = argumentsOf(context, args);
  const matchLabels = toJson(labels) as Json;
  if (!isObject(matchLabels)) return unusual();
  const selector = { matchLabels: matchLabels as Record<string, string> };
  const all = context.lookups.list(textOf(apiVersion), textOf(resource), textOf(namespace));
  return { items: all.filter(({ metadata }) => matchesSelector(selector, metadata?.labels)) };
};

export const contexts: Library = {
  name: "Kyverno's contexts",
  overloads() {
    const { resource, image, http, globalContext } = CONTEXTS;
    const object = mapOf(STRING, DYN);
    const network = refuse("it calls the network");
    return [
      ...withArguments([2, 3, 4], resource, "Get", object, get),
      ...withArguments([1, 2, 3, 4], resource, "List", object, list),
      ...withArguments([3, 4], resource, "Post", object, refuse("it sends a request of its own to the API server")),
      ...withArguments([2], resource, "ToGVR", DYN, unusual),
      method(image, "GetMetadata", [STRING], DYN, UNIT, ({ lookups }, reference) => lookups.image(reference)),
      ...withArguments([1, 2], http, "Get", DYN, network),
      ...withArguments([2, 3], http, "Post", DYN, network),
      ...withArguments([1], http, "Client", http, network),
      ...withArguments([1, 2], globalContext, "Get", DYN, refuse("it reads a GlobalContextEntry")),
    ];
  },
};
