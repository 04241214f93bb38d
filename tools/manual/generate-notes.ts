import { writeFileSync } from "node:fs";
import { notesPage } from "./notes-page.js";

writeFileSync("docs/notes.md", notesPage());
