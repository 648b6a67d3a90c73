import type { Bridge } from '../../electron/contract';

/** The page's only way out: what the preload script lets it ask of the main process. */
export const bridge = (window as unknown as { roomwright: Bridge }).roomwright;
