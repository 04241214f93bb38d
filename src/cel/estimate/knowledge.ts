// What the estimate knows of a value's size, and where it looks for it.
import type { Release } from "../../releases/release.js";
import { type CelType, isOptionalType, parameterOf } from "../types.js";
import type { Operand } from "./formulas.js";
import { ANY_SIZE, either, exactly, type Size, upTo } from "./size.js";
import { type Extent, Trail } from "./trail.js";

/** The sizes of what a list or a map holds, if the expression itself built it. */
export interface Contents {
  readonly kind: "list" | "map";
  readonly keys: Size;
  readonly values: Size;
}

/** One part of an expression, estimated. */
export interface Known {
  readonly type: CelType;
  readonly cost: bigint;
  trail?: Trail;
  /** Worked out, or looked up before. */
  size?: Size;
  /** Of a loop's variable, for when the schema does not tell. */
  readonly fallback?: Size;
  contents?: Contents;
  readonly literal?: bigint;
}

const SCALARS: readonly string[] = ["bool", "double", "duration", "int", "timestamp", "uint"];

export function eitherContents(left: Contents | undefined, right: Contents | undefined): Contents | undefined {
  return (
    left && right && { kind: left.kind, keys: either(left.keys, right.keys), values: either(left.values, right.values) }
  );
}

export const trailOf = ({ trail }: Known): Trail => trail ?? Trail.NONE;

export class Sizes {
  /** From 1.33 cel-go follows sizes through literals and loops, and keeps the first that it finds for a value. */
  readonly followsContents: boolean;

  constructor(
    private readonly self: Extent,
    release: Release,
  ) {
    this.followsContents = release.has("cel-estimates-contents");
  }

  find(known: Known): Size | undefined {
    if (known.size) return known.size;
    const extent = known.trail?.follow(this.self);
    if (extent === undefined) return this.isScalar(known.type) ? exactly(1) : known.fallback;
    const size = upTo(extent.max);
    if (this.followsContents) known.size = size;
    return size;
  }

  of(known: Known): Size {
    return this.find(known) ?? ANY_SIZE;
  }

  /** Settles the size now, in the releases that do, before a later trail can overwrite this one. */
  settled(known: Known): Known {
    return this.followsContents ? { ...known, size: this.of(known) } : known;
  }

  operand(known: Known): Operand {
    const items = known.trail?.follow(this.self)?.at("@items");
    return {
      type: known.type,
      size: this.of(known),
      itemSize: items ? upTo(items.max) : ANY_SIZE,
      literal: known.literal,
    };
  }

  private isScalar(type: CelType): boolean {
    return this.followsContents && isOptionalType(type)
      ? this.isScalar(parameterOf(type))
      : SCALARS.includes(type.kind);
  }
}
