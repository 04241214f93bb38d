// Enough of PEM and DER to see that a certificate or a request was pasted whole. No signature is verified.

export interface PemBlock {
  readonly type: string;
  readonly hasHeaders: boolean;
  /** One character for each byte. */
  readonly bytes: string;
}

const BLOCK = /^-----BEGIN (.*)-----[ \t\r]*\n((?:[^\n:]*:.*\r?\n)*)([A-Za-z0-9+/=\s]*)^-----END \1-----[ \t\r]*$/gm;
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** As in Go, a block that is malformed is passed over. */
export function pemBlocks(text: string): PemBlock[] {
  return [...text.matchAll(BLOCK)].flatMap(([, type = "", headers, body = ""]) => {
    const base64 = body.replace(/\s/g, "");
    return base64.length % 4 === 0 && BASE64.test(base64)
      ? [{ type, hasHeaders: headers !== "", bytes: atob(base64) }]
      : [];
  });
}

/** How many bytes the DER sequence at the start claims to take, with its head. */
function claimedLength(bytes: string): number | undefined {
  const first = bytes.charCodeAt(1);
  const lengthBytes = first > 0x80 ? bytes.slice(2, 2 + first - 0x80) : "";
  const length = lengthBytes ? [...lengthBytes].reduce((sum, byte) => sum * 256 + byte.charCodeAt(0), 0) : first;
  return bytes.startsWith("\x30") && length > 0 ? 2 + lengthBytes.length + length : undefined;
}

/** Whether the bytes are one DER sequence, with nothing missing and nothing after it. */
export function isWholeSequence(bytes: string): boolean {
  return claimedLength(bytes) === bytes.length;
}

export function isCutShort(bytes: string): boolean {
  return (claimedLength(bytes) ?? Infinity) > bytes.length;
}

const BASIC_CONSTRAINTS = "\x06\x03\x55\x1d\x13";
const TRUE = "\x01\x01\xff";

export function isAuthority(certificate: string): boolean {
  const start = certificate.indexOf(BASIC_CONSTRAINTS);
  const extension = certificate.slice(start + BASIC_CONSTRAINTS.length);
  // Whether it is critical, then the heads of an octet string and of a sequence, then the flag.
  return start >= 0 && extension.startsWith(TRUE, (extension.startsWith(TRUE) ? TRUE.length : 0) + 4);
}
