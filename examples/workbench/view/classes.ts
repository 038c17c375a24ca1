/** The names whose conditions hold, after those that always apply. */
export function classes(always: string, sometimes: Record<string, unknown>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

export function seatClass(seat: number | null): string {
  const colours = 4;
  return seat === null ? "" : `seat-${seat % colours}`;
}
