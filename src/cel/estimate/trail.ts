/** What a schema says of a value's size. */
export interface Extent {
  readonly max: bigint;
  /** A field by its name in CEL, or `@items`, `@keys` or `@values`. */
  at(step: string): Extent | undefined;
}

/**
 * The way from a variable to a value, by which its size is looked up.
 *
 * cel-go oddity: it keeps these in Go slices and extends them without copying. Two trails that grow from one with room
 * to spare share their next step, and the later one overwrites it. That decides the cost of real rules with nested
 * loops, so a trail here has the same room as a slice would.
 */
export class Trail {
  static readonly NONE: Trail = new Trail([], 0, 0);

  private constructor(
    private readonly steps: string[],
    readonly length: number,
    private readonly room: number,
  ) {}

  to(step: string): Trail {
    const isFull = this.length === this.room;
    const steps = isFull ? this.steps.slice(0, this.length) : this.steps;
    steps[this.length] = step;
    return new Trail(steps, this.length + 1, isFull ? this.room * 2 || 1 : this.room);
  }

  /** Kubernetes oddity: the first step is taken for `self`, whatever it is. */
  follow(self: Extent): Extent | undefined {
    if (this.length === 0) return undefined;
    return this.steps.slice(1, this.length).reduce<Extent | undefined>((extent, step) => extent?.at(step), self);
  }
}
