import { useState } from "preact/hooks";
import type { Play } from "../model/play";
import { Dialog } from "./dialog";
import { PlayerSelect } from "./players";

/** Who plays each seat of the match in hand. */
export function SeatsDialog({ play, bots, close }: { play: Play; bots: string[]; close: () => void }) {
  const [players, setPlayers] = useState(play.players);
  return (
    <Dialog title="Who plays?" close={close}>
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          play.setPlayers(players);
          close();
        }}
      >
        {players.map((player, seat) => (
          <div class="setting">
            <span>{play.standing.names[seat]}</span>
            <PlayerSelect
              label={`Player ${seat + 1}`}
              player={player}
              bots={bots}
              change={(other) => setPlayers(players.with(seat, other))}
            />
          </div>
        ))}
        <button class="primary">Go on</button>
      </form>
    </Dialog>
  );
}
