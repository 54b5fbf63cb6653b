import { buffer } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';

export async function tar(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** As a streaming writer makes it, with each member's sizes after its data. Checksums are left at zero. */
export function zip(files, { method = 8, flags = 0 } = {}) {
  const members = [];
  const directory = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const name = Buffer.from(path);
    const data = method === 8 ? deflateRawSync(content) : Buffer.from(content);
    const kind = u16(20, flags | 8, method, 0, 0);
    const sizes = u32(0, data.length, Buffer.byteLength(content));
    const header = [Buffer.from('PK\x03\x04'), kind, u32(0, 0, 0), u16(name.length, 0), name];
    const member = Buffer.concat([...header, data, Buffer.from('PK\x07\x08'), sizes]);
    directory.push(Buffer.from('PK\x01\x02'), u16(20), kind, sizes, u16(name.length, 0, 0, 0, 0), u32(0, offset), name);
    members.push(member);
    offset += member.length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    Buffer.from('PK\x05\x06'),
    u16(0, 0, members.length, members.length),
    u32(listing.length, offset),
    u16(0),
  ];
  return Buffer.concat([...members, listing, ...end]);
}

const ZSTD_BLOCK_BYTES = 128 * 1024;
const zstdFrame = (blocks) => Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]), ...blocks]);
const zstdBlockHeader = (size, type, isLast) => u32((size << 3) | (type << 1) | Number(isLast)).subarray(0, 3);

/** Node 20 cannot compress with zstd, so this frame holds raw blocks. A fixture covers compressed ones. */
export function zstd(content) {
  const bytes = Buffer.from(content);
  const blocks = [];
  for (let at = 0; at < bytes.length; at += ZSTD_BLOCK_BYTES) {
    const block = bytes.subarray(at, at + ZSTD_BLOCK_BYTES);
    blocks.push(zstdBlockHeader(block.length, 0, at + block.length === bytes.length), block);
  }
  return zstdFrame(blocks);
}

/** A few kilobytes that expand to `mebibytes` of one letter. */
export function zstdBomb(mebibytes) {
  const count = mebibytes * 8;
  const block = (_, index) => [zstdBlockHeader(ZSTD_BLOCK_BYTES, 1, index === count - 1), Buffer.from('x')];
  return zstdFrame(Array.from({ length: count }, block).flat());
}
