declare module 'xxhashjs/lib/xxhash.js' {
  interface Hasher {
    update(input: ArrayBuffer): Hasher
    /** Also resets it to its seed. */
    digest(): { toNumber(): number }
  }
  export default function xxh32(seed: number): Hasher
}
