import type { Reconcile } from './reconcile.js';

/** The open reconciles, in the order in which they opened. A `Set` would spend longer on hashing each of them. */
export class OpenReconciles {
  private places: (Reconcile | undefined)[] = [];
  private count = 0;

  all(): Reconcile[] {
    return this.places.filter((reconcile) => reconcile !== undefined);
  }

  add(reconcile: Reconcile): void {
    if (reconcile.place >= 0) return;
    if (this.places.length > 4 * this.count + 1000) this.closeGaps();
    reconcile.place = this.places.push(reconcile) - 1;
    this.count++;
  }

  delete(reconcile: Reconcile): void {
    if (reconcile.place < 0) return;
    this.places[reconcile.place] = undefined;
    reconcile.place = -1;
    this.count--;
  }

  private closeGaps(): void {
    const open = this.all();
    open.forEach((reconcile, place): void => {
      reconcile.place = place;
    });
    this.places = open;
  }
}
