// The script of an exported web page.
import './array-methods';
import { hasScore } from '../model/records';
import { scoreOf } from '../play/commands';
import { metaCommandIn } from '../play/friendly/lines';
import type { Game } from '../play/game';
import { replay, type PlayedTurn } from '../play/playthrough';
import { withPictures } from '../play/say';
import { echo, step } from '../play/step';
import { buildsCommands, buttonsFor } from './buttons';
import { element, offerKeys, part } from './elements';
import { readExportedWorld } from './exported-world';
import { recallOf } from './recall';
import { gameStoreFor, newGame } from './saved-game';
import { ignoreStrayClicks } from './stray-click';

/** Older turns leave the page, so that a long game stays quick. */
const MOST_TURNS = 200;
/** On a screen lower than this, the buttons shrink to one row. */
const SHORT_SCREEN = 540;

const [log, scroller, form, notice] = [part('log'), part('scroller'), part('form'), part('notice')];
const input = part('input') as HTMLInputElement;

const text = JSON.parse(part('world').textContent) as string;
const world = readExportedWorld(text);
const store = gameStoreFor(text);
const buttons = buttonsFor(world, { play, send, quit, restart });
const invitation = buildsCommands(world) ? 'Tap a verb, or type' : 'Type a command';
/** `undo` and `restart` can be typed, also after an ending. */
const typesOn = metaCommandIn(world, 'undo') !== undefined;
let saved = store.news() ?? newGame();
let recall = recallOf(saved.commands);
let turns: PlayedTurn[] = [];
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
  const { score, total } = scoreOf(world, game);
  buttons.show(game);
  // A disabled button would drop the focus.
  part('undo').setAttribute('aria-disabled', String(turns.length < 2));
  const isShut = game.ending !== undefined && !typesOn;
  if (isShut && form.contains(document.activeElement)) part('offers').focus();
  form.hidden = isShut;
  document.body.classList.toggle('ended', game.ending !== undefined);
  notice.textContent = '';
  input.placeholder = game.ending ? 'Type undo or restart' : game.asking ? 'Type your answer' : invitation;
  part('standing').textContent = [
    hasScore(world.settings) && `Score ${score}/${total}`,
    game.lives !== undefined && `Lives ${game.lives}`,
  ]
    .filter(Boolean)
    .join(' · ');
  showNewest();
}

function tell(words: string): void {
  notice.textContent = words;
  scroller.scrollTop = scroller.scrollHeight;
}

/** Shows the saved game. Its `known` turns are not played again. */
function resume(known?: readonly PlayedTurn[]): void {
  turns = replay(world, saved.commands, { seed: saved.seed }, known);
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
  recall = recallOf(saved.commands);
  resume();
  notice.textContent = 'The game went on in another tab. This is where it stands now.';
  showNewest();
  return true;
}

/** Plays a line, unless it was meant for a moment that another tab has left behind. Tells whether it did. */
function play(typed: string): boolean {
  if (caughtUp()) return false;
  const turn = { ...step(world, game, typed), input: typed };
  game = turn.game;
  turns.push(turn);
  recall.add(typed);
  saved.commands.push(typed);
  store.save(saved);
  print(turn);
  showControls();
  return true;
}

function quit(typed: string): void {
  if (confirm('End this game?')) play(typed);
}

/** Takes back the last line, whatever it did. */
function undo(): void {
  if (caughtUp()) return;
  const last = turns.at(-1)?.input;
  if (last === undefined) return tell('There is nothing to undo.');
  saved.commands.length = turns.length - 2;
  store.save(saved);
  resume(turns);
  tell(last.trim() === '' ? 'Took back an empty line.' : `Took back "${last}".`);
}

function write(line: string): void {
  input.value = line;
  buttons.show(game);
}

/** Plays what the field holds. */
function send(): void {
  if (game.ending) {
    const command = metaCommandIn(world, input.value);
    if (!command) return tell('The game is over. Type undo or restart.');
    write('');
    (command === 'undo' ? undo : restart)();
  } else if (play(buttons.lineIn?.(game) ?? input.value)) {
    write('');
  }
}

function restart(): void {
  if (caughtUp()) return;
  if (!game.ending && saved.commands.length > 0 && !confirm('Start again from the beginning?')) return;
  saved = newGame();
  store.save(saved);
  input.value = '';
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
  send();
};
// Only the buttons that build a command depend on the field.
if (buttons.lineIn) input.oninput = () => buttons.show(game);
input.onkeydown = (event) => {
  // While a character is being composed, the arrows choose among candidates.
  if (!/^Arrow(Up|Down)$/.test(event.key) || event.isComposing) return;
  event.preventDefault();
  write(recall.move(event.key === 'ArrowUp' ? -1 : 1, input.value));
};
part('recall').onclick = () => write(recall.move(-1, input.value));
// The field keeps the focus, so that a phone's keyboard stays as it is.
part('recall').onmousedown = (event) => event.preventDefault();
part('undo').onclick = undo;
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
