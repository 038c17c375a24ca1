import { useEffect } from "preact/hooks";

/** Shortcuts for the whole page, which give way to a field or a dialog that has the focus. */
export function useKeys(keys: Record<string, () => void>) {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      const run = keys[event.key];
      if (!run || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      run();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** Moves the focus to the next or the last element that matches, round and round. */
export function focusAmong(selector: string, direction: 1 | -1) {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const place = all.findIndex((element) => element === document.activeElement);
  all.at(place < 0 ? Math.min(direction, 0) : (place + direction) % all.length)?.focus();
}
