/** The touch screen's rows of the shortcuts sheet: what is done, and how. */
export const TOUCH = [
  ['Select', 'Tap'],
  ['New room', 'Double-tap the paper'],
  ['New exit', 'Tap a room, drag a dot'],
  ['Move a room or item', 'Drag it'],
  ['Select several', 'Hold the paper, then drag'],
  ['Menu', 'Touch and hold'],
  ['Pan', 'Drag the paper, or two fingers'],
  ['Zoom', 'Pinch'],
  ['Cancel a drag', 'Add a second finger'],
] as const;
