/** The part of the page that has this id. */
export const part = (id: string) => document.getElementById(id) as HTMLElement;

/** A new element that holds some words as text. */
export function element(tag: string, words = '', className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: words, className });
}

/** Gives the field the keys. On a phone the keyboard would cover the story, so there it waits to be touched. */
export function offerKeys(): void {
  if (matchMedia('(pointer: fine)').matches) part('input').focus();
}

/** What a button says and does. */
export interface Offer {
  readonly label: string;
  readonly act: () => void;
  /** For a screen reader, where the label is a sign or is cut short. */
  readonly name?: string;
  /** Two quick taps act twice. */
  readonly repeats?: boolean;
}

/** Shows buttons and empty places in a part. It changes only those that differ, so that the others keep the focus. */
export function fill(id: string, offers: readonly (Offer | undefined)[]): void {
  const group = part(id);
  const shown = [...group.children] as HTMLElement[];
  offers.forEach((offer, index) => {
    const old = shown[index];
    const made =
      old?.textContent === (offer?.label ?? '') ? old : element(offer ? 'button' : 'span', offer?.label);
    if (offer) {
      Object.assign(made, {
        type: 'button',
        dir: 'auto',
        title: offer.name ?? offer.label,
        onclick: offer.act,
      });
      if (offer.name) made.setAttribute('aria-label', offer.name);
      made.toggleAttribute('data-repeats', offer.repeats === true);
    }
    if (!old) group.append(made);
    else if (made !== old) old.replaceWith(made);
  });
  for (const old of shown.slice(offers.length)) old.remove();
}
