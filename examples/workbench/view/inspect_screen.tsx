import { useLayoutEffect, useRef } from "preact/hooks";
import type { Onlooker } from "riffle-game";
import type { Play } from "../model/play";
import type { Review } from "../model/review";
import type { Workbench } from "../model/workbench";
import { Details } from "./details";
import { useKeys } from "./keys";
import { SurfaceContext } from "./pieces";
import { useSelection } from "./selection";
import { TableView } from "./table";

/** Every move of which there is something to tell. The one on the table also lists its effects' steps. */
function Timeline({ review, first, seek }: { review: Review; first: string; seek: (position: number) => void }) {
  const list = useRef<HTMLDivElement>(null);
  const shown = review.story.findLastIndex((lines, position) => position <= review.position && lines.length > 0);
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [shown, review.onlooker],
  );
  return (
    <div ref={list} class="log timeline" role="group" aria-label="History">
      {review.story.map((lines, position) => {
        if (position > 0 && lines.length === 0) return null;
        const isShown = position === Math.max(0, shown);
        const steps = lines.filter(({ kind }) => kind === "step");
        return (
          <div key={position} class="moment" aria-current={isShown}>
            <button onClick={() => seek(position)}>
              {position === 0 && <span class="line action">{first}</span>}
              {lines.map(({ kind, text }) => kind !== "step" && <span class={`line ${kind}`}>{text}</span>)}
              {steps.length > 0 && <small>{steps.length === 1 ? "1 step" : `${steps.length} steps`}</small>}
            </button>
            {isShown && steps.length > 0 && (
              <ol class="steps">
                {steps.map(({ text }) => (
                  <li>{text}</li>
                ))}
              </ol>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function InspectScreen({ bench, play, review }: { bench: Workbench; play: Play; review: Review }) {
  const selection = useSelection(review.table);
  const change = (work: () => void) => {
    bench.attempt(work);
    bench.onChange();
  };
  const seek = (position: number) => change(() => review.seek(position));
  const step = (direction: 1 | -1) => change(() => review.step(direction));
  useKeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => seek(0),
    End: () => seek(review.last),
    Escape: selection.clear,
  });
  const playOn = () => {
    if (!confirm("Take back all the later moves, and play on from here?")) return;
    bench.attempt(() => play.goBackTo(review.position));
    bench.show("play");
  };

  const { onlooker, position, last } = review;
  const onlookers: [Onlooker, string][] = [
    ...play.standing.names.entries(),
    [null, "Spectator"],
    ["all", "Everything"],
  ];
  return (
    <SurfaceContext.Provider value={selection}>
      <main class="at-table">
        <TableView near={typeof onlooker === "number" ? onlooker : (play.viewer ?? 0)} notes={[]} />
        <section class="strip scrubber" aria-label="Move through the history">
          <button aria-label="Previous move" disabled={position === 0} onClick={() => step(-1)}>
            ←
          </button>
          <button aria-label="Next move" disabled={position === last} onClick={() => step(1)}>
            →
          </button>
          <input
            type="range"
            aria-label="Move"
            max={last}
            value={position}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <p role="status">
            Move {position} of {last}
          </p>
          <button disabled={position === last} onClick={playOn}>
            Play on from here
          </button>
        </section>
        <aside>
          <Details selection={selection} match={review.match} onlooker={onlooker} />
          <div class="eyes">
            <div class="segments" role="group" aria-label="See it as">
              {onlookers.map(([each, label]) => (
                <button aria-pressed={each === onlooker} onClick={() => change(() => review.seeAs(each))}>
                  {label}
                </button>
              ))}
            </div>
            {onlooker !== "all" && <p class="hint">Everything shows hidden cards, and each step of each effect.</p>}
          </div>
          <Timeline
            review={review}
            first={play.cardsHaveChanged ? "The cards are edited." : "The start."}
            seek={seek}
          />
        </aside>
      </main>
    </SurfaceContext.Provider>
  );
}
