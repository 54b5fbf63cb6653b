import { setImmediate as nextTurn } from 'node:timers/promises';
import { extract } from 'tar-stream';
import type { Chunks } from './chunks.js';
import type { Member } from './unpack.js';

/** A member's name, or some of the bytes of the member last named. */
type Piece = string | Buffer;

/** Links are passed over, because what they point to is in the archive too. */
export async function* tarMembers(chunks: Chunks): AsyncIterable<Member> {
  const pieces = piecesOf(chunks);
  let next = await pieces.next();
  let failure: unknown;
  const nextChunk = async (): Promise<IteratorResult<Buffer>> => {
    if (failure) throw failure;
    if (!next.done && next.value instanceof Buffer) {
      const { value } = next;
      next = await pieces.next().catch((error: unknown): IteratorResult<Piece> => {
        failure = error;
        return { done: true, value: undefined };
      });
      return { value };
    }
    return { done: true, value: undefined };
  };
  const member: Chunks = { [Symbol.asyncIterator]: (): AsyncIterator<Buffer> => ({ next: nextChunk }) };
  while (!next.done) {
    const name = next.value;
    next = await pieces.next();
    if (typeof name === 'string') yield { name, chunks: member };
  }
  if (failure) throw failure;
}

/** Steps by hand, because a piped stream throws away the output that it has buffered when its input proves broken. */
async function* piecesOf(chunks: Chunks): AsyncGenerator<Piece> {
  const pieces: Piece[] = [];
  let failure: Error | undefined;
  const archive = extract();
  const closed = new Promise<void>((resolve): unknown => archive.on('close', (): void => resolve()));
  archive.on('error', (error): void => {
    failure = error;
  });
  archive.on('entry', (header, content, next): void => {
    const isFile = header.type === 'file' || header.type === 'contiguous-file';
    if (isFile) pieces.push(header.name);
    content.on('data', (chunk): unknown => isFile && pieces.push(chunk as Buffer));
    content.on('error', (): void => {});
    content.on('end', next);
  });
  let drained = (): void => {};
  archive.on('drain', (): void => drained());
  archive.on('close', (): void => drained());
  for await (const chunk of chunks) {
    if (!archive.write(chunk)) await new Promise<void>((resolve): unknown => (drained = resolve));
    await nextTurn();
    yield* pieces.splice(0);
    if (failure) throw failure;
  }
  archive.end(undefined);
  await closed;
  yield* pieces.splice(0);
  if (failure) throw failure;
}
