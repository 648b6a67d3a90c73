// What runs in each page of the browser before the editor does. Playwright cannot see the system's file dialogs.

declare const chooseFiles: (purpose: 'open' | 'save') => Promise<boolean>;
declare const answerQuestion: (text: string, buttons: string[]) => Promise<string | undefined>;
declare const questionAnswered: (text: string) => Promise<void>;

/** Has the file dialogs give what the test drops on the page: the browser's own handles, to real files. */
export function takeOverFileDialogs(): void {
  let onDrop: ((event: DragEvent) => void) | undefined;
  addEventListener('drop', (event) => onDrop?.(event), { capture: true });

  async function choose(purpose: 'open' | 'save'): Promise<unknown[]> {
    const dropped = new Promise<unknown[]>((resolve) => {
      onDrop = (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        resolve(Promise.all([...event.dataTransfer.items].map((item) => item.getAsFileSystemHandle())));
      };
    });
    try {
      if (!(await chooseFiles(purpose))) throw new DOMException('Cancelled', 'AbortError');
      return await dropped;
    } finally {
      onDrop = undefined;
      Object.assign(globalThis, { chosenAt: Date.now() });
    }
  }
  if (!('showOpenFilePicker' in globalThis)) return;
  Object.assign(globalThis, {
    showOpenFilePicker: () => choose('open'),
    showSaveFilePicker: async () => (await choose('save'))[0],
  });
}

/** Answers the host's questions, as the desktop's driver does its native ones. */
export function takeOverQuestions(): void {
  const seen = new WeakSet<Element>();
  async function answer(): Promise<void> {
    const form = document.querySelector('[data-question]');
    if (!form || seen.has(form)) return;
    seen.add(form);
    const text = [form.previousElementSibling, form.querySelector('p')]
      .map((part) => part?.textContent)
      .join(' ');
    const buttons = [...form.querySelectorAll('button')];
    const label = await answerQuestion(
      text,
      buttons.map(({ innerText }) => innerText),
    );
    buttons.find(({ innerText }) => innerText === label)?.click();
    await questionAnswered(text);
  }
  addEventListener('DOMContentLoaded', () => {
    new MutationObserver(answer).observe(document.body, { childList: true });
    void answer();
  });
}
