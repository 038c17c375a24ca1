import type { Player } from "../model/play";
import { usualBot } from "../model/workbench";

const labels = new Map<Player, string>([
  ["human", "Person"],
  ["random", "Random bot"],
  [usualBot, "Quick bot"],
  ["mcts:5000", "Strong bot"],
]);

export function labelOf(player: Player): string {
  return labels.get(player) ?? `Bot ${player}`;
}

interface PlayerChoice {
  label: string;
  player: Player;
  /** The game's own. */
  bots: string[];
  change: (player: Player) => void;
}

export function PlayerSelect(props: PlayerChoice) {
  return (
    <select aria-label={props.label} value={props.player} onChange={(event) => props.change(event.currentTarget.value)}>
      {[...labels.keys(), ...props.bots].map((player) => (
        <option value={player}>{labelOf(player)}</option>
      ))}
    </select>
  );
}
