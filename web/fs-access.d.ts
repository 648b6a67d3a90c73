// The library exports its ways without handles too, but has no types for them.
import type { fileOpen, fileSave } from 'browser-fs-access';

declare module 'browser-fs-access' {
  export const fileOpenLegacy: typeof fileOpen;
  export const fileSaveLegacy: typeof fileSave;
}
