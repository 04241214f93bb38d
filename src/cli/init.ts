import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { counted } from "../api/text.js";
import { printable } from "../report/style.js";
import { propose } from "../run/config/init.js";
import { EXIT } from "./exit-code.js";
import { commandHost, print } from "./output.js";

export async function init({ kubeVersion }: { kubeVersion?: string }): Promise<number> {
  const { files, clusters } = await propose(commandHost, kubeVersion);
  const lines = clusters.length > 0 ? [`Found ${counted(clusters.length, "cluster")}: ${clusters.join(", ")}.`] : [];
  for (const [file, text] of files) {
    const isNew = !existsSync(file);
    if (isNew) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, { flag: "wx" });
    }
    lines.push(isNew ? `Wrote ${file}.` : `Left ${file} as it is.`);
  }
  await print(
    printable(
      `${lines.join("\n")}\nSet kubeVersion to your clusters' release, then run: kadmit check --render\nThe workflow needs kadmit among the devDependencies of package.json.\n`,
    ),
  );
  return EXIT.passed;
}
