declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching: each vertex's partner, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], pairsMost?: boolean): number[];
}
