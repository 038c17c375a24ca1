import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../model/play";
import type { Workbench } from "../model/workbench";
import { CatalogOffers } from "./catalog_offers";
import { Details } from "./details";
import { focusAmong, useKeys } from "./keys";
import { Log } from "./log";
import { Moves } from "./moves";
import { SurfaceContext } from "./pieces";
import { labelOf } from "./players";
import { Reasons } from "./reasons";
import { useSelection } from "./selection";
import { TableView } from "./table";

const paces = { Slow: 1400, Steady: 600, Instant: 0 };
const clickable = ".table:not(:has(.picked)) .usable, .table .target, .choices button";

export type Asking = "new match" | "seats";

function Tools({ bench, play, ask }: { bench: Workbench; play: Play; ask: (what: Asking) => void }) {
  const undo = (anyway: boolean) => {
    bench.tell(undefined);
    const insist = anyway ? undefined : { label: "Undo anyway", run: () => undo(true) };
    bench.attempt(() => play.undo(anyway), "Not undone", insist);
  };
  return (
    <div class="tools">
      <button disabled={!play.canUndo} onClick={() => undo(false)}>
        Undo
      </button>
      <button
        disabled={play.state !== "deciding"}
        onClick={() => confirm("Give this match up?") && bench.attempt(() => play.concede())}
      >
        Concede
      </button>
      <button onClick={() => ask("seats")}>Players</button>
      <select
        aria-label="Pace"
        title="How long each of the bot's moves is shown"
        value={bench.pause}
        onChange={(event) => {
          bench.pause = Number(event.currentTarget.value);
          bench.changed();
        }}
      >
        {Object.entries(paces).map(([label, pause]) => (
          <option value={pause}>{label}</option>
        ))}
      </select>
    </div>
  );
}

export function PlayScreen({ bench, play, ask }: { bench: Workbench; play: Play; ask: (what: Asking) => void }) {
  const moves = play.state === "deciding" ? play.table.decision?.moves : undefined;
  const choose = (move: number) => bench.attempt(() => play.choose(move));
  const selection = useSelection(play.table, moves, choose);
  useKeys({
    Escape: selection.clear,
    ArrowRight: () => focusAmong(clickable, 1),
    ArrowLeft: () => focusAmong(clickable, -1),
  });

  // After a move, the focus would be lost, or on whatever has taken the place of the card that had it.
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, .table *, .strip *")) strip.current?.focus({ preventScroll: true });
  }, [play.table]);

  const [card] = selection.picking.picked;
  const notes = play.players.map((player, seat) => (seat === play.viewer ? "you" : labelOf(player).toLowerCase()));
  return (
    <SurfaceContext.Provider value={selection}>
      <main class="at-table" data-state={play.state}>
        <TableView near={(play.state === "handover" ? play.standing.to_move : play.viewer) ?? 0} notes={notes}>
          <CatalogOffers play={play} choose={choose} />
        </TableView>
        <section ref={strip} class="strip" aria-label="Moves" tabIndex={-1}>
          <Moves bench={bench} play={play} selection={selection} startAnother={() => ask("new match")} />
        </section>
        <aside>
          <Details selection={selection} match={play.match} onlooker={play.viewer}>
            {card !== undefined && <Reasons obstacles={play.obstacles} card={card} />}
          </Details>
          <Log lines={play.log} />
          <Tools bench={bench} play={play} ask={ask} />
        </aside>
      </main>
    </SurfaceContext.Provider>
  );
}
