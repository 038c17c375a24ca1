import { useRef } from "preact/hooks";
import type { TextFile } from "riffle-game";
import { messageOf } from "../model/engine";
import { readText } from "../model/files";
import type { Workbench } from "../model/workbench";

/** Asks for files, and shows why if one is refused. */
export function OpenButton(props: { bench: Workbench; label: string; many?: boolean; open: (file: TextFile) => void }) {
  const input = useRef<HTMLInputElement>(null);
  async function read(chooser: HTMLInputElement) {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    try {
      for (const file of files) props.open(await readText(file));
    } catch (error) {
      props.bench.tell({ text: messageOf(error), bad: true });
    }
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input ref={input} type="file" hidden multiple={props.many} onChange={(event) => read(event.currentTarget)} />
    </>
  );
}
