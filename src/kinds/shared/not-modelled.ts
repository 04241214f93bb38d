import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";

export function notModelled(what: string): Note {
  return note(
    "validation-not-modelled",
    `The server's own rules for ${what} are not modelled, so it may be refused where kadmit allows it.`,
  );
}

export function certificatesNotParsed(field: string): Note {
  return note(
    "validation-not-modelled",
    `The certificates in ${field} were only checked to be whole. The server parses them, and may find damage inside.`,
  );
}
