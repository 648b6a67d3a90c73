// The script of an exported web page.
import { readDocument } from '../document/document';
import type { Game } from '../play/game';
import { possibleCommands } from '../play/offers';
import { replay, type PlayedTurn } from '../play/playthrough';
import { withPictures } from '../play/say';
import { echo, step } from '../play/step';
import { readWorld } from '../world/read';
import { gameStoreFor, newGame } from './saved-game';

/** Older turns leave the page, so that a long game stays quick. */
const MOST_TURNS = 200;

const part = (id: string) => document.getElementById(id) as HTMLElement;
const [log, offers, form] = [part('log'), part('offers'), part('form')];
const input = part('input') as HTMLInputElement;

const text = JSON.parse(part('world').textContent) as string;
const world = readWorld(readDocument(text));
const store = gameStoreFor(text);
let saved = store.load();
let game: Game;

function element(tag: string, words: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: words, className });
}

function button(label: string, onclick: () => void): HTMLElement {
  return Object.assign(element('button', label), { type: 'button', onclick });
}

function print({ input: typed, output, clears }: PlayedTurn): void {
  const block = element('div', '');
  if (typed !== undefined) block.append(element('p', echo(world, typed), 'typed'));
  for (const { text: words, key, columns } of withPictures(output)) {
    const line = block.appendChild(element('p', words, key));
    if (columns === undefined) continue;
    line.style.setProperty('--columns', String(columns));
    line.replaceChildren(...words.split(/(@)/).map((each) => (each === '@' ? element('mark', each) : each)));
  }
  if (clears) log.replaceChildren();
  log.append(block);
  if (log.childElementCount > MOST_TURNS) log.firstElementChild?.remove();
}

function showControls(): void {
  const { settings, rooms } = world;
  const hadFocus = offers.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
  const buttons = possibleCommands(world, game).map((command) => button(command, () => play(command)));
  if (game.asking?.for === 'answer') buttons.push(button('Not now', () => play('')));
  if (game.ending) buttons.push(button('Play again', restart));
  offers.replaceChildren(...buttons);
  form.hidden = game.ending !== undefined;
  input.placeholder = game.asking ? 'Type your answer' : 'Type a command';
  if (hadFocus !== undefined)
    (buttons.find((each) => each.textContent === hadFocus) ?? buttons[0] ?? input).focus();
  part('standing').textContent = [
    settings.options.has('score') && `Score ${game.visits.count}/${rooms.length}`,
    game.lives !== undefined && `Lives ${game.lives}`,
  ]
    .filter(Boolean)
    .join(' · ');
  // The newest turn is read from its start, even if it is taller than the screen.
  part('scroller').scrollTop = (log.lastElementChild as HTMLElement).offsetTop - 8;
}

function play(typed: string): void {
  const turn = step(world, game, typed);
  game = turn.game;
  saved.commands.push(typed);
  store.save(saved);
  print({ ...turn, input: typed });
  showControls();
}

function resume(): void {
  const turns = replay(world, saved.commands, { seed: saved.seed });
  game = (turns.at(-1) as PlayedTurn).game;
  log.replaceChildren();
  turns.slice(-MOST_TURNS).forEach(print);
  showControls();
}

function restart(): void {
  if (!game.ending && saved.commands.length > 0 && !confirm('Start again from the beginning?')) return;
  saved = newGame();
  store.save(saved);
  resume();
}

form.onsubmit = (event) => {
  event.preventDefault();
  play(input.value);
  input.value = '';
};
part('restart').onclick = restart;
resume();
// On a phone, the keyboard would cover the opening.
if (matchMedia('(pointer: fine)').matches) input.focus();
