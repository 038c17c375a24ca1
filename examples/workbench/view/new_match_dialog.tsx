import { useState } from "preact/hooks";
import { messageOf } from "../model/engine";
import type { Setup } from "../model/storage";
import type { Workbench } from "../model/workbench";
import { Dialog } from "./dialog";
import { PlayerSelect } from "./players";
import { Select } from "./select";

export function NewMatchDialog({ bench, close }: { bench: Workbench; close: () => void }) {
  const { rule_sets, least_players, most_players } = bench.description;
  const [chosen, setSetup] = useState(bench.setup);
  const [refusal, setRefusal] = useState("");
  const decks = bench.decksOf(chosen.rules).names;
  const counts = Array.from({ length: most_players - least_players + 1 }, (_, more) => String(least_players + more));

  // A seat keeps its player, and its deck if these rules have one of that name.
  const fitted = (rules: string, count: number): Setup => {
    const seats = bench.usualSetup(rules, count).seats.map((usual, seat) => {
      const { deck, player } = chosen.seats[seat] ?? usual;
      return { deck: bench.decksOf(rules).names.includes(deck) ? deck : usual.deck, player };
    });
    return { ...chosen, rules, seats };
  };
  const setup = fitted(chosen.rules, chosen.seats.length);

  function deal(event: Event) {
    event.preventDefault();
    try {
      bench.start(setup);
      close();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Dialog title="New match" close={close}>
      <form class="form" onSubmit={deal}>
        {rule_sets.length > 1 && (
          <div class="setting">
            <span>Rules</span>
            <Select
              label="Rules"
              options={rule_sets}
              value={setup.rules}
              change={(rules) => setSetup(fitted(rules, setup.seats.length))}
            />
          </div>
        )}
        {counts.length > 1 && decks.length > 0 && (
          <div class="setting">
            <span>Seats</span>
            <Select
              label="Seats"
              options={counts}
              value={String(setup.seats.length)}
              change={(count) => setSetup(fitted(setup.rules, Number(count)))}
            />
          </div>
        )}
        {setup.seats.map((seat, place) => {
          const change = (part: Partial<typeof seat>) =>
            setSetup({ ...setup, seats: setup.seats.with(place, { ...seat, ...part }) });
          return (
            <div class="setting">
              <span>Player {place + 1}</span>
              <PlayerSelect
                label={`Player ${place + 1}`}
                player={seat.player}
                bots={bench.description.bots}
                change={(player) => change({ player })}
              />
              {decks.length > 0 && (
                <Select
                  label={`Deck ${place + 1}`}
                  options={decks}
                  value={seat.deck}
                  change={(deck) => change({ deck })}
                />
              )}
            </div>
          );
        })}
        <label class="setting">
          <span>Seed</span>
          <input
            inputMode="numeric"
            pattern="[0-9]{0,20}"
            title="A whole number. The same seed deals the same game."
            placeholder="None: a fresh shuffle"
            value={setup.seed}
            onInput={(event) => setSetup({ ...setup, seed: event.currentTarget.value })}
          />
        </label>
        {refusal && (
          <pre class="refusal" role="alert">
            {refusal}
          </pre>
        )}
        <button class="primary">Deal</button>
      </form>
    </Dialog>
  );
}
