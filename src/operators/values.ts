import { memoized } from '../collections.js';
import type { Json, Millis, ObjectId } from '../parse/record.js';

export type JsonObject = Readonly<Record<string, Json>>;

export function parseJson(text: string | undefined): Json | undefined {
  if (text === undefined) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function asObject(value: Json | undefined): JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

export function asList(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

const parseTime = memoized(100, (text: string): number =>
  Date.parse(text.replace(/^(\S+) (\S+) ([+-]\d\d)(\d\d).*/, '$1T$2$3:$4')),
);

/** Reads RFC 3339, and Go's default `2026-07-21 08:53:26 +0000 UTC`. */
export function asTime(value: Json | undefined): Millis | undefined {
  const time = parseTime(asText(value));
  return time > 0 ? time : undefined;
}

const NAME = /"name": ?"([^"]*)"/i;
const NAMESPACE = /"namespace": ?"([^"]*)"/i;

const namesIn = memoized(200, (text: string): { name?: string; namespace?: string } => ({
  name: NAME.exec(text)?.[1],
  namespace: NAMESPACE.exec(text)?.[1],
}));

/** Reads the three ways in which Go loggers name an object: `{"name":…,"namespace":…}`, `ns/name` and `name`. */
export function asObjectId(kind: string, text: string | undefined, namespace = ''): ObjectId | undefined {
  if (!text) return undefined;
  if (text.startsWith('{')) {
    const names = namesIn(text);
    return names.name ? { kind, namespace: names.namespace ?? namespace, name: names.name } : undefined;
  }
  const slash = text.indexOf('/');
  return { kind, namespace: slash < 0 ? namespace : text.slice(0, slash), name: text.slice(slash + 1) };
}
