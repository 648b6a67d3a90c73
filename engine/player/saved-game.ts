// A game in progress is its seed and its commands, kept in the browser under a key made from the world's text.

export interface SavedGame {
  readonly seed: number;
  readonly commands: string[];
}

/** The place where one world's game is kept. Every tab that shows the world shares it. */
export interface GameStore {
  /** The stored game, unless it is the one that this tab last read or wrote. */
  readonly news: () => SavedGame | undefined;
  readonly save: (game: SavedGame) => void;
}

/** A game with no command yet, and a seed of its own. */
export function newGame(): SavedGame {
  return { seed: Math.floor(Math.random() * 1e9), commands: [] };
}

/** FNV-1a. Local pages may share one store, and a changed world must not resume an old game. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** The store for a world. A browser that refuses to store still plays. */
export function gameStoreFor(worldText: string): GameStore {
  const key = `roomwright-${fingerprint(worldText)}`;
  let known: string | undefined;
  return {
    news() {
      try {
        const stored = localStorage.getItem(key) ?? '';
        if (stored === known) return undefined;
        known = stored;
        const { seed, commands } = JSON.parse(stored) as SavedGame;
        return Number.isInteger(seed) ? { seed, commands: commands.map(String) } : undefined;
      } catch {
        return undefined;
      }
    },
    save(game) {
      try {
        const text = JSON.stringify(game);
        localStorage.setItem(key, text);
        known = text;
      } catch {
        // Only resuming is lost.
      }
    },
  };
}
