/** A PNG of two colours and the shades between them, which is a tenth of the size of a browser's own. */
import { crc32, deflateSync } from 'node:zlib';

/** @type {(type: string, data: Uint8Array) => Buffer} */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * @param {number} side even
 * @param {number[]} reds each pixel's red, in which the two colours must differ
 * @param {number[]} dark red, green and blue
 * @param {number[]} light
 */
export function twoTonePng(side, reds, dark, light) {
  const shades = reds.map((red) => Math.round((15 * (red - dark[0])) / (light[0] - dark[0])));
  const rows = Buffer.alloc(side * (1 + side / 2));
  for (let pixel = 0; pixel < shades.length; pixel += 2)
    rows[pixel / 2 + Math.floor(pixel / side) + 1] = (shades[pixel] << 4) | shades[pixel + 1];
  const header = Buffer.from([0, 0, side >> 8, side, 0, 0, side >> 8, side, 4, 3, 0, 0, 0]);
  const palette = Array.from({ length: 16 }, (_, shade) =>
    dark.map((from, at) => Math.round(from + ((light[at] - from) * shade) / 15)),
  );
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
