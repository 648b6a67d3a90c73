// The script of an exported web page.
import './array-methods';
import { readDocument } from '../document/document';
import type { Game } from '../play/game';
import { replay, type PlayedTurn } from '../play/playthrough';
import { withPictures } from '../play/say';
import { echo, step } from '../play/step';
import { readWorld } from '../world/read';
import { buttonsFor } from './buttons';
import { element, part } from './elements';
import { gameStoreFor, newGame } from './saved-game';
import { ignoreStrayClicks } from './stray-click';

/** Older turns leave the page, so that a long game stays quick. */
const MOST_TURNS = 200;
/** On a screen lower than this, the buttons shrink to one row. */
const SHORT_SCREEN = 540;

const [log, scroller, form, notice] = [part('log'), part('scroller'), part('form'), part('notice')];
const input = part('input') as HTMLInputElement;

const text = JSON.parse(part('world').textContent) as string;
const world = readWorld(readDocument(text));
const store = gameStoreFor(text);
const showButtons = buttonsFor(world, { play, quit, restart });
let saved = store.news() ?? newGame();
let game: Game;

/** A piece of a map: the player is marked, and a name in a right-to-left script is kept from swapping places with the next. */
function inPicture(piece: string): HTMLElement | string {
  return piece === '@' ? element('mark', piece) : /[^ -~\n]/.test(piece) ? element('bdi', piece) : piece;
}

function print({ input: typed, output, clears }: PlayedTurn): void {
  const block = element('div');
  if (typed !== undefined) block.append(element('p', echo(world, typed), 'typed'));
  for (const { text: words, key, columns } of withPictures(output)) {
    const line = block.appendChild(element('p', words, key));
    if (columns === undefined) continue;
    line.style.setProperty('--columns', String(columns));
    line.replaceChildren(...words.split(/([@|\n])/).map(inPicture));
  }
  if (clears) log.replaceChildren();
  log.append(block);
  if (log.childElementCount > MOST_TURNS) log.firstElementChild?.remove();
}

/** The newest turn is read from its start, even if it is taller than the screen, unless it ends in a question or ends the game. */
function showNewest(): void {
  scroller.scrollTop =
    (game.asking ?? game.ending)
      ? scroller.scrollHeight
      : (log.lastElementChild as HTMLElement).offsetTop - 8;
}

function showControls(): void {
  const { settings, rooms } = world;
  showButtons(game);
  if (game.ending && form.contains(document.activeElement)) part('offers').focus();
  document.body.classList.toggle('ended', game.ending !== undefined);
  notice.textContent = '';
  input.placeholder = game.asking ? 'Type your answer' : 'Type a command';
  part('standing').textContent = [
    settings.options.has('score') && `Score ${game.visits.count}/${rooms.length}`,
    game.lives !== undefined && `Lives ${game.lives}`,
  ]
    .filter(Boolean)
    .join(' · ');
  showNewest();
}

function resume(): void {
  const turns = replay(world, saved.commands, { seed: saved.seed });
  game = (turns.at(-1) as PlayedTurn).game;
  log.replaceChildren();
  turns.slice(-MOST_TURNS).forEach(print);
  showControls();
}

/** Shows what another tab has played since this one last looked, and tells whether there was any. */
function caughtUp(): boolean {
  const news = store.news();
  if (!news) return false;
  saved = news;
  resume();
  notice.textContent = 'The game went on in another tab. This is where it stands now.';
  showNewest();
  return true;
}

/** Plays a line, unless it was meant for a moment that another tab has left behind. Tells whether it did. */
function play(typed: string): boolean {
  if (caughtUp()) return false;
  const turn = step(world, game, typed);
  game = turn.game;
  saved.commands.push(typed);
  store.save(saved);
  print({ ...turn, input: typed });
  showControls();
  return true;
}

function quit(typed: string): void {
  if (confirm('End this game? It cannot be resumed.')) play(typed);
}

/** On a phone the keyboard would cover the opening, so there the field waits to be touched. */
function offerKeys(): void {
  if (matchMedia('(pointer: fine)').matches) input.focus();
}

function restart(): void {
  if (caughtUp()) return;
  if (!game.ending && saved.commands.length > 0 && !confirm('Start again from the beginning?')) return;
  saved = newGame();
  store.save(saved);
  resume();
  offerKeys();
}

/** Safari lays its keyboard over the page, so the page takes the size and place of what is left in view. */
function fitScreen(): void {
  const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  // Zooming in shrinks the view too, and must leave the page as it is.
  if (scale > 1.01) return;
  const { style, classList } = document.body;
  const resized = style.height !== `${Math.round(height)}px`;
  Object.assign(style, { height: `${Math.round(height)}px`, top: `${offsetTop}px` });
  classList.toggle('short', height < SHORT_SCREEN);
  if (resized) showNewest();
}

form.onsubmit = (event) => {
  event.preventDefault();
  if (play(input.value)) input.value = '';
};
part('restart').onclick = restart;
// A letter goes to the field wherever the focus is. A button would take the command's spaces and its Enter as presses.
addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (/^(\S|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey) input.focus();
});
// A tab that the browser had put to sleep has heard no `storage` event.
for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, caughtUp);
for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, fitScreen);
ignoreStrayClicks(window);
resume();
fitScreen();
offerKeys();
