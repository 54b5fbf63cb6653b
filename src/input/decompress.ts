import { createGunzip, createInflateRaw, type Gunzip, type InflateRaw } from 'node:zlib';
import { type Chunks, peek } from './chunks.js';
import { LIMIT_NAMES, LIMITS, LimitError } from './limits.js';

const OUTPUT_BYTES = 64 * 1024;

/** Small steps bound what one step can expand to: about 1,000 times for deflate and 32,000 for zstd. */
const DEFLATE_STEP_BYTES = 16 * 1024;
const ZSTD_STEP_BYTES = 1024;

export function gzip(chunks: Chunks): Chunks {
  return throughZlib(chunks, createGunzip({ chunkSize: OUTPUT_BYTES }));
}

export function inflate(chunks: Chunks): Chunks {
  return throughZlib(chunks, createInflateRaw({ chunkSize: OUTPUT_BYTES }));
}

/** Steps by hand, because a piped stream throws away the output that it has buffered when its input proves broken. */
async function* throughZlib(chunks: Chunks, stream: Gunzip | InflateRaw): Chunks {
  const output: Buffer[] = [];
  let failure: Error | undefined;
  let stepEnded = (): void => {};
  stream.on('data', (chunk: Buffer): unknown => output.push(chunk));
  stream.on('error', (error): void => {
    failure = error;
  });
  stream.on('close', (): void => stepEnded());
  async function* step(input: Buffer | undefined): Chunks {
    await new Promise<void>((resolve): void => {
      stepEnded = resolve;
      if (stream.destroyed) resolve();
      else if (input) stream.write(input, (error): unknown => error ?? resolve());
      else stream.end();
    });
    yield* output.splice(0);
    if (failure) throw failure;
  }
  try {
    for await (const input of inSteps(chunks, DEFLATE_STEP_BYTES)) yield* step(input);
    yield* step(undefined);
  } finally {
    stream.destroy();
  }
}

export async function* zstd(packed: Chunks): Chunks {
  const { head, chunks } = await peek(packed, ZSTD_HEADER_BYTES);
  if (zstdWindow(head) > LIMITS.zstdWindowBytes) throw new LimitError(LIMIT_NAMES.zstdWindow);
  const { Decompress } = await import('fzstd');
  const output: Buffer[] = [];
  const decoder = new Decompress((block): void => {
    if (block.length > 0) output.push(Buffer.from(block));
  });
  function* step(input: Buffer, isLast: boolean): Iterable<Buffer> {
    try {
      decoder.push(input, isLast);
    } finally {
      yield* output.splice(0);
    }
  }
  for await (const input of inSteps(chunks, ZSTD_STEP_BYTES)) yield* step(input, false);
  yield* step(Buffer.alloc(0), true);
}

const ZSTD_HEADER_BYTES = 18;

/** The memory that a frame asks for: its window, or its whole content if it is one segment (RFC 8878, 3.1.1.1). */
function zstdWindow(head: Buffer): number {
  if (head.length < ZSTD_HEADER_BYTES || head[0] !== 0x28) return 0;
  const descriptor = head.readUInt8(4);
  const isOneSegment = (descriptor & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + (head.readUInt8(5) >> 3));
  const dictionaryIdBytes = (1 << (descriptor & 3)) >> 1;
  const sizeBytes = 1 << (descriptor >> 6);
  return head.readUIntLE(5 + dictionaryIdBytes, Math.min(sizeBytes, 6));
}

async function* inSteps(chunks: Chunks, stepBytes: number): Chunks {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += stepBytes) yield chunk.subarray(at, at + stepBytes);
  }
}
