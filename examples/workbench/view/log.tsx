import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "riffle-game";

const mostLines = 400;

export function Log({ lines }: { lines: Line[] }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [lines.length]);
  const first = Math.max(0, lines.length - mostLines);
  return (
    <div ref={log} class="log" role="log" aria-label="What has happened" tabIndex={0}>
      {first > 0 && <p class="hint">Earlier moves are under Inspect.</p>}
      {lines.slice(first).map(({ kind, text }, place) => (
        <p key={first + place} class={`line ${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
