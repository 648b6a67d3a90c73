<!-- Where commands are typed. Up and Down go through the earlier ones, and Tab completes. -->
<script lang="ts">
  import { authorCommands, metaCommandIn, promptOf } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { completions } from './completion';

  /** The blocks that Unicode sets aside for right-to-left scripts. `dir="auto"` cannot look into a field from outside it. */
  const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

  const { editor, playtest, view } = useWorkspace();

  let text = $state('');
  const earlier: string[] = [];
  /** How many commands back the field shows, and what was in it before that. */
  let recall = { steps: 0, draft: '' };

  const over = $derived(playtest.game?.ending !== undefined);

  const placeholder = $derived.by(() => {
    if (over) return `The game is over${metaCommandIn(editor.world, 'undo') ? ': undo or restart' : ''}`;
    if (playtest.game?.asking) return 'Your answer';
    return playtest.turns.length > 1 || editor.world.settings.options.has('aliases-only')
      ? ''
      : 'go north, take key, look…';
  });
  let indent = $state(8);
  const firstLetter = $derived(/\p{L}/u.exec(promptOf(editor.world) + text)?.[0] ?? '');
  const dir = $derived(RIGHT_TO_LEFT.test(firstLetter) ? 'rtl' : 'ltr');

  function submit(): void {
    if (!playtest.type(text)) return;
    if (text.trim() !== '' && text !== earlier.at(-1)) earlier.push(text);
    text = '';
    recall = { steps: 0, draft: '' };
  }

  /** What Tab has offered so far, for as long as nothing else is typed. */
  let offered: string[] = [];

  /** False if there is nothing more to offer, so that Tab can leave the field. */
  function complete(): boolean {
    playtest.catchUp();
    if (offered[0] === text) offered.shift();
    else if (playtest.game && text.trim() !== '')
      offered = completions(authorCommands(editor.world, playtest.game), text).filter(
        (each) => each !== text,
      );
    else offered = [];
    text = offered[0] ?? text;
    return offered.length > 0;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Tab' && !event.shiftKey && complete()) event.preventDefault();
    if (event.key === 'Enter') submit();
    view.leaveOnEscape(event);
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const steps = Math.min(earlier.length, Math.max(0, recall.steps + (event.key === 'ArrowUp' ? 1 : -1)));
    recall = { steps, draft: recall.steps === 0 ? text : recall.draft };
    text = earlier[earlier.length - steps] ?? recall.draft;
  }
</script>

<!-- As a line of the transcript does, it runs the way of the prompt's script, or else of what is typed. -->
<div {dir}>
  <span class="clipped" aria-hidden="true" bind:clientWidth={indent}>{promptOf(editor.world)}</span>
  <input
    class="field"
    aria-label="Command"
    data-focus="command"
    autocomplete="off"
    style:padding-inline-start="{indent + 16}px"
    {placeholder}
    bind:value={text}
    {onkeydown}
  />
</div>

<style>
  div {
    position: relative;
    font: 12.5px/1.5 var(--mono);
  }
  span {
    position: absolute;
    inset-inline-start: 9px;
    top: 7px;
    max-width: 45%;
    pointer-events: none;
  }
  input {
    height: 33px;
  }
</style>
