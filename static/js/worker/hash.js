const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/**
 * A file's CRC-32, as generator/internal/site/offline.go writes it.
 * @param {ArrayBuffer} file
 */
export function shortHash(file) {
  let crc = ~0;
  for (const byte of new Uint8Array(file)) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ byte) & 0xff];
  return (~crc >>> 0).toString(36);
}
