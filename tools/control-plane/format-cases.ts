// npm run format:cases [-- PATH...]   Lays out recorded cases as `record` does. No value changes.
import { caseFiles, readCase, writeCase } from "./case.js";

const paths = process.argv.slice(2);
for (const file of (paths.length > 0 ? paths : ["test/cases"]).flatMap(caseFiles)) writeCase(file, readCase(file));
