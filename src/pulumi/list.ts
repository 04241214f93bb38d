import {
  ComponentResource,
  type ComponentResourceOptions,
  type CustomResourceOptions,
  mergeOptions,
  RunError,
} from "@pulumi/pulumi";
import { resourceTypeOf } from "./resource-type.js";

/** An item is known by its name, which must be plain text so that a preview can show it. */
export interface Named {
  metadata: { name: string; namespace?: string };
}

/** The base of every List class. A server cannot create a list, so each item is a resource of its own. */
export class PolicyList<Item, Args> extends ComponentResource {
  /** In the order in which they were given. */
  readonly items: readonly Item[];

  protected constructor(
    token: string,
    name: string,
    items: readonly (Args & Named)[],
    ItemClass: new (name: string, args: Args, opts: CustomResourceOptions) => Item,
    opts: ComponentResourceOptions = {},
  ) {
    const { kind, apiVersions } = resourceTypeOf(token.replace(/List$/, ""));
    const tokens = apiVersions.map((apiVersion) => `kadmit:${apiVersion}:${kind}List`);
    const aliases = tokens.flatMap((former) => (former === token ? [] : { type: former }));
    const named = items.map((item, i) => {
      const { name: itemName, namespace = "" } = item.metadata ?? {};
      if (typeof itemName !== "string" || typeof namespace !== "string") {
        throw new RunError(
          `${kind}List "${name}": items[${i}] needs a metadata.name, and any namespace, as plain text`,
        );
      }
      return [[name, namespace, itemName].filter(Boolean).join("/"), item] as const;
    });
    super(token, name, {}, mergeOptions(opts, { aliases }));
    this.items = named.map(([itemName, item]) => new ItemClass(itemName, item, { parent: this }));
    this.registerOutputs();
  }
}
