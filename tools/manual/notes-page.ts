import { NOTES_BY_AREA, type NoteMeaning } from "../../src/api/notes/catalogue.js";

const INTRODUCTION = `<!-- Written by \`npm run generate:notes\` from src/api/notes/. -->

# Notes

A note is kadmit's own word, as opposed to the server's. Some make a result [not fully checked](check.md#not-fully-checked).
The codes are stable; the messages may get better.
`;

function rowOf([code, { when, unchecked }]: [string, NoteMeaning]): string {
  const counts = typeof unchecked === "object" ? `if ${unchecked.if}` : unchecked ? "yes" : "no";
  return `| \`${code}\` | ${when} | ${counts} |\n`;
}

export function notesPage(): string {
  const sections = Object.entries(NOTES_BY_AREA).map(
    ([area, notes]) =>
      `## ${area}\n\n| Code | When | Not fully checked |\n| --- | --- | --- |\n${Object.entries(notes).map(rowOf).join("")}`,
  );
  return [INTRODUCTION, ...sections].join("\n");
}
