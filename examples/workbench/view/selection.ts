import { useState } from "preact/hooks";
import type { Table, TableMove } from "riffle-game";
import { Picking, type Thing } from "../model/picking";
import type { Surface } from "./pieces";

export interface Selection extends Surface {
  pointed: number | undefined;
  clear(): void;
}

/** What has been clicked and pointed at. It lapses with its table, since ids hold for one table only. */
export function useSelection(
  table: Table,
  moves: TableMove[] = [],
  make: (move: number) => void = () => {},
): Selection {
  const [clicks, setClicks] = useState<{ table: Table; picked: number[]; opened: Thing }>();
  const [pointer, setPointer] = useState<{ table: Table; card: number | undefined }>();
  const { picked = [], opened } = clicks?.table === table ? clicks : {};
  const pointed = pointer?.table === table ? pointer.card : undefined;
  const picking = new Picking(table, moves, picked);
  return {
    table,
    picking,
    opened,
    pointed,
    clear: () => setClicks(undefined),
    point: (card) => card !== pointed && setPointer({ table, card }),
    click(thing) {
      const result = picking.click(thing);
      if ("move" in result) make(result.move);
      else setClicks({ table, picked: result.picked, opened: thing });
    },
  };
}
