import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Source } from "../../src/api/manifest.js";
import { PANES } from "../state/workspace.js";
import { AdmissionPane } from "./admission/pane.js";
import { DrainPane } from "./drain/pane.js";
import { ExpressionPane } from "./expression-pane.js";
import { FilesPanel } from "./files-panel.js";
import { Fold } from "./fold.js";
import { Header } from "./header.js";
import type { Opening } from "./opening.js";
import { clipped, GoTo, List, Tabs } from "./parts.js";
import { Settings } from "./settings.js";
import { useAnswer } from "./use-answer.js";
import { useWork, type Work } from "./use-work.js";

const PANE_NAMES = { admission: "Admission", expression: "Expression", drain: "Drain" };
const OBJECTS_AT_ONCE = 50;
const CAVEATS_UNFOLDED = 2;

export function App({ opening }: { opening: Opening }): JSX.Element {
  const work = useWork(opening);
  useEffect(() => {
    // A file that is dropped beside an editor would take the page's place.
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }, []);
  return (
    <>
      <Header work={work} />
      <main>
        <NoticeBar work={work} />
        <Bench key={work.opened} work={work} />
      </main>
    </>
  );
}

function NoticeBar({ work: { notice, notify, open } }: { work: Work }): JSX.Element {
  const back = notice?.back;
  return (
    <div aria-live="polite">
      {notice && (
        <div class={`notice ${notice.isError ? "bad" : "info"}`} role={notice.isError ? "alert" : undefined}>
          <p>{notice.text}</p>
          {back && (
            <button type="button" class="link" onClick={() => open(back)}>
              Back to what you had
            </button>
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => notify(undefined)}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}

function Caveats({ caveats }: { caveats: readonly string[] }): JSX.Element | null {
  if (caveats.length === 0) return null;
  return (
    <div class="callout warn">
      <Fold
        isOpen={caveats.length <= CAVEATS_UNFOLDED}
        title={<b>These files are not what a cluster would get, so the answer is not fully checked</b>}
      >
        {() => (
          <List class="remarks" items={caveats}>
            {clipped}
          </List>
        )}
      </Fold>
    </div>
  );
}

function Bench({ work }: { work: Work }): JSX.Element {
  const { workspace, edit } = work;
  const [most, setMost] = useState(OBJECTS_AT_ONCE);
  const [target, setTarget] = useState<Source>();
  const [side, setSide] = useState<"results" | "files">("results");
  const checked = useAnswer("check", workspace, [most], most);
  const marks = checked.isStale ? undefined : (checked.value?.marks ?? []);

  function goTo(source: Source): void {
    setSide("files");
    setTarget({ ...source });
  }

  return (
    <GoTo.Provider value={goTo}>
      <div class="bench" data-side={side}>
        <div class="sides" role="group" aria-label="Show">
          {(["files", "results"] as const).map((each) => (
            <button key={each} type="button" aria-pressed={side === each} onClick={() => setSide(each)}>
              {each === "files" ? "Files" : "Results"}
            </button>
          ))}
        </div>
        <div class="files">
          <Settings work={work} />
          <FilesPanel work={work} roles={["policies"]} marks={marks} target={target} />
          <FilesPanel work={work} roles={["manifests", "previous"]} marks={marks} target={target} />
        </div>
        <section class="panel results" aria-label="Results">
          <div class="panel-head">
            <Tabs
              label="Results"
              panel="pane"
              tabs={PANES.map((pane) => [pane, PANE_NAMES[pane]])}
              chosen={workspace.pane}
              onChoose={(pane) => edit({ pane })}
            />
          </div>
          <div id="pane" class="pane" role="tabpanel" aria-label={PANE_NAMES[workspace.pane]} tabIndex={0}>
            <Caveats caveats={workspace.caveats} />
            {workspace.pane === "admission" && (
              <AdmissionPane work={work} checked={checked} onMore={() => setMost(most + OBJECTS_AT_ONCE)} />
            )}
            {workspace.pane === "expression" && <ExpressionPane work={work} />}
            {workspace.pane === "drain" && <DrainPane work={work} />}
          </div>
        </section>
      </div>
    </GoTo.Provider>
  );
}
