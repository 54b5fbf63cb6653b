import { createRequire } from 'node:module';
import { LIMIT_NAMES, LIMITS, LimitError } from './limits.js';

type Zlib = typeof import('node:zlib');

/** Most bundles fit in this, and so never pay for compression. */
const UNCOMPRESSED_BYTES = 48 * 1024 * 1024;

/** Gives the bytes back and frees their room. Call it once. */
export type Held = () => Buffer;

/** Keeps bytes that cannot be read yet, such as an archive's members before they are merged. Nothing goes to disk. */
export class Store {
  private size = 0;
  private zlib: Zlib | undefined;

  hold(bytes: Buffer): Held {
    return this.size < UNCOMPRESSED_BYTES ? this.holdAsIs(bytes) : this.holdCompressed(bytes);
  }

  private holdAsIs(bytes: Buffer): Held {
    if (this.size + bytes.length > LIMITS.heldBytes) throw new LimitError(LIMIT_NAMES.held);
    // A copy, because a view would keep the whole of a larger buffer alive.
    const copy = Buffer.from(bytes);
    this.size += copy.length;
    return (): Buffer => {
      this.size -= copy.length;
      return copy;
    };
  }

  private holdCompressed(bytes: Buffer): Held {
    this.zlib ??= createRequire(import.meta.url)('node:zlib') as Zlib;
    const { zlib } = this;
    const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = zlib.constants;
    const params = { [BROTLI_PARAM_QUALITY]: 1, [BROTLI_PARAM_LGWIN]: 16 };
    const held = this.holdAsIs(zlib.brotliCompressSync(bytes, { params }));
    const chunkSize = Math.max(bytes.length + 1, zlib.constants.Z_MIN_CHUNK);
    return (): Buffer => zlib.brotliDecompressSync(held(), { chunkSize });
  }
}
