// Whether the page is light or dark. The style sheets go by `data-scheme` on the root.
import type { Theme } from '../host/menu';

const system = matchMedia('(prefers-color-scheme: dark)');

/** `theme` is set only in a browser. The desktop's host changes what the system seems to prefer. */
export const scheme = $state<{ isDark: boolean; theme: Theme }>({ isDark: false, theme: 'system' });

function apply(): void {
  scheme.isDark = scheme.theme === 'system' ? system.matches : scheme.theme === 'dark';
  document.documentElement.dataset.scheme = scheme.isDark ? 'dark' : 'light';
  dispatchEvent(new Event('schemechange'));
}

/** Sets the colours now, and whenever the system's preference changes. Each time, the window gets `schemechange`. */
export function followScheme(): void {
  system.addEventListener('change', apply);
  apply();
}

/** Overrules the system's preference, or follows it again. */
export function setTheme(theme: Theme): void {
  scheme.theme = theme;
  apply();
}
