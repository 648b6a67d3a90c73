// A game in progress is its seed and its commands, kept in the browser under a key made from the world's text.

export interface SavedGame {
  readonly seed: number;
  readonly commands: string[];
}

export function newGame(): SavedGame {
  return { seed: Math.floor(Math.random() * 1e9), commands: [] };
}

/** FNV-1a. Local pages may share one store, and a changed world must not resume an old game. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** The place where one world's game is kept. A browser that refuses to store still plays. */
export function gameStoreFor(worldText: string): { load: () => SavedGame; save: (game: SavedGame) => void } {
  const key = `roomwright-${fingerprint(worldText)}`;
  return {
    load() {
      try {
        const { seed, commands } = JSON.parse(localStorage.getItem(key) ?? '') as SavedGame;
        return Number.isInteger(seed) ? { seed, commands: commands.map(String) } : newGame();
      } catch {
        return newGame();
      }
    },
    save(game) {
      try {
        localStorage.setItem(key, JSON.stringify(game));
      } catch {
        // Only resuming is lost.
      }
    },
  };
}
