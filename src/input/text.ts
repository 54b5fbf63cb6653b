import { type Chunks, peek } from './chunks.js';

const SNIFF_BYTES = 1024;

/** UTF-8 with line feeds, from that or from UTF-16, or from text whose lines end in a bare carriage return. */
export async function* asUtf8(bytes: Chunks): Chunks {
  const { head, chunks } = await peek(bytes, SNIFF_BYTES);
  const utf16 = utf16Order(head);
  if (utf16) {
    const decoder = new TextDecoder(utf16);
    for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  } else if (!head.includes(0x0a) && head.subarray(0, -1).includes(0x0d)) {
    for await (const chunk of chunks) yield Buffer.from(chunk.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1');
  } else {
    yield* chunks;
  }
}

function utf16Order(head: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = Array.from(head.subarray(0, 8), (byte): string => (byte === 0 ? '0' : 'x')).join('');
  if (zeros === 'x0x0x0x0') return 'utf-16le';
  return zeros === '0x0x0x0x' ? 'utf-16be' : undefined;
}
