import type { Obstacle } from "riffle-game";

/** Why a card's moves are refused: each reason once, with the first move that it stops. */
export function Reasons({ obstacles, card, otherwise }: { obstacles: Obstacle[]; card: number; otherwise?: string }) {
  const own = obstacles.filter(({ cards }) => cards.includes(card));
  const distinct = own.filter(({ reason }, place) => own.findIndex((other) => other.reason === reason) === place);
  return (
    <ul class="reasons">
      {distinct.map(({ move, reason }) => (
        <li>
          <span>{move}</span> — <b>{reason}</b>
        </li>
      ))}
      {own.length === 0 && otherwise && <li>{otherwise}</li>}
    </ul>
  );
}
