import type { Explanation } from "riffle-game";

const printedSource = "PrintedStats";

/** The engine tells of a layered stat with all of a card's traits at each step. This keeps the one that was asked. */
function narrowed({ stat, steps }: Explanation): Explanation["steps"] | undefined {
  const field = `${stat.replaceAll(" ", "_")}: `;
  const valueIn = (operation: string) =>
    /\{(.*)\}$/
      .exec(operation)?.[1]
      ?.split(/, (?=\w+: )/)
      .find((part) => part.startsWith(field))
      ?.slice(field.length);
  let value: string | undefined;
  const kept = steps.flatMap((step) => {
    const [before, after] = [value, valueIn(step.operation)];
    if (after === undefined) return step.source === printedSource ? [] : [step];
    value = after;
    if (before === undefined) return [{ ...step, source: printedSource, operation: after }];
    return after === before ? [] : [{ ...step, operation: `makes it ${after}` }];
  });
  return value === undefined ? undefined : kept;
}

/** An ability with no name of its own has its card's, and is then called "Captain of Captain". */
function plainSource(source: string): string {
  return source === printedSource ? "as printed" : source.replace(/^(.+) of \1$/, "$1");
}

/** The stats to which anything has contributed, in a designer's words. */
export function workingsOf(explanations: Explanation[]): Explanation[] {
  return explanations
    .filter(({ steps }) => steps.length > 0)
    .map((explanation) => ({
      ...explanation,
      steps: (narrowed(explanation) ?? explanation.steps).map((step) => ({
        ...step,
        source: plainSource(step.source),
      })),
    }));
}
