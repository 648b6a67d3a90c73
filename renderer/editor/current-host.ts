import type { Host } from '../host/host';

/** The page's only way out. */
export const host = (globalThis as unknown as { roomwright: Host }).roomwright;
