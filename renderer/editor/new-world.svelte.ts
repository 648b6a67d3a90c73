/** Whether the window is asking what kind of world to start. The welcome screen can ask too, so no workspace holds this. */
export const newWorld = $state({ asking: false });

/** Asks what kind of world to start. */
export function askNew(): void {
  newWorld.asking = true;
}
