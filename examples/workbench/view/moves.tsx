// The strip under the table: what the page waits for, and the moves that have a button.

import type { Decision } from "riffle-game";
import { cardIn, type Offer, type Picking } from "../model/picking";
import type { Play } from "../model/play";
import type { Workbench } from "../model/workbench";
import { classes } from "./classes";
import { Reasons } from "./reasons";
import type { Selection } from "./selection";

function NumberForm({ range, choose }: { range: NonNullable<Decision["numbers"]>; choose: (number: number) => void }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        choose(Number(new FormData(event.currentTarget).get("number")));
      }}
    >
      <input name="number" type="number" aria-label="Another number" required min={range.least} max={range.most} />
      <button>Choose</button>
    </form>
  );
}

function promptOf(decision: Decision, picking: Picking): string {
  const { picked, current, offers } = picking;
  if (picked.length === 0) {
    const hasCards = offers.some(({ cards }) => cards.length > 0);
    return decision.prompt || (hasCards ? "Your move. Click a card that glows." : "Your move.");
  }
  const needsTarget = current.some(({ cards, players }) => cards.length > picked.length || players.length > 0);
  return needsTarget ? "Click a target." : "Choose a move.";
}

function Deciding(props: { bench: Workbench; play: Play; decision: Decision; selection: Selection }) {
  const { bench, play, decision, selection } = props;
  const { picking } = selection;
  const opened = cardIn(selection.opened);
  const [card] = picking.picked;
  const pass = card === undefined && !decision.prompt ? picking.current.find(({ idle }) => idle) : undefined;
  const button = (offer: Offer) => (
    <button
      class={classes("move", { primary: card !== undefined })}
      onClick={() => bench.attempt(() => play.choose(offer.index))}
    >
      {offer.text}
    </button>
  );
  return (
    <>
      <div class="prompt">
        <p role="status">{promptOf(decision, picking)}</p>
        {card === undefined && opened !== undefined && (
          <Reasons obstacles={play.obstacles} card={opened} otherwise="No move uses this card now." />
        )}
      </div>
      <div class="choices">
        {picking.current.filter(({ idle }) => !idle).map(button)}
        {decision.numbers && card === undefined && (
          <NumberForm range={decision.numbers} choose={(number) => bench.attempt(() => play.chooseNumber(number))} />
        )}
        {picking.current.filter(({ idle }) => idle).map(button)}
        {pass && (
          <button
            title="Keep passing until something needs you"
            onClick={() => bench.attempt(() => play.skip(pass.index))}
          >
            Skip ahead
          </button>
        )}
        {card !== undefined && <button onClick={selection.clear}>Back</button>}
      </div>
    </>
  );
}

function Status({ text, label, run }: { text: string; label?: string; run?: () => void }) {
  return (
    <>
      <div class="prompt">
        <p role="status">{text}</p>
      </div>
      <div class="choices">
        {label && (
          <button class="primary" onClick={run}>
            {label}
          </button>
        )}
      </div>
    </>
  );
}

export function Moves(props: { bench: Workbench; play: Play; selection: Selection; startAnother: () => void }) {
  const { play } = props;
  const { names, to_move, verdict } = play.standing;
  const mover = names[to_move ?? 0];
  if (play.trouble) return <Status text={play.trouble} label="Try again" run={() => play.retry()} />;
  if (play.state === "over") return <Status text={verdict} label="Play again" run={props.startAnother} />;
  if (play.state === "handover")
    return <Status text={`Pass the screen to ${mover}.`} label={`I am ${mover}`} run={() => play.takeSeat()} />;
  if (play.state === "deciding" && play.table.decision) return <Deciding {...props} decision={play.table.decision} />;
  return <Status text={play.state === "thinking" ? "The bot is thinking…" : "Playing on…"} />;
}
