import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import { KubeconfigError } from "../errors.js";

/**
 * One map of a kubeconfig. A field is checked when it is read, so a fault in an entry that is not in use does no harm.
 * No error quotes a value, since any of them may be a credential.
 */
export class Section {
  constructor(
    private readonly fields: JsonObject,
    /** Such as `the user "dev"`. */
    readonly title: string,
    /** Absent if the kubeconfig was given as text. */
    readonly file?: string,
  ) {}

  fault(problem: string, cause?: unknown): KubeconfigError {
    return new KubeconfigError(`${this.file ?? "the kubeconfig"}: ${this.title}: ${problem}`, { cause });
  }

  value(key: string): Json | undefined {
    return getKey(this.fields, key) ?? undefined;
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  /** As in Go, an empty text is none. */
  text(key: string): string | undefined {
    const value = this.value(key);
    if (typeof value === "object") throw this.fault(`${key} must be a string`);
    return String(value ?? "") || undefined;
  }

  flag(key: string): boolean {
    const value = this.value(key) ?? false;
    if (!/^(true|false)$/.test(String(value))) throw this.fault(`${key} must be true or false`);
    return String(value) === "true";
  }

  texts(key: string): string[] {
    const items = this.list(key);
    if (items.some((item) => item !== null && typeof item === "object")) throw this.fault(`${key} must list strings`);
    return items.map((item) => String(item ?? ""));
  }

  child(key: string, title: string = this.title): Section | undefined {
    const value = this.value(key);
    if (value === undefined) return undefined;
    if (!isObject(value)) throw this.fault(`${key} must be a map`);
    return new Section(value, title, this.file);
  }

  children(key: string): Section[] {
    return this.list(key)
      .filter(isObject)
      .map((item) => new Section(item, this.title, this.file));
  }

  /** A path is relative to the file that it is written in. */
  path(key: string): string | undefined {
    const path = this.text(key);
    return path && resolve(dirname(this.file ?? "."), path);
  }

  contents(key: string): string | undefined {
    const path = this.path(key);
    try {
      return path && readFileSync(path, "utf8");
    } catch (cause) {
      throw this.fault(`cannot read its ${key}: ${(cause as Error).message}`, cause);
    }
  }

  /** What `KEY-data` holds in base64, or else the file that `KEY` names. */
  pem(key: string): string | undefined {
    const data = this.text(`${key}-data`);
    const pem = data ? Buffer.from(data, "base64").toString() : this.contents(key);
    if (pem && !pem.includes("-----BEGIN ")) throw this.fault(`its ${key}${data ? "-data" : ""} holds no PEM block`);
    return pem || undefined;
  }

  private list(key: string): Json[] {
    const value = this.value(key) ?? [];
    if (!Array.isArray(value)) throw this.fault(`${key} must be a list`);
    return value;
  }
}
