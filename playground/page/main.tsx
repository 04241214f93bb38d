import { render } from "preact";
import { App } from "./app.js";
import { opening } from "./opening.js";
import "./style/base.css";
import "./style/layout.css";
import "./style/results.css";
import "./style/drain.css";

render(<App opening={await opening()} />, document.getElementById("app") as HTMLElement);
