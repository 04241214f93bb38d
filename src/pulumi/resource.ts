import { CustomResource, type CustomResourceOptions, mergeOptions } from "@pulumi/pulumi";
import { guardClusterChoice } from "./cluster-choice.js";
import { type ResourceType, resourceTypeOf } from "./resource-type.js";

/** The base of every resource class. */
export class PolicyResource extends CustomResource {
  protected constructor(
    token: string,
    name: string,
    args: { metadata?: unknown; spec?: unknown } = {},
    opts: CustomResourceOptions = {},
  ) {
    const type = resourceTypeOf(token);
    const inputs = { apiVersion: type.apiVersion, kind: type.kind, metadata: args.metadata, spec: args.spec };
    // The SDK makes an output for each key, so those that only the provider fills in are listed too.
    const outputs = { apiVersion: undefined, kind: undefined, metadata: undefined, spec: undefined };
    const props = { ...(opts.id ? outputs : inputs), ...(type.hasStatus && { status: undefined }) };
    const dependsOn = guardClusterChoice(name, type, args.metadata, opts);
    const aliases = formerTokens(type).flatMap((former) => (former === token ? [] : { type: former }));
    super(token, name, props, mergeOptions(opts, { aliases, ...(dependsOn && { dependsOn }) }));
  }
}

/** A resource keeps its object when it moves to another version, or over from @pulumi/kubernetes. */
function formerTokens({ apiVersions, kind, patch }: ResourceType): string[] {
  const className = patch ? `${kind}Patch` : kind;
  const official = kind === "PodSecurityPolicy" ? [...apiVersions, "extensions/v1beta1"] : apiVersions;
  return [
    ...apiVersions.map((apiVersion) => `kadmit:${apiVersion}:${className}`),
    ...official.map((apiVersion) => `kubernetes:${apiVersion}:${className}`),
  ];
}

export function hasType(value: unknown, token: string): boolean {
  return (value as { __pulumiType?: unknown } | null | undefined)?.__pulumiType === token;
}
