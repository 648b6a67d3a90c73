<!-- What a locked exit says in place of the usual lines, which show while it has none. -->
<script lang="ts">
  import { say, setText, type Exit, type Room } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import ProseField from '../fields/ProseField.svelte';

  const STATES = [
    { state: 'closed', when: 'Without', key: 'locked' },
    { state: 'open', when: 'With', key: 'unlock' },
  ] as const;

  const { room, exit, eager }: { room: Room; exit: Exit; eager?: boolean } = $props();
  const { editor } = useWorkspace();
  const { direction, lock: item = '' } = $derived(exit);
</script>

{#each STATES as { state, when, key } (state)}
  {const label = $derived(`${when} the ${item}, going ${direction}`)}
  <p class="muted small clipped" aria-hidden="true">{label}</p>
  <ProseField
    {label}
    size="line"
    eager={eager && state === 'closed'}
    placeholder={say(editor.world, key, { direction, item }).text}
    value={exit.lockTexts?.[state] ?? ''}
    edit={(text) => setText(editor.world, 'locktext', { room: room.name, direction, state, text })}
  />
{/each}
