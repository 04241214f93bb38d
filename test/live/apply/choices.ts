// Choices that go by name, so that two manifests can be made to differ in a few of them and agree in the rest.
import { createHash } from "node:crypto";

export class Choices {
  constructor(
    private readonly seed: string,
    /** Each revision makes this share of the choices anew. */
    private readonly revisions: readonly (readonly [name: string, share: number])[] = [],
    private readonly place = "",
  ) {}

  revised(name: string, share: number): Choices {
    return new Choices(this.seed, [...this.revisions, [name, share]], this.place);
  }

  at(name: string | number): Choices {
    return new Choices(this.seed, this.revisions, `${this.place}/${name}`);
  }

  private fraction(name: string): number {
    const roll = (salt: string) =>
      createHash("sha1").update(`${this.seed} ${this.place}/${name} ${salt}`).digest().readUInt32BE() / 2 ** 32;
    return roll(this.revisions.findLast(([revision, share]) => roll(`${revision}?`) < share)?.[0] ?? "");
  }

  chance(name: string, share = 0.5): boolean {
    return this.fraction(`${name}?`) < share;
  }

  one<const T>(name: string, ...options: T[]): T {
    return options[Math.floor(this.fraction(name) * options.length)] as T;
  }

  /** One of the options, or as often none. */
  maybe<const T>(name: string, ...options: T[]): T | undefined {
    return this.chance(name) ? this.one(name, ...options) : undefined;
  }

  /** Some of the keys in some order, each made into an item. */
  some<const Key extends string | number, T>(
    name: string,
    keys: readonly Key[],
    item: (key: Key, choices: Choices) => T,
  ): T[] {
    const list = this.at(name);
    return keys
      .map((key, index) => ({ key, choices: list.at(index), rank: list.fraction(`${index} rank`) }))
      .filter(({ choices }) => choices.chance("present"))
      .sort((left, right) => left.rank - right.rank)
      .map(({ key, choices }) => item(key, choices));
  }

  /** The same, but the field is sometimes left out, and now and then a key is repeated. */
  list<const Key extends string | number, T>(
    name: string,
    keys: readonly Key[],
    item: (key: Key, choices: Choices) => T,
  ): T[] | undefined {
    const repeated = this.chance(`${name} repeats`, 0.04) ? keys.slice(0, 2) : [];
    return this.chance(name, 0.7) ? this.some(name, [...keys, ...repeated], item) : undefined;
  }

  /** A map of some of the keys, in which a value is now and then null. */
  map<const T>(name: string, keys: readonly string[], ...values: T[]): Record<string, T | null> | undefined {
    const entries = this.some(name, keys, (key, choices) => [
      key,
      choices.chance("null", 0.03) ? null : choices.one("value", ...values),
    ]);
    return this.chance(name, 0.7) ? Object.fromEntries(entries) : undefined;
  }
}
