/** A repeatable stand-in for `Math.random`: a Weyl sequence put through a 32-bit mixer. */
export function seededRandom(seed: number): () => number {
  const { imul } = Math;
  const mix = (bits: number): number => {
    bits = imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  };
  let state = mix(seed | 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}
