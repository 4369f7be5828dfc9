// What differs between two states of a draft: { value } for a whole part, {} for one that is gone, or { parts }.
// Entries go by their ids, so that a change finds its fact in a list that somebody has reordered.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** By name. Null for what changes only as a whole: text, or a list without ids. */
function partsOf(value) {
  if (!value || typeof value !== "object") return null;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const parts = new Map(value.map((entry) => [entry?.id, entry]));
  return parts.size === value.length && !parts.has(undefined) ? parts : null;
}

/** Undefined if nothing differs. The places in `sent` count as changed: the server may have either state of them. */
export function changesIn(now, old, sent) {
  if (!sent && same(now, old)) return undefined;
  const [parts, oldParts, sentParts] = [partsOf(now), partsOf(old), new Map(sent?.parts)];
  if (!parts || !oldParts || (sent && !sent.parts)) return { value: now };
  const names = new Set([...parts.keys(), ...oldParts.keys(), ...sentParts.keys()]);
  const changed = [...names].map((name) => [name, changesIn(parts.get(name), oldParts.get(name), sentParts.get(name))]);
  const moved = sent?.order || !same([...parts.keys()], [...oldParts.keys()]);
  return { parts: changed.filter(([, change]) => change), list: Array.isArray(now), order: moved ? [...parts.keys()] : undefined };
}

export function withChanges(old, changes) {
  if (!changes) return old;
  if (!changes.parts) return changes.value;
  const parts = partsOf(old) ?? new Map();
  for (const [name, change] of changes.parts) {
    const blank = changes.list ? { id: name } : undefined; // for an entry that somebody else has removed
    parts.set(name, withChanges(parts.get(name) ?? blank, change));
  }
  const names = new Set([...(changes.order ?? []), ...parts.keys()]);
  const entries = [...names].map((name) => [name, parts.get(name)]).filter(([, part]) => part !== undefined);
  return changes.list ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
}
