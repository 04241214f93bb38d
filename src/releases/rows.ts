import type { Row } from "./row.js";
import { v1_24 } from "./rows/1.24.js";
import { v1_25 } from "./rows/1.25.js";
import { v1_26 } from "./rows/1.26.js";
import { v1_27 } from "./rows/1.27.js";
import { v1_28 } from "./rows/1.28.js";
import { v1_29 } from "./rows/1.29.js";
import { v1_30 } from "./rows/1.30.js";
import { v1_31 } from "./rows/1.31.js";
import { v1_32 } from "./rows/1.32.js";
import { v1_33 } from "./rows/1.33.js";
import { v1_34 } from "./rows/1.34.js";
import { v1_35 } from "./rows/1.35.js";
import { v1_36 } from "./rows/1.36.js";
import { v1_37 } from "./rows/1.37.js";

/** The type of each row, from which the names of features are taken. */
export type KnownRow =
  | typeof v1_24
  | typeof v1_25
  | typeof v1_26
  | typeof v1_27
  | typeof v1_28
  | typeof v1_29
  | typeof v1_30
  | typeof v1_31
  | typeof v1_32
  | typeof v1_33
  | typeof v1_34
  | typeof v1_35
  | typeof v1_36
  | typeof v1_37;

/** Oldest first, with none left out. */
export const ROWS: readonly (KnownRow & Row)[] = [
  v1_24,
  v1_25,
  v1_26,
  v1_27,
  v1_28,
  v1_29,
  v1_30,
  v1_31,
  v1_32,
  v1_33,
  v1_34,
  v1_35,
  v1_36,
  v1_37,
];
