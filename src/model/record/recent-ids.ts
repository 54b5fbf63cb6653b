import { hashOf } from '../../collections.js';
import type { Reconcile } from './reconcile.js';

/** IDs stay known for at least this many later reconciles. An open one is also found through its lane. */
const REMEMBERED_IDS = 4096;

/** Small enough for V8 to keep unboxed. A map of such keys, unlike one of strings, is searched without leaving it. */
const keyOf = (id: string): number => hashOf(id) >> 1;

/** Finds the reconcile that a line's ID names, also when it has been closed. */
export class RecentIds {
  private recent = new Map<number, Reconcile>();
  private older = new Map<number, Reconcile>();

  find(id: string): Reconcile | undefined {
    const key = keyOf(id);
    const reconcile = this.recent.get(key) ?? this.older.get(key);
    return reconcile?.id === id ? reconcile : undefined;
  }

  add(id: string, reconcile: Reconcile): void {
    if (this.recent.size >= REMEMBERED_IDS) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(keyOf(id), reconcile);
  }
}
