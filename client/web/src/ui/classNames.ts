/** Returns the names whose values are truthy, as a class attribute. */
export function classNames(states: Record<string, unknown>): string {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}
