import type { Evidence, Json, Millis } from '../record.js';

export type JsonObject = { [key: string]: Json };
export type Path = readonly (string | number)[];

/** The line that holds the value at a path of one document, or the nearest line above it that is known. */
export type Locate = (path: Path) => Evidence;

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Documents are untrusted, so a field of the wrong type reads as an absent one.

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function asArray(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function asNumber(value: Json | undefined): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

/** Go prints an unset time as the year 1, which is not a time either. */
export function asTime(value: Json | undefined): Millis | undefined {
  const time = typeof value === 'string' && /\d\d:\d\d/.test(value) ? Date.parse(value) : Number.NaN;
  return time > 0 && !asText(value).startsWith('0001') ? time : undefined;
}

export function within(locate: Locate, ...prefix: Path): Locate {
  return (path): Evidence => locate([...prefix, ...path]);
}
