import type { Card, CardFace, Figure } from "riffle-game";
import { classes } from "./classes";

const hues = [255, 35, 310, 70, 215, 350, 135, 285, 15, 185, 100];

/** Cards of one kind share a tint, in any game. A kind that names a colour, as "red item" does, has that one. */
function tintOf(kind: string): string {
  const named = kind.split(/[^a-z]+/i).find((word) => /^(red|orange|yellow|green|blue|purple)$/i.test(word));
  const hash = [...kind].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % hues.length, 0);
  return named ?? `oklch(0.5 0.1 ${hues[hash]})`;
}

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <span class="figures">
      {figures.map(({ name, value, printed }) => {
        const change = printed === "" ? 0 : Number(value) - Number(printed);
        return (
          <span class={classes("figure", { raised: change > 0, lowered: change < 0 })} data-figure={name}>
            {value !== "" && <b>{value}</b>} <small>{name}</small>
          </span>
        );
      })}
    </span>
  );
}

export function Face({ face }: { face: CardFace | null }) {
  if (!face) return <span class="face back" role="img" aria-label="A hidden card" />;
  return (
    <span class={classes("face", { turned: face.turned })} style={{ "--tint": tintOf(face.kind) }}>
      <span class="title">
        <span class="name">{face.name}</span>
        {face.cost !== "" && <span class="cost">{face.cost}</span>}
      </span>
      {face.kind !== "" && <span class="kind">{face.kind}</span>}
      {face.marks.length > 0 && (
        <span class="marks">
          {face.marks.map((mark) => (
            <span class="mark">{mark}</span>
          ))}
        </span>
      )}
      <span class="text">{face.text}</span>
      {face.figures.length > 0 && <Figures figures={face.figures} />}
    </span>
  );
}

/** A card of the catalog, as the terminal prints it. */
export function CardText({ card: { name, display } }: { card: Card }) {
  return (
    <span class="card-text">
      <b>{name}</b>
      {(display.startsWith(name) ? display.slice(name.length) : `\n${display}`).replace(/(?<![.)])\n +/g, " ")}
    </span>
  );
}
