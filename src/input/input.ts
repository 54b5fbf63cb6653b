/** A path to a file, folder or archive, or bytes under a name of the caller's choice. */
export type Input =
  string | { readonly name: string; readonly content: string | Uint8Array | AsyncIterable<string | Uint8Array> };

/** The container that wrote a log, as far as its path or its wrapper says. */
export interface Origin {
  readonly namespace?: string;
  readonly pod?: string;
  readonly container?: string;
  /** The log of a container's earlier run. */
  readonly previous?: boolean;
}
