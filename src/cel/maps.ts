import { getKey, setKey } from "../api/json.js";
import { doubleIn, exactInt, isInt, MAX_UINT, numberIn } from "./numbers.js";
import { Duration } from "./time.js";
import { Bytes, HostMap, isPlainMap, Panic, type PlainMap, type Result, Uint, type Value } from "./values.js";

export type AnyMap = PlainMap | HostMap;

export function isMap(value: Result): value is AnyMap {
  return isPlainMap(value) || value instanceof HostMap;
}

/** In the order written, but for JavaScript's rule that keys such as "80" come first. The server's order is random. */
export function keysOf(map: AnyMap): readonly Value[] {
  if (map instanceof HostMap) return map.keys();
  return Object.keys(map).filter((key) => map[key] !== undefined);
}

export function findIn(map: AnyMap, key: Value): Result | undefined {
  if (map instanceof HostMap) return map.find(key);
  return typeof key === "string" ? getKey(map, key) : undefined;
}

/** Equal for the keys that a Go map takes to be the same: of one type and value, or the very same object. */
export function identityOf(key: Value): unknown {
  if (typeof key === "string") return `s${key}`;
  if (key instanceof Bytes) throw new Panic("runtime error: hash of unhashable type types.Bytes");
  if (key instanceof Uint) return `u${key.value}`;
  if (key instanceof Duration) return `t${key.nanos}`;
  const double = doubleIn(key);
  if (double === undefined) return key;
  return Number.isNaN(double) ? {} : `d${double}`;
}

/** A map that an expression built, in which some key is no string. */
class MixedMap extends HostMap {
  readonly entries: Map<unknown, readonly [Value, Value]> = new Map();

  /** A number also finds the int or the uint that it equals. */
  find(key: Value): Value | undefined {
    const exact = this.entries.get(identityOf(key));
    const number = numberIn(key);
    if (exact !== undefined || number === undefined) return exact?.[1];
    const asInt = isInt(key) ? undefined : this.entries.get(exactInt(key) ?? {});
    const isUint = number >= 0 && number <= MAX_UINT && (typeof number === "bigint" || Number.isInteger(number));
    return (asInt ?? (isUint ? this.entries.get(`u${BigInt(number)}`) : undefined))?.[1];
  }

  keys(): readonly Value[] {
    return Array.from(this.entries.values(), ([key]) => key);
  }
}

/** Builds a plain object for as long as the keys are strings. */
export class MapBuilder {
  private built: Record<string, Value> | MixedMap = {};

  get map(): AnyMap {
    return this.built;
  }

  set(key: Value, value: Value): void {
    if (!(this.built instanceof MixedMap)) {
      if (typeof key === "string") return setKey(this.built, key, value);
      const earlier = Object.entries(this.built);
      this.built = new MixedMap();
      for (const entry of earlier) this.set(...entry);
    }
    this.built.entries.set(identityOf(key), [key, value]);
  }

  delete(key: Value): void {
    if (this.built instanceof MixedMap) this.built.entries.delete(identityOf(key));
    else if (typeof key === "string") delete this.built[key];
  }
}
