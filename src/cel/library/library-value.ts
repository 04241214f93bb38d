import { Boxed, CelError, NO_SUCH_OVERLOAD, type Value } from "../values.js";

/** A value of one of Kubernetes' own types. Comparing it with a value of any other type is an error. */
export abstract class LibraryValue extends Boxed {
  override equals(other: Value): boolean | CelError {
    return other instanceof LibraryValue && other.type === this.type ? this.sameAs(other as this) : NO_SUCH_OVERLOAD;
  }

  protected abstract sameAs(other: this): boolean | CelError;
}

/** The error for a Go value that cel-go cannot take back. */
export function foreignValue(goType: string, text: string): CelError {
  return new CelError(`unsupported conversion to ref.Val: (${goType})${text}`);
}
