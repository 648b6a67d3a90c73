// Small worlds with rules, for the tests of what is proved about them.

/** A win, a loss, a trap, and a loss that can never happen. */
export const CELLAR = `room;Hall;A draughty hall.
room;Cellar;Damp.
exit;Hall;down;Cellar
exit;Cellar;up;Hall
item;Hall;oil
on;;drink oil;if has oil;remove oil;say Foul.
on;Cellar;light lamp;if has oil;remove oil;set lit;say It burns.
on;Cellar;open hatch;if lit;win Daylight!
on;Cellar;jump;lose The well is deep.
on;Hall;sing;if lit;if has oil;lose The roof falls in.
`;

/** The oil that opens the hatch lies beyond it. */
export const HATCH = `room;Hall;A draughty hall.
room;Cellar;Damp.
room;Vault;Dry.
exit;Hall;down;Cellar
exit;Cellar;up;Hall
exit;Cellar;down;Vault
exit;Vault;up;Cellar
item;Hall;lamp
item;Vault;oil
gate;Cellar;down;if lit;say It is too dark to find the hatch.
on;;light lamp;if has lamp;if has oil;set lit;say It burns.
on;Vault;pray;win Saved.
`;

/** The dials' sum stays even and the safe wants it odd, which takes more states to rule out than a search has. */
export const COUNTERS = [
  'room;Hall;Five dials.',
  ...['a', 'b', 'c', 'd', 'e'].flatMap((dial, index, dials) => [
    `on;;turn ${dial};if ${dial} < 900;add ${dial} 1;add ${dials[(index + 1) % 5] ?? ''} 1;say Click.`,
  ]),
  'on;;open safe;if a = 501;if b = 500;if c = 500;if d = 500;if e = 500;win Open.',
  '',
].join('\n');
