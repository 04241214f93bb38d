import { type FieldPath, formatPath } from "../../api/field-error.js";
import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import type { Source } from "../../api/manifest.js";
import { closest } from "../../api/suggest.js";
import { inheritSource, locate } from "../../manifest/source.js";
import { SuiteError } from "./suite.js";

/** One value in a suite's file. Reading it as what it is not throws an error that names its line. */
export class Field {
  constructor(
    readonly value: Json | undefined,
    private readonly document: object,
    private readonly path: FieldPath = [],
  ) {}

  get source(): Source | undefined {
    return locate(this.document, this.path);
  }

  fail(problem: string): never {
    throw new SuiteError(`${formatPath(this.path) || "the suite"} ${problem}`, this.source);
  }

  private mustBe(wanted: string): never {
    return this.fail(this.value === undefined ? `is missing; it must be ${wanted}` : `must be ${wanted}`);
  }

  get(key: string): Field {
    return new Field(getKey(this.map(), key), this.document, [...this.path, key]);
  }

  /** The field, or nothing if it is not written. */
  optional(key: string): Field | undefined {
    const field = this.get(key);
    return field.value === undefined ? undefined : field;
  }

  map(): JsonObject {
    return isObject(this.value) ? this.value : this.mustBe("a map");
  }

  /** A map that reports can point into. */
  located(): JsonObject {
    inheritSource(this.map(), this.document, this.path);
    return this.map();
  }

  /** A misspelt key would otherwise be an expectation that is never checked. */
  withKeys(...known: string[]): this {
    const unknown = Object.keys(this.map()).find((key) => !known.includes(key));
    if (unknown === undefined) return this;
    const guess = closest(unknown, known);
    return this.get(unknown).fail(
      `is not known; ${guess ? `did you mean "${guess}"?` : `the keys are ${known.join(", ")}`}`,
    );
  }

  list(): Field[] {
    if (!Array.isArray(this.value)) return this.mustBe("a list");
    return this.value.map((item, i) => new Field(item, this.document, [...this.path, i]));
  }

  /** A list, or its only item written without brackets. */
  items(): Field[] {
    return Array.isArray(this.value) ? this.list() : [this];
  }

  text(): string {
    return typeof this.value === "string" && this.value !== "" ? this.value : this.mustBe("text");
  }

  flag(): boolean {
    return typeof this.value === "boolean" ? this.value : this.mustBe("true or false");
  }

  count(): number {
    return typeof this.value === "number" && Number.isInteger(this.value) && this.value >= 0
      ? this.value
      : this.mustBe("a whole number");
  }

  oneOf<const T extends string>(choices: readonly T[]): T {
    return (
      choices.find((choice) => choice === this.value) ?? this.mustBe(choices.join(", ").replace(/, (?=[^,]*$)/, " or "))
    );
  }
}
