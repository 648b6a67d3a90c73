// The page and its libraries keep small choices in `localStorage`, and take it that this cannot fail. In a browser it
// throws when it is full, and when it is forbidden even naming it does. Choices then last as long as the tab.

function inMemory(): Storage {
  const methods = {
    getItem: (key: string): string | null => items[key] ?? null,
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => void Reflect.deleteProperty(items, key),
  };
  const items = Object.create(methods) as Record<string, string>;
  return items as unknown as Storage;
}

for (const name of ['localStorage', 'sessionStorage'] as const) {
  try {
    window[name].getItem('');
  } catch {
    Object.defineProperty(window, name, { value: inMemory() });
  }
}

// eslint-disable-next-line @typescript-eslint/unbound-method
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, value) {
  try {
    setItem.call(this, key, value);
  } catch {
    // What it held is no longer true.
    this.removeItem(key);
  }
};
