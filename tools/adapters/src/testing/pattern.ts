/** RGBA that no flip or turn leaves the same. */
export function pattern(size: number, seed = 0) {
  return Uint8Array.from({ length: size * size * 4 }, (_, at) => {
    const [x, y] = [((at >> 2) % size) / size, Math.floor(at / 4 / size) / size];
    const channels = [x * 255, y * 255, (Math.floor(x * 4) + Math.floor(y * 2)) % 2 ? 220 : 30];
    return at % 4 === 3 ? 255 : channels[((at % 4) + seed) % 3];
  });
}
