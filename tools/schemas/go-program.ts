// A Go program carries the types that reflection, and so encoding/json, works from. This reads them from a 64-bit
// little-endian ELF file; the layout is that of Go's internal/abi package, from Go 1.18 on.
import { readFileSync } from "node:fs";

export interface GoField {
  readonly name: string;
  readonly tag: string;
  readonly type: GoType;
}

export interface GoType {
  /** As in reflect.Kind: `struct`, `pointer`, `int32`. */
  readonly kind: string;
  /** Such as `k8s.io/api/core/v1.Pod`, for a named struct. */
  readonly name: string | undefined;
  /** What a pointer, slice or map holds. */
  element(): GoType;
  fields(): GoField[];
}

const KINDS = (
  "invalid bool int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64 complex64 " +
  "complex128 array chan func interface map pointer slice string struct"
).split(" ");

const TYPE = { flags: 20, kind: 23, name: 40, element: 48, mapValue: 56, fields: 56, fieldCount: 64, package: 80 };
const NAMED_FLAG = 4;
const TAG_FLAG = 2;
const FIELD_SIZE = 24;
const RELOCATION_SIZE = 24;

interface Section {
  readonly address: number;
  readonly offset: number;
  readonly size: number;
}

function sectionsOf(file: Buffer): Map<string, Section> {
  if (file.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") throw new Error("a 64-bit Linux program is needed");
  const word = (at: number) => Number(file.readBigUInt64LE(at));
  const header = (index: number) => word(0x28) + index * file.readUInt16LE(0x3a);
  const names = word(header(file.readUInt16LE(0x3e)) + 24);
  const sections = new Map<string, Section>();
  for (let index = 0; index < file.readUInt16LE(0x3c); index++) {
    const at = header(index);
    const nameAt = names + file.readUInt32LE(at);
    const name = file.toString("latin1", nameAt, file.indexOf(0, nameAt));
    sections.set(name, { address: word(at + 16), offset: word(at + 24), size: word(at + 32) });
  }
  return sections;
}

/** Every named struct to which the program makes a pointer, by its full name. */
export function readGoStructs(path: string): Map<string, GoType> {
  const file = readFileSync(path);
  const sections = sectionsOf(file);
  const types = sections.get(".data.rel.ro") ?? sections.get(".rodata");
  const links = sections.get(".data.rel.ro.typelink") ?? sections.get(".typelink");
  if (types === undefined || links === undefined) throw new Error(`${path} has no Go type information`);

  // In a position-independent program the loader fills in the pointers.
  const relocated = new Map<number, number>();
  const { offset: firstRelocation = 0, size: relocationBytes = 0 } = sections.get(".rela") ?? {};
  for (let at = firstRelocation; at < firstRelocation + relocationBytes; at += RELOCATION_SIZE) {
    relocated.set(Number(file.readBigUInt64LE(at)), Number(file.readBigUInt64LE(at + 16)));
  }

  const shift = types.offset - types.address;
  const word = (address: number) => relocated.get(address) ?? Number(file.readBigUInt64LE(address + shift));
  const byte = (address: number) => file.readUInt8(address + shift);
  const inTypes = (address: number) => types.address + file.readInt32LE(address + shift);

  /** A length of one or two varint bytes, then the text. */
  function textAt(address: number): { text: string; end: number } {
    const long = byte(address) >= 0x80;
    const start = address + (long ? 2 : 1);
    const end = start + (byte(address) & 0x7f) + (long ? byte(address + 1) << 7 : 0);
    return { text: file.toString("utf8", start + shift, end + shift), end };
  }

  function fieldAt(address: number): GoField {
    const { text: name, end } = textAt(word(address) + 1);
    return { name, tag: byte(word(address)) & TAG_FLAG ? textAt(end).text : "", type: typeAt(word(address + 8)) };
  }

  function structName(address: number): string {
    const local = textAt(inTypes(address + TYPE.name) + 1).text;
    return textAt(inTypes(address + TYPE.package) + 1).text + local.slice(local.indexOf("."));
  }

  function typeAt(address: number): GoType {
    const kind = KINDS[byte(address + TYPE.kind) & 0x1f] ?? "invalid";
    return {
      kind,
      name: kind === "struct" && byte(address + TYPE.flags) & NAMED_FLAG ? structName(address) : undefined,
      element: () => typeAt(word(address + (kind === "map" ? TYPE.mapValue : TYPE.element))),
      fields: () =>
        Array.from({ length: word(address + TYPE.fieldCount) }, (_, index) =>
          fieldAt(word(address + TYPE.fields) + index * FIELD_SIZE),
        ),
    };
  }

  const structs = new Map<string, GoType>();
  for (let at = links.offset; at < links.offset + links.size; at += 4) {
    const type = typeAt(types.address + file.readInt32LE(at));
    const target = type.kind === "pointer" ? type.element() : undefined;
    if (target?.name !== undefined) structs.set(target.name, target);
  }
  return structs;
}
