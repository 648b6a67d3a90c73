// The page that a link to play opens: an exported web page, whose world comes from the link.
import { readDocument } from '../engine/document/document';
import { playerText } from '../engine/formats/player-text';
import { element, part } from '../engine/player/elements';
import '../engine/player/page.css';
import page from '../engine/player/page.html?raw';
import { readWorld } from '../engine/world/read';
import { isLink, worldIn } from '../renderer/host/link';
import { workOffline } from './offline';

function showTitle(title: string): void {
  document.title = (document.querySelector('h1') as HTMLElement).textContent = title;
}

async function play(): Promise<void> {
  if (!isLink(location.hash))
    throw new Error('The link holds no world. All that follows its # sign is missing, so ask for it again.');
  const { title, text } = await worldIn(location.hash);
  // Anyone can write a link, and the game takes it that its world has been checked.
  const world = readWorld(readDocument(text));
  const error = world.problems.find(({ severity }) => severity === 'error');
  if (error) throw new Error(`Its world has an error, in line ${error.line}: ${error.message}`);
  showTitle(world.settings.title ?? title);
  part('world').textContent = JSON.stringify(playerText(world));
  await import('../engine/player/main');
}

document.body.insertAdjacentHTML('afterbegin', /<body>(.*)<\/body>/s.exec(page)?.[1] ?? '');
showTitle('');
addEventListener('hashchange', () => location.reload());
play().then(
  () => workOffline(),
  (error: unknown) => {
    for (const control of document.querySelectorAll('footer, header button')) control.remove();
    showTitle('This link cannot be played');
    const message = element('p', (error as Error).message);
    message.role = 'alert';
    part('log').replaceWith(message);
  },
);
