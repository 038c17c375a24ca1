import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableZone } from "riffle-game";
import { type Area, arrange, outOfSight } from "../model/arrangement";
import { Face, Figures } from "./card";
import { classes, seatClass } from "./classes";
import { Dialog } from "./dialog";
import { Cards, PlayerBadge, Stack, useSurface } from "./pieces";

function Pile({ zone, owner }: { zone: TableZone; owner: string }) {
  const { table } = useSurface();
  const [isOpen, setOpen] = useState(false);
  const faces = zone.cards.flatMap((id) => table.cards[id]?.face ?? []);
  const hidden = zone.cards.length - faces.length;
  return (
    <>
      <button
        class={classes("pile", { open: faces.length > 0, none: zone.cards.length === 0 })}
        disabled={!faces.length}
        onClick={() => setOpen(true)}
      >
        <b>{zone.cards.length}</b> <small>{zone.name}</small>
      </button>
      {isOpen && (
        <Dialog title={owner ? `${owner}'s ${zone.name}` : `The ${zone.name}`} close={() => setOpen(false)}>
          <div class="cards listed">
            {faces.map((face) => (
              <Face face={face} />
            ))}
          </div>
          {hidden > 0 && <p class="hint">And {hidden} face down.</p>}
        </Dialog>
      )}
    </>
  );
}

function Piles({ area }: { area: Area }) {
  const worthShowing = area.piles.filter(({ cards, role }) => cards.length > 0 || role !== "none");
  return (
    <div class="piles">
      {worthShowing.map((zone) => (
        <Pile key={zone.name} zone={zone} owner={area.side.name} />
      ))}
    </div>
  );
}

function Field({ area }: { area: Area }) {
  if (area.field.length === 0) return null;
  return (
    <div class="field">
      {area.field.map(({ name, cards, weight }) => (
        <section class="row" aria-label={name} style={{ "--weight": weight }}>
          <h3>{name}</h3>
          <Cards cards={cards} heaped />
        </section>
      ))}
    </div>
  );
}

function Spread({ name, cards, piled }: { name: string; cards: number[]; piled?: boolean }) {
  return (
    <section class="spread" aria-label={name}>
      <h3>{name}</h3>
      <Cards cards={cards} piled={piled} />
    </section>
  );
}

function Seat({ area, seat, near, note }: { area: Area; seat: number; near: boolean; note: string }) {
  const bar = (
    <div class="bar">
      <PlayerBadge seat={seat} side={area.side} note={note} />
      <Piles area={area} />
    </div>
  );
  const held = area.spread.map(({ name, cards }) => <Spread name={name} cards={cards} />);
  const field = <Field area={area} />;
  return (
    <section class={classes(`side ${seatClass(seat)}`, { near })} aria-label={area.side.name}>
      {near ? [field, bar, held] : [held, bar, field]}
    </section>
  );
}

function Middle({ area, offered, children }: { area: Area; offered: number[]; children: ComponentChildren }) {
  const { table } = useSurface();
  const active = table.active === null ? undefined : table.sides[table.active];
  return (
    <section class="middle" aria-label="The middle of the table">
      <div class="bar">
        <p class={`turn ${seatClass(table.active)}`}>
          {active ? `Turn ${table.turn} · ` : "Setting up"}
          <b>{active?.name}</b>
          {active && table.phase && ` · ${table.phase}`}
        </p>
        <Figures figures={area.side.figures} />
        <Piles area={area} />
      </div>
      <Stack />
      <Field area={area} />
      {area.spread.map(({ name, cards }) => (
        <Spread name={name} cards={cards} piled />
      ))}
      {offered.length > 0 && <Spread name="on offer" cards={offered} />}
      {children}
    </section>
  );
}

/** The table from the seat that is `near`. `notes` says who plays each seat, and children go in the middle. */
export function TableView({ near, notes, children }: { near: number; notes: string[]; children?: ComponentChildren }) {
  const { table, picking } = useSurface();
  const areas = arrange(table, near);
  const named = picking.offers.flatMap(({ cards }) => cards);
  const offered = outOfSight(table, areas, named);
  const draw = (area: Area) =>
    area.seat === null ? (
      <Middle key="middle" area={area} offered={offered}>
        {children}
      </Middle>
    ) : (
      <Seat key={area.seat} area={area} seat={area.seat} near={area.seat === near} note={notes[area.seat] ?? ""} />
    );
  const heights = areas.map(({ field, spread }) => Math.min(1, field.length) + spread.length);
  const rows = heights.slice(-2).reduce((sum, each) => sum + each, Math.max(0, ...heights.slice(0, -2)));
  return (
    <div class="table" style={{ "--rows": Math.max(3, rows + Math.min(1, offered.length)) }}>
      <div class="others">{areas.slice(0, -2).map(draw)}</div>
      {areas.slice(-2).map(draw)}
    </div>
  );
}
