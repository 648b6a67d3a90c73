/** The part of the page that has this id. */
export const part = (id: string) => document.getElementById(id) as HTMLElement;

/** A new element that holds some words as text. */
export function element(tag: string, words = '', className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: words, className });
}
