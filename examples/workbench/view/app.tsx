import { useEffect, useErrorBoundary, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { messageOf } from "../model/engine";
import type { Notice, Screen, Workbench } from "../model/workbench";
import { classes } from "./classes";
import { EditScreen } from "./edit_screen";
import { InspectScreen } from "./inspect_screen";
import { NewMatchDialog } from "./new_match_dialog";
import { OpenButton } from "./open_button";
import { type Asking, PlayScreen } from "./play_screen";
import { SeatsDialog } from "./seats_dialog";

const screens: [Screen, string][] = [
  ["play", "Play"],
  ["inspect", "Inspect"],
  ["edit", "Edit"],
];

interface Props {
  bench: Workbench;
  ask: (what: Asking) => void;
}

function Header({ bench, ask }: Props) {
  const { name, summary, rule_sets } = bench.description;
  return (
    <header>
      <h1 title={summary}>
        {name} {rule_sets.length > 1 && <small>{bench.rulesName}</small>}
      </h1>
      <nav class="segments" aria-label="Screens">
        {screens.map(([screen, label]) => (
          <button aria-pressed={screen === bench.screen} onClick={() => bench.show(screen)}>
            {label}
          </button>
        ))}
      </nav>
      <div class="tools">
        <button onClick={() => ask("new match")}>New match</button>
        <OpenButton
          bench={bench}
          label="Open a match"
          open={(file) => {
            bench.open(file);
            ask("seats");
          }}
        />
        <button disabled={!bench.play} onClick={() => bench.download("save")}>
          Download save
        </button>
        <button disabled={!bench.play} onClick={() => bench.download("record")}>
          Download record
        </button>
      </div>
    </header>
  );
}

function Banner({ notice, dismiss }: { notice: Notice; dismiss: () => void }) {
  return (
    <div class={classes("notice", { bad: notice.bad })} role={notice.bad ? "alert" : "status"}>
      <p>{notice.text}</p>
      {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
      <button aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}

function Body({ bench, ask }: Props) {
  const [error, retry] = useErrorBoundary();
  const { screen, play, review } = bench;
  if (!error && screen === "edit") return <EditScreen bench={bench} />;
  if (!error && play && review) return <InspectScreen bench={bench} play={play} review={review} />;
  if (!error && play) return <PlayScreen bench={bench} play={play} ask={ask} />;
  return (
    <main class="vacant">
      <p>{error ? `This cannot be shown: ${messageOf(error)}` : bench.description.summary}</p>
      <button class="primary" onClick={error ? retry : () => ask("new match")}>
        {error ? "Try again" : "Deal a match"}
      </button>
    </main>
  );
}

export function App({ bench }: { bench: Workbench }) {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const [asking, ask] = useState<Asking>();
  useLayoutEffect(() => {
    bench.onChange = () => redraw(undefined);
  }, []);
  const { play, screen, notice } = bench;
  useEffect(() => play?.run(screen === "play" && !asking), [play, screen, asking]);
  const close = () => ask(undefined);
  return (
    <>
      <Header bench={bench} ask={ask} />
      {notice && <Banner notice={notice} dismiss={() => bench.tell(undefined)} />}
      <Body bench={bench} ask={ask} />
      {asking === "new match" && <NewMatchDialog bench={bench} close={close} />}
      {asking === "seats" && play && <SeatsDialog play={play} bots={bench.description.bots} close={close} />}
    </>
  );
}
