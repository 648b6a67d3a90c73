// A browser with nothing of its own: `phone.ts` opens its windows.
import { app } from 'electron';

app.on('window-all-closed', () => undefined);
