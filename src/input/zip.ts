import yauzl from 'yauzl';
import { type Chunks, contentChunks, MAX_CHUNK_BYTES, readAt } from './chunks.js';
import { inflate } from './decompress.js';
import { LIMIT_NAMES, LIMITS, LimitError } from './limits.js';
import type { Member, Packed } from './unpack.js';

const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
const SIZES_FOLLOW_FLAG = 8;

/** Names stay bytes, since yauzl would refuse the whole archive over one that is unsafe to unpack. */
const OPTIONS = { lazyEntries: true, decodeStrings: false, validateEntrySizes: false };

/** A zip's directory is at its end, so one that is not a file on disk must be held whole. */
export async function* zipMembers(chunks: Chunks, file: Packed['file']): AsyncIterable<Member> {
  const whole = file ? undefined : await collect(chunks);
  let zip: yauzl.ZipFile;
  try {
    zip = await (whole ? yauzl.fromBufferPromise(whole, OPTIONS) : yauzl.openPromise(file?.path ?? '', OPTIONS));
  } catch {
    yield* salvage(whole ?? (await collect(chunks)));
    throw new Error('it is cut short or damaged');
  }
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString().replaceAll('\\', '/');
    if (name.endsWith('/')) continue;
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const end = start + entry.compressedSize;
    const stored = whole ? contentChunks(whole.subarray(start, end)) : fileRange(file?.path ?? '', start, end);
    yield { name, chunks: decoded(stored, entry.compressionMethod, entry.generalPurposeBitFlag) };
  }
}

async function collect(chunks: Chunks): Promise<Buffer> {
  const all: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LIMITS.heldBytes) throw new LimitError(LIMIT_NAMES.held);
    all.push(chunk);
  }
  return Buffer.concat(all);
}

async function* fileRange(path: string, start: number, end: number): Chunks {
  for (let at = start; at < end; at += MAX_CHUNK_BYTES) {
    yield await readAt(path, at, Math.min(MAX_CHUNK_BYTES, end - at));
  }
}

async function* decoded(stored: Chunks, method: number, flags: number): Chunks {
  if (flags & ENCRYPTED_FLAG) throw new Error('it is encrypted');
  if (method !== STORED && method !== DEFLATED) throw new Error(`it uses zip compression method ${method}`);
  yield* method === DEFLATED ? inflate(stored) : stored;
}

const MEMBER_SIGNATURE = 'PK\x03\x04';
const SIZES_SIGNATURE = 'PK\x07\x08';
const HEADER = { flags: 6, method: 8, storedSize: 18, nameLength: 26, extraLength: 28, bytes: 30 };

/** Without a directory, as after a broken download, each member is still announced by a header of its own. */
function* salvage(zip: Buffer): Iterable<Member> {
  for (let at = 0; at >= 0 && at + HEADER.bytes <= zip.length; ) {
    const flags = zip.readUInt16LE(at + HEADER.flags);
    const nameEnd = at + HEADER.bytes + zip.readUInt16LE(at + HEADER.nameLength);
    const start = nameEnd + zip.readUInt16LE(at + HEADER.extraLength);
    let end = start + zip.readUInt32LE(at + HEADER.storedSize);
    if (flags & SIZES_FOLLOW_FLAG) end = zip.indexOf(SIZES_SIGNATURE, start, 'latin1');
    if (end < 0) end = zip.length;
    const name = zip.toString('utf8', at + HEADER.bytes, nameEnd);
    const chunks = decoded(contentChunks(zip.subarray(start, end)), zip.readUInt16LE(at + HEADER.method), flags);
    if (!name.endsWith('/')) yield { name, chunks };
    at = zip.indexOf(MEMBER_SIGNATURE, end, 'latin1');
  }
}
