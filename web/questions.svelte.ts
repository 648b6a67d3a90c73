// The host's own dialogs, one at a time. frame/Question.svelte shows them.
import { serialQueue } from '../renderer/host/serial-queue';

export interface Question<Button extends string = string> {
  readonly title: string;
  readonly detail: string;
  /** The last is the usual answer. Without any, there is only OK, and with some there is also Cancel. */
  readonly buttons?: readonly Button[];
  /** The usual answer removes something, so Cancel has the keys. */
  readonly isRisky?: true;
  readonly field?: { readonly label: string; value: string };
}

class Questions {
  current = $state.raw<Question & { readonly answer: (button?: string) => void }>();
}

export const questions = new Questions();
const queue = serialQueue();

/** Gives the button that was pressed, or none for Cancel. What was typed is then in the question's field. */
export function ask<const Button extends string>(question: Question<Button>): Promise<Button | undefined> {
  return queue(
    () =>
      new Promise((resolve) => {
        questions.current = {
          ...question,
          answer(button) {
            questions.current = undefined;
            resolve(button as Button | undefined);
          },
        };
      }),
  );
}

/** A browser opens a tab or a file dialog only just after a click or a key. Asks for one if that is too long ago. */
export async function hasFreshClick(title: string, button: string): Promise<boolean> {
  if (navigator.userActivation.isActive) return true;
  return (
    (await ask({ title, detail: 'The browser needs one more click for that.', buttons: [button] })) === button
  );
}
