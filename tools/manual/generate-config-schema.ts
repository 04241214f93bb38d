import { writeFileSync } from "node:fs";
import { configSchema } from "../../src/run/config/format.js";

writeFileSync("schemas/config.json", `${JSON.stringify(configSchema(), undefined, 2)}\n`);
