/** The language that the bundled dictionary is filed under. It takes British spellings too. */
export const BUNDLED_LANGUAGE = 'en-US';

export interface SpellingPlan {
  /** Empty on macOS, whose own checker tells the language from the text. */
  readonly languages: string[];
  /** Whether to check before the author has chosen: not where it would underline every word of their language. */
  readonly byDefault: boolean;
}

/** What can be checked without a download, given the user's languages in order and those that Chromium knows. */
export function spellingPlan(
  platform: NodeJS.Platform,
  preferred: readonly string[],
  known: readonly string[],
): SpellingPlan {
  if (platform === 'darwin') return { languages: [], byDefault: true };
  if (platform === 'win32') {
    // Windows has checkers of its own for the languages that are installed.
    const own = preferred.flatMap(
      (tag) => [tag, tag.replace(/-.*/, '')].find((each) => known.includes(each)) ?? [],
    );
    if (own.length > 0) return { languages: [...new Set(own)], byDefault: true };
  }
  return { languages: [BUNDLED_LANGUAGE], byDefault: /^(en|c|posix)\b/i.test(preferred[0] ?? 'en') };
}
