// On an update, which old value a new one continues. A value that has not changed may keep its faults ("ratcheting").
import { equalJson, getKey, isObject, type Json, type JsonObject, stringifyJson } from "../../api/json.js";
import type { SchemaProps } from "./schema.js";

export function fieldProps({ properties, additionalProperties }: SchemaProps, key: string): SchemaProps | undefined {
  return getKey(properties, key) ?? (typeof additionalProperties === "object" ? additionalProperties : undefined);
}

/** Finds the old item with the same keys as a new one. Only the items of a map list have an identity. */
export function oldItemFinder(list: SchemaProps, old: Json | undefined): (item: Json) => JsonObject | undefined {
  const keys = list["x-kubernetes-list-type"] === "map" ? (list["x-kubernetes-list-map-keys"] ?? []) : [];
  if (keys.length === 0 || !Array.isArray(old)) return () => undefined;
  const identityOf = (item: Json): string | undefined => {
    const values = keys.map((key) => (isObject(item) ? getKey(item, key) : undefined));
    return values.some((value) => value === undefined || typeof value === "object") ? undefined : stringifyJson(values);
  };
  // Of two items with the same keys, the first counts.
  const items = new Map(old.map((item) => [identityOf(item), item as JsonObject] as const).reverse());
  items.delete(undefined);
  return (item) => items.get(identityOf(item));
}

export class Correlation {
  private findOldItem: ReturnType<typeof oldItemFinder> | undefined;
  private same: boolean | undefined;

  constructor(
    private readonly props: SchemaProps,
    private readonly value: Json,
    private readonly old: Json,
    private readonly isRoot: boolean = false,
  ) {}

  /** The root's `apiVersion` and `kind` are left out: a request in another version changes them unseen. */
  isTypeField(key: string): boolean {
    return this.isRoot && (key === "apiVersion" || key === "kind");
  }

  field(key: string): Correlation | undefined {
    if (!isObject(this.value) || !isObject(this.old)) return undefined;
    const [props, value, old] = [fieldProps(this.props, key), getKey(this.value, key), getKey(this.old, key)];
    return props && value !== undefined && old !== undefined ? new Correlation(props, value, old) : undefined;
  }

  item(index: number): Correlation | undefined {
    const item = Array.isArray(this.value) ? this.value[index] : undefined;
    if (item === undefined || this.props.items === undefined) return undefined;
    this.findOldItem ??= oldItemFinder(this.props, this.old);
    const old = this.findOldItem(item);
    return old && new Correlation(this.props.items, item, old);
  }

  /** Kubernetes oddity: an object that holds a field which the schema does not name never counts as unchanged. */
  get unchanged(): boolean {
    this.same ??= this.compare();
    return this.same;
  }

  private compare(): boolean {
    const { value, old } = this;
    if (isObject(value) && isObject(old)) {
      const keys = Object.keys(value);
      return keys.length === Object.keys(old).length && keys.every((key) => this.field(key)?.unchanged);
    }
    if (Array.isArray(value) && Array.isArray(old) && this.props["x-kubernetes-list-type"] === "map") {
      return value.length === old.length && value.every((_, index) => this.item(index)?.unchanged);
    }
    return equalJson(value, old);
  }
}
